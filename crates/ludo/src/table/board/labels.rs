//! The board's numbers, and its pieces and squares as things to point at.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Pos2, Stroke, StrokeKind, vec2},
};

use super::{
    crowd::Rest,
    motion::{Journey, Pose},
    pieces::{Favourite, Token},
};
use crate::{
    kit::{
        gui::Gui,
        layout::Layout,
        schedule::{AppState, Paint},
        theme::{GOLD, INK, PAPER, PURPLE, bold},
    },
    play::input::{Question, Spot},
    say,
    table::pointer::Spots,
};

pub fn plugin(app: &mut App) {
    let at_table = (offer_pieces, offer_squares).chain().run_if(in_state(AppState::Table));
    app.add_systems(EguiPrimaryContextPass, (count_cups, at_table).chain().in_set(Paint::Board));
}

/// Says for how many turns each suction cup holds.
fn count_cups(gui: Gui, tokens: Query<(&Token, &Pose), Without<Journey>>) {
    let (painter, cell) = (gui.painter(), gui.layout.cell);
    for (token, pose) in tokens.iter().filter(|(token, _)| !token.piece.is_free()) {
        let at = gui.layout.on_screen(pose.at) + vec2(0.36, -1.15) * pose.size * gui.layout.cell_at(pose.at);
        painter.circle(at, cell * 0.2, PURPLE, Stroke::new(1.5, PAPER));
        painter.text(at, Align2::CENTER_CENTER, token.piece.stuck, bold((cell * 0.3).round()), Color32::WHITE);
    }
}

/// The box around a standing piece.
fn figure(layout: &Layout, rest: &Rest) -> egui::Rect {
    let size = rest.size * layout.cell_at(rest.at);
    egui::Rect::from_center_size(layout.on_screen(rest.at) - vec2(0.0, 0.42 * size), vec2(0.95, 1.45) * size)
}

/// Offers the pieces from the least likely to the most, since the last one under the pointer wins.
fn offer_pieces(
    mut spots: ResMut<Spots>,
    gui: Gui,
    tokens: Query<(Entity, &Token, &Rest, Has<Favourite>)>,
    question: Res<Question>,
    mut commands: Commands,
) {
    let pointer = gui.ctx.pointer_latest_pos().unwrap_or(Pos2::ZERO);
    let spot = |token: &Token| Spot::Piece(token.colour, token.piece.place);
    let mut tokens: Vec<_> = tokens.iter().collect();
    tokens.sort_by_key(|(_, token, rest, _)| {
        // What can be chosen is a little easier to hit.
        let handicap = if question.offers(spot(token)) { 0.0 } else { gui.layout.cell * 0.25 };
        -((figure(&gui.layout, rest).center().distance(pointer) + handicap) as i32)
    });
    let mut pointed = None;
    for &(entity, token, rest, _) in &tokens {
        if spots.offer(&gui, spot(token), figure(&gui.layout, rest)) {
            pointed = Some(entity);
        }
    }
    for (entity, .., is_favourite) in tokens.into_iter().filter(|_| pointed.is_some()) {
        if pointed == Some(entity) && !is_favourite {
            commands.entity(entity).insert(Favourite);
        } else if pointed != Some(entity) && is_favourite {
            commands.entity(entity).remove::<Favourite>();
        }
    }
}

fn offer_squares(mut spots: ResMut<Spots>, gui: Gui, question: Res<Question>) {
    let (painter, layout) = (gui.painter(), &gui.layout);
    for spot in question.choices().iter().map(|choice| choice.spot) {
        match spot {
            Spot::Square(colour, place) => {
                let at = layout.geometry().centre(colour, place);
                let cells = layout.geometry().extent(colour, place) + if place.is_bedroom() { 0.8 } else { 0.1 };
                let size = layout.lens.footprint(at) * layout.cell * cells;
                spots.offer(&gui, spot, egui::Rect::from_center_size(layout.on_screen(at), vec2(size.x, size.y)));
            }
            Spot::Count { colour, place, all } => {
                let label = if all { say!(gui.words, "count-all") } else { say!(gui.words, "count-one") };
                let text = painter.layout_no_wrap(label, egui::TextStyle::Button.resolve(&gui.ctx.global_style()), INK);
                let size = vec2(text.size().x.max(60.0) + 22.0, text.size().y + 13.0);
                let anchor = layout.on_screen(layout.geometry().centre(colour, place)) + vec2(0.0, layout.cell * 0.5);
                let x = anchor.x.clamp(layout.board.left() + 120.0, layout.board.right() - 120.0);
                let align = if all { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
                let chip = align.anchor_size(egui::pos2(x + if all { 4.0 } else { -4.0 }, anchor.y), size);
                let fill = if question.has_focus(spot) { GOLD } else { PAPER };
                painter.rect(chip, 17, fill, Stroke::new(2.5, INK), StrokeKind::Inside);
                painter.galley(chip.center() - text.size() / 2.0, text, INK);
                spots.offer(&gui, spot, chip);
            }
            _ => {}
        }
    }
}
