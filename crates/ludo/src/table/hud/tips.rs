//! A note beside what is pointed at: what a card does, or why something cannot be chosen.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Frame, RichText};
use ludo_rules::{Card, Colour, Obstacle, Place};
use ludo_table::Topic;

use crate::{
    kit::{
        gui::Gui,
        schedule::Overlay,
        text::Words,
        theme::{BAD, FAINT_INK, INK, PAPER, darker, shadow},
    },
    play::{
        input::{Question, Spot},
        referee::Seen,
    },
    say,
    table::pointer::Spots,
};

pub fn show(spots: Res<Spots>, gui: Gui, seen: Res<Seen>, question: Res<Question>, overlay: Res<State<Overlay>>) {
    let focused_card = question.focused().map(|choice| choice.spot).filter(|spot| matches!(spot, Spot::Card { .. }));
    let spot = question.pointed().or(focused_card.filter(|_| !question.is_trading()));
    let Some((spot, rect)) =
        spot.and_then(|spot| Some((spot, spots.rect_of(spot)?))).filter(|_| *overlay.get() == Overlay::None)
    else {
        return;
    };
    let refusal = |why: String| RichText::new(why).color(darker(BAD, 0.25)).text_style(egui::TextStyle::Button);
    let (lines, pivot, at) = match spot {
        Spot::Card { card, .. } if !question.picks().contains(&spot) => {
            let kind = seen.rules.card(card);
            let mut lines = vec![
                RichText::new(gui.words.card_name(kind)).text_style(egui::TextStyle::Button).color(INK),
                RichText::new(gui.words.timing(kind.effect)).small().color(FAINT_INK),
                RichText::new(gui.words.card_rule(kind)).small().color(INK),
            ];
            lines.extend(
                why_not_card(&gui.words, &seen, &question, card).filter(|_| !question.offers(spot)).map(refusal),
            );
            // Beside the hand, so that the board stays in view.
            (lines, Align2::RIGHT_BOTTOM, gui.layout.right.right_bottom())
        }
        Spot::Piece(colour, place) if !question.offers(spot) && !question.picks().contains(&spot) => {
            let Some(why) = why_not_piece(&gui.words, &seen, &question, colour, place) else { return };
            (
                vec![RichText::new(why).small().color(INK)],
                Align2::CENTER_BOTTOM,
                rect.center_top() - egui::vec2(0.0, 8.0),
            )
        }
        _ => return,
    };
    let frame = Frame::new()
        .fill(PAPER)
        .stroke((1.5, INK))
        .corner_radius(12)
        .inner_margin(egui::Margin::symmetric(12, 8))
        .shadow(shadow(12));
    let area = egui::Area::new(egui::Id::new(("tip", spot)))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .pivot(pivot)
        .fixed_pos(at);
    area.show(&gui.ctx, |ui| {
        frame.show(ui, |ui| {
            let width = gui.layout.right.width() - 27.0;
            if lines.len() > 1 {
                ui.set_width(width)
            } else {
                ui.set_max_width(width)
            }
            ui.spacing_mut().item_spacing.y = 2.0;
            lines.into_iter().for_each(|line| _ = ui.label(line));
        })
    });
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
