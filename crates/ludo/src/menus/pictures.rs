//! The menus' illustrations, put together from the game's own pieces, dice and cards.

use std::sync::{Arc, LazyLock};

use bevy_egui::egui::Color32;
use ludo_look::art::{BoardLook, DiePose, Mood, Picture};
use ludo_rules::{
    Board,
    Colour::{self, Blue, Green, Red, Yellow},
    Face, RuleSet,
};

use crate::kit::gui::{Prop, StillLife, hex};

pub const SKY: Color32 = hex(0x6fb7ea);
pub const MINT: Color32 = hex(0x6fcfa2);
pub const SUN: Color32 = hex(0xffcf5c);
pub const CORAL: Color32 = hex(0xf58a6b);
pub const PLUM: Color32 = hex(0xa384e0);

pub fn pawn(colour: Colour, mood: Mood, at: [f32; 2], side: f32) -> Prop {
    Prop::new(Picture::Pawn(colour, mood), at, side)
}

pub fn die(face: Face, at: [f32; 2], side: f32) -> Prop {
    Prop::new(Picture::Die(face, DiePose::AT_REST), at, side)
}

pub fn file(name: &'static str, at: [f32; 2], side: f32) -> Prop {
    Prop::new(Picture::File(name), at, side)
}

/// Three cards in a fan, face down.
fn fan([x, y]: [f32; 2], height: f32) -> [Prop; 3] {
    let card = |way: f32| file("card_back", [x + way * height * 0.36, y + way * way * height * 0.08], height);
    [-1.0, 1.0, 0.0].map(|way| card(way).widened(5.0 / 7.0).turned(way * 20.0))
}

/// A file of `assets/art`, alone.
pub fn icon(name: &'static str, backdrop: Color32) -> StillLife {
    StillLife { backdrop, props: vec![file(name, [0.0, 0.0], 0.9)] }
}

/// A rule set's own board, with a piece and a die in front.
fn board(rules: &RuleSet, backdrop: Color32) -> StillLife {
    let board = Prop::new(Picture::Board(BoardLook::of(rules)), [0.04, -0.05], 0.92).turned(-9.0);
    let props = vec![board, pawn(Red, Mood::Happy, [-0.27, 0.15], 0.72), die(Face::SIX, [0.29, 0.28], 0.46)];
    StillLife { backdrop, props }
}

/// A board and nothing else, marked as the first shipped set on it has it.
pub fn bare_board(board: Board) -> StillLife {
    static LOOKS: LazyLock<Vec<BoardLook>> = LazyLock::new(|| {
        RuleSet::shipped_names().filter_map(RuleSet::shipped).map(|set| BoardLook::of(&set)).collect()
    });
    let look = LOOKS.iter().find(|look| look.geometry.board() == board).cloned();
    StillLife {
        backdrop: SKY,
        props: Vec::from_iter(look.map(|look| Prop::new(Picture::Board(look), [0.0, 0.0], 0.94))),
    }
}

pub fn extreme() -> StillLife {
    let mut props = Vec::from(fan([0.0, -0.14], 0.58));
    props.push(Prop::new(Picture::Card("bomb"), [0.16, 0.16], 0.62));
    props.push(pawn(Green, Mood::Panic, [-0.28, 0.15], 0.7).turned(-14.0));
    StillLife { backdrop: CORAL, props }
}

fn party() -> StillLife {
    let props = vec![
        file("menus/bunting", [0.0, -0.35], 0.3).widened(240.0 / 56.0),
        pawn(Blue, Mood::Happy, [-0.31, 0.13], 0.64).turned(-16.0),
        pawn(Red, Mood::Gloat, [0.31, 0.13], 0.64).turned(16.0),
        pawn(Yellow, Mood::Happy, [0.0, 0.14], 0.78),
        file("effects/crown", [0.03, -0.2], 0.27).turned(10.0),
    ];
    StillLife { backdrop: PLUM, props }
}

pub fn teams() -> StillLife {
    let pair = |colours: [Colour; 2], mood, [x, y]: [f32; 2], side: f32| {
        [0, 1].map(|nth| {
            let way = nth as f32 * 2.0 - 1.0;
            pawn(colours[nth], mood, [x + way * side * 0.23, y], side).turned(-way * 7.0)
        })
    };
    let rivals = pair([Green, Blue], Mood::Gloat, [0.2, -0.18], 0.52);
    let partners = pair([Red, Yellow], Mood::Happy, [-0.13, 0.17], 0.68);
    StillLife {
        backdrop: PLUM,
        props: rivals.into_iter().chain([file("menus/trophy", [0.33, 0.27], 0.36)]).chain(partners).collect(),
    }
}

/// The boards of other rule sets, in a pile.
pub fn more_rules() -> StillLife {
    let board = |(name, at, degrees)| {
        Some(Prop::new(Picture::Board(BoardLook::of(&RuleSet::shipped(name)?)), at, 0.62).turned(degrees))
    };
    let pile = [("indian", [-0.17, -0.12], -18.0), ("extreme", [0.18, -0.07], 14.0), ("danish", [0.0, 0.15], -3.0)];
    StillLife { backdrop: MINT, props: pile.into_iter().filter_map(board).collect() }
}

/// The boards of a cup's games, in a row behind the cup itself.
pub fn cup(games: &[Arc<RuleSet>]) -> StillLife {
    let board = |(nth, rules): (usize, &Arc<RuleSet>)| {
        let way = nth as f32 / (games.len() - 1) as f32 * 2.0 - 1.0;
        let reach = 0.4 + 0.1 * games.len() as f32;
        Prop::new(Picture::Board(BoardLook::of(rules)), [way * reach, way * way * 0.1 - 0.08], 0.62).turned(way * 16.0)
    };
    let props = games.iter().enumerate().map(board).chain([file("menus/cup", [0.0, 0.08], 0.85)]).collect();
    StillLife { backdrop: if games.len() > 3 { PLUM } else { SKY }, props }
}

/// The picture of a lesson that has the id of a card.
pub fn card_lesson(id: &str, rules: &RuleSet) -> Option<StillLife> {
    let card = rules.card_by_id(id)?;
    let props = vec![Prop::new(Picture::of_card(rules.card(card)), [0.0, 0.0], 0.96)];
    Some(StillLife { backdrop: [SUN, SKY, CORAL, MINT, PLUM][card.index() % 5], props })
}

/// The picture of a lesson about one rule.
pub fn rule_lesson(id: &str) -> Option<StillLife> {
    let (backdrop, props) = match id {
        "bedrooms" => (PLUM, vec![Prop::new(Picture::Tucked(Red, Mood::Sleeping), [0.0, -0.08], 1.25)]),
        "towers" => (SKY, [-0.2, 0.2].map(|x| pawn(Red, Mood::Gloat, [x, 0.0], 0.95)).into()),
        "bounce" => {
            (SUN, vec![file("menus/star", [0.3, 0.1], 0.5), pawn(Red, Mood::Panic, [-0.2, 0.0], 0.9).turned(-22.0)])
        }
        "draw" => (MINT, fan([0.0, 0.0], 0.7).into()),
        "backward" => {
            (SKY, vec![pawn(Red, Mood::Gloat, [0.28, 0.02], 0.9), file("menus/arrow_back", [-0.22, 0.0], 0.7)])
        }
        "three_sixes" => (CORAL, [[0.0, -0.19], [-0.25, 0.18], [0.25, 0.18]].map(|at| die(Face::SIX, at, 0.6)).into()),
        "new_lap" => (MINT, vec![file("menus/lap", [0.0, 0.0], 1.0), pawn(Red, Mood::Happy, [0.0, 0.0], 0.62)]),
        _ => return None,
    };
    Some(StillLife { backdrop, props })
}

/// The picture on a rule set's box, which shows what marks it out most.
pub fn cover(rules: &RuleSet) -> StillLife {
    let options = rules.options();
    let table = |at, side, degrees| Prop::new(Picture::Board(BoardLook::of(rules)), at, side).turned(degrees);
    let face = |pips: usize| Face::ALL[pips - 1];
    let (backdrop, props) = match rules.board().with_usual_arms() {
        Board::GERMAN => {
            let knocked = pawn(Blue, Mood::Panic, [0.3, 0.14], 0.6).turned(38.0);
            let blow = file("effects/blast", [0.06, 0.2], 0.36);
            (SKY, vec![table([0.0, -0.06], 0.9, 7.0), blow, knocked, pawn(Red, Mood::Gloat, [-0.24, 0.17], 0.7)])
        }
        Board::SPANISH if options.dice > 1 => {
            let dice = [die(face(2), [-0.22, 0.22], 0.52).turned(-12.0), die(face(3), [0.22, 0.24], 0.52).turned(14.0)];
            (SKY, [table([0.0, -0.06], 0.92, 7.0)].into_iter().chain(dice).collect())
        }
        Board::SPANISH => {
            let barrier = Prop::new(Picture::Barrier(0), [-0.15, 0.37], 0.47).widened(1.44);
            let [left, right] = [-0.29, -0.01].map(|x| pawn(Yellow, Mood::Gloat, [x, 0.2], 0.55));
            (CORAL, vec![table([0.03, -0.06], 0.92, -7.0), barrier, left, right, die(face(5), [0.32, 0.29], 0.42)])
        }
        _ if options.dice > 1 => {
            let dice = [die(face(6), [-0.22, 0.17], 0.64).turned(-12.0), die(face(3), [0.23, 0.2], 0.64).turned(14.0)];
            (MINT, [pawn(Green, Mood::Happy, [0.0, -0.17], 0.68)].into_iter().chain(dice).collect())
        }
        _ if options.teams => return teams(),
        _ if rules.deck().kinds().any(|card| rules.card(card).recipe.is_some()) => {
            let composed = rules.deck().kinds().map(|card| rules.card(card)).filter(|card| card.recipe.is_some());
            let places = [[-0.25, 0.17], [0.25, 0.17], [0.0, -0.17]];
            let pictures = composed.map(Picture::of_card).collect::<Vec<_>>().into_iter().rev().step_by(2);
            (
                SUN,
                fan([0.0, 0.0], 0.6)
                    .into_iter()
                    .chain(pictures.zip(places).map(|(it, at)| Prop::new(it, at, 0.56)))
                    .collect(),
            )
        }
        _ if rules.has_cards() && options.pieces_out_at_start > 0 => return party(),
        _ if rules.has_cards() => return extreme(),
        _ if options.sharing => return board(rules, MINT),
        _ => return board(rules, SKY),
    };
    StillLife { backdrop, props }
}
