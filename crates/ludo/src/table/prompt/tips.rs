//! A note over a piece that is pointed at, which tells why it cannot be chosen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, vec2},
};
use ludo_look::Words;
use ludo_rules::{Colour, Obstacle, Place};
use ludo_table::{Seen, Topic};

use crate::{
    kit::{
        gui::Gui,
        schedule::{Overlay, Paint},
        theme::INK,
    },
    play::{
        input::{Question, Spot},
        launch::is_at_table,
        referee::CurrentSeen,
    },
    say,
    table::{
        paint,
        paint::{Paragraph, Prose},
        pointer::Spots,
    },
};

const PADDING: f32 = 11.0;

pub fn plugin(app: &mut App) {
    let is_in_reach = is_at_table.and_then(in_state(Overlay::None));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_in_reach).after(Paint::Notes).before(Paint::Menus));
}

fn show(gui: Gui, seen: Res<CurrentSeen>, question: Res<Question>, spots: Res<Spots>) {
    let Some(spot @ Spot::Piece(colour, place)) = question.pointed() else { return };
    let Some(piece) = spots.rect_of(spot).filter(|_| !question.offers(spot) && !question.picks().contains(&spot))
    else {
        return;
    };
    let Some(why) = why_not_piece(&gui.words, &seen, &question, colour, place) else { return };
    let text = Prose::set(&gui, &[Paragraph::Plain(why, INK)], gui.layout.left.shrink(PADDING).size());
    let size = text.size() + vec2(2.0, 1.4) * PADDING;
    let (align, tip, gap) = match piece.top() > size.y + 12.0 {
        true => (Align2::CENTER_BOTTOM, piece.center_top(), -12.0),
        false => (Align2::CENTER_TOP, piece.center_bottom(), 12.0),
    };
    let centre = align.anchor_size(tip + vec2(0.0, gap), size).center();
    let paper = Rect::from_center_size(gui.layout.screen.shrink2(size / 2.0).clamp(centre), size);
    paint::balloon(&gui.painter(), paper, tip);
    text.paint(&gui, paper.center_top() + vec2(0.0, 0.7 * PADDING));
}

fn why_not_piece(words: &Words, seen: &Seen, question: &Question, colour: Colour, place: Place) -> Option<String> {
    let (rules, table) = (&seen.rules, &seen.table);
    let piece = table.pieces(colour).first_at(place)?;
    let stuck = (!piece.is_free()).then(|| words.obstacle(rules, Obstacle::Stuck(piece.stuck)));
    let Topic::Turn(_) = question.topic() else { return stuck };
    let is_own = colour == table.mover();
    let obstacle = table.obstacle(rules, place).filter(|_| is_own && question.picked_card().is_none());
    // It can be chosen instead of the piece that is picked.
    if is_own && obstacle.is_none() && matches!(question.picks(), [Spot::Piece(..), ..]) {
        return None;
    }
    obstacle.map(|obstacle| words.obstacle(rules, obstacle)).or(stuck).or(Some(match table.phase() {
        _ if question.picked_card().is_some() => say!(words, "why-no-target"),
        ludo_rules::Phase::Cup => say!(words, "why-not-passed"),
        _ if !is_own => say!(words, "why-not-yours", name = words.name(&seen.seats, colour)),
        ludo_rules::Phase::OpeningRoll | ludo_rules::Phase::BeforeThrow => say!(words, "why-roll-first"),
        _ => say!(words, "why-not-now"),
    }))
}
