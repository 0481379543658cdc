//! A note beside what is pointed at: what a card does, or why something cannot be chosen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};
use ludo_rules::{Card, Colour, Obstacle, Place};
use ludo_table::Topic;

use crate::{
    kit::{
        gui::Gui,
        schedule::{Overlay, Paint},
        text::Words,
        theme::{BAD, FAINT_INK, INK, PAPER, darker},
    },
    play::{
        input::{Question, Spot},
        launch::is_at_table,
        referee::Seen,
    },
    say,
    table::{paint, pointer::Spots},
};

const PADDING: f32 = 11.0;

pub fn plugin(app: &mut App) {
    let is_in_reach = is_at_table.and_then(in_state(Overlay::None));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_in_reach).after(Paint::Notes).before(Paint::Menus));
}

fn show(gui: Gui, seen: Res<Seen>, question: Res<Question>, spots: Res<Spots>) {
    let (words, column) = (&gui.words, gui.layout.left);
    let focused_card = question.focused().map(|choice| choice.spot).filter(|spot| matches!(spot, Spot::Card { .. }));
    let spot = question.pointed().or(focused_card.filter(|_| !question.is_trading()));
    let Some((spot, rect)) = spot.and_then(|spot| Some((spot, spots.rect_of(spot)?))) else { return };
    let (paragraphs, at) = match spot {
        _ if question.picks().contains(&spot) => return,
        Spot::Card { card, .. } => {
            let kind = seen.rules.card(card);
            let why_not = why_not_card(words, &seen, &question, card).filter(|_| !question.offers(spot));
            let paragraphs = vec![
                (words.timing(kind.effect), FAINT_INK),
                (kind.text.clone().unwrap_or_default(), INK),
                (words.card_rule(kind), INK),
                (why_not.unwrap_or_default(), darker(BAD, 0.25)),
            ];
            // Beside the hand, so that the board stays in view.
            (paragraphs, column.center_bottom())
        }
        Spot::Piece(colour, place) if !question.offers(spot) => {
            let Some(why) = why_not_piece(words, &seen, &question, colour, place) else { return };
            (vec![(why, INK)], rect.center_top() - vec2(0.0, 8.0))
        }
        _ => return,
    };
    let text = super::set(&gui, &paragraphs, column.shrink(PADDING).size());
    let size =
        text.iter().fold(vec2(0.0, -4.0), |size, text| vec2(size.x.max(text.size().x), size.y + text.size().y + 4.0));
    let paper = Align2::CENTER_BOTTOM.anchor_size(at, size + vec2(2.0, 1.6) * PADDING);
    let paper =
        Rect::from_center_size(gui.layout.screen.shrink2(paper.size() / 2.0).clamp(paper.center()), paper.size());
    paint::slab(&gui.painter(), paper, 12, PAPER);
    super::stack(&gui, text, paper.center_top() + vec2(0.0, 0.8 * PADDING));
}

fn why_not_card(words: &Words, seen: &Seen, question: &Question, card: Card) -> Option<String> {
    let rules = &seen.rules;
    if question.is_trading() {
        return rules.is_face_up(card).then(|| say!(words, "why-not-traded"));
    }
    let reason = seen.question.unplayable.iter().find(|(other, _)| *other == card)?.1;
    Some(words.unplayable(rules.effect(card), reason))
}

fn why_not_piece(words: &Words, seen: &Seen, question: &Question, colour: Colour, place: Place) -> Option<String> {
    let (rules, table) = (&seen.rules, &seen.table);
    let piece = table.pieces(colour).first_at(place)?;
    let stuck = (!piece.is_free()).then(|| words.obstacle(rules, Obstacle::Stuck(piece.stuck)));
    let Topic::Turn(me) = question.topic() else { return stuck };
    let is_own = colour == me;
    let obstacle = table.obstacle(rules, place).filter(|_| is_own && question.picks().is_empty());
    obstacle.map(|obstacle| words.obstacle(rules, obstacle)).or(stuck).or(Some(match table.phase() {
        _ if question.picked_card().is_some() => say!(words, "why-no-target"),
        ludo_rules::Phase::Cup => say!(words, "why-not-passed"),
        _ if !is_own => say!(words, "why-not-yours", name = words.name(&seen.seats, colour)),
        ludo_rules::Phase::OpeningRoll | ludo_rules::Phase::BeforeThrow => say!(words, "why-roll-first"),
        _ => say!(words, "why-not-now"),
    }))
}
