//! The menus' illustrations, put together from the game's own pieces, dice and cards.

use bevy_egui::egui::Color32;
use ludo_look::art::{BoardLook, DiePose, Mood, Picture};
use ludo_rules::{
    Colour::{self, Blue, Green, Red, Yellow},
    Face, RuleSet,
};

use crate::kit::gui::{Prop, StillLife, hex};

pub const SKY: Color32 = hex(0x6fb7ea);
pub const MINT: Color32 = hex(0x6fcfa2);
pub const SUN: Color32 = hex(0xffcf5c);
pub const CORAL: Color32 = hex(0xf58a6b);
pub const PLUM: Color32 = hex(0xa384e0);

fn pawn(colour: Colour, mood: Mood, at: [f32; 2], side: f32) -> Prop {
    Prop::new(Picture::Pawn(colour, mood), at, side)
}

fn die(face: Face, at: [f32; 2], side: f32) -> Prop {
    Prop::new(Picture::Die(face, DiePose::AT_REST), at, side)
}

fn file(name: &'static str, at: [f32; 2], side: f32) -> Prop {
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
pub fn board(rules: &RuleSet, backdrop: Color32) -> StillLife {
    let board = Prop::new(Picture::Board(BoardLook::of(rules)), [0.04, -0.05], 0.92).turned(-9.0);
    let props = vec![board, pawn(Red, Mood::Happy, [-0.27, 0.15], 0.72), die(Face::SIX, [0.29, 0.28], 0.46)];
    StillLife { backdrop, props }
}

pub fn extreme() -> StillLife {
    let mut props = Vec::from(fan([0.0, -0.14], 0.58));
    props.push(Prop::new(Picture::Card("bomb"), [0.16, 0.16], 0.62));
    props.push(pawn(Green, Mood::Panic, [-0.28, 0.15], 0.7).turned(-14.0));
    StillLife { backdrop: CORAL, props }
}

pub fn party() -> StillLife {
    let props = vec![
        file("menus/bunting", [0.0, -0.35], 0.3).widened(240.0 / 56.0),
        pawn(Blue, Mood::Happy, [-0.31, 0.13], 0.64).turned(-16.0),
        pawn(Red, Mood::Gloat, [0.31, 0.13], 0.64).turned(16.0),
        pawn(Yellow, Mood::Happy, [0.0, 0.14], 0.78),
        file("effects/crown", [0.03, -0.2], 0.27).turned(10.0),
    ];
    StillLife { backdrop: PLUM, props }
}

/// The boards of other rule sets, in a pile.
pub fn more_rules() -> StillLife {
    let board = |(name, at, degrees)| {
        Some(Prop::new(Picture::Board(BoardLook::of(&RuleSet::shipped(name)?)), at, 0.62).turned(degrees))
    };
    let pile = [("indian", [-0.17, -0.12], -18.0), ("extreme", [0.18, -0.07], 14.0), ("danish", [0.0, 0.15], -3.0)];
    StillLife { backdrop: MINT, props: pile.into_iter().filter_map(board).collect() }
}

/// The picture of a lesson that has the id of a card.
pub fn card_lesson(id: &str, rules: &RuleSet) -> Option<StillLife> {
    let card = rules.card_by_id(id)?;
    let props = vec![Prop::new(Picture::Card(rules.effect(card).spec().id), [0.0, 0.0], 0.96)];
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
