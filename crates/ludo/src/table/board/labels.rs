//! The board's numbers, and its pieces and squares as things to point at.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Pos2, Stroke, StrokeKind, vec2},
};

use super::{
    geometry::centre,
    motion::{Journey, LEVEL_HEIGHT, Pose},
    pieces::{Favourite, Rest, Token},
};
use crate::{
    kit::{
        gui::Gui,
        schedule::{Paint, Screen},
        theme::{GOLD, INK, PAPER, PURPLE, bold},
    },
    play::input::{Question, Spot},
    say,
};

pub fn plugin(app: &mut App) {
    let at_table = (offer_pieces, offer_squares).chain().run_if(in_state(Screen::Table));
    app.add_systems(EguiPrimaryContextPass, (badges, at_table).chain().in_set(Paint::Board));
}

fn badges(gui: Gui, tokens: Query<(&Token, &Rest, &Pose), Without<Journey>>) {
    let (painter, cell) = (gui.painter(), gui.layout.cell);
    for (token, rest, pose) in tokens.iter().filter(|(_, rest, _)| rest.level + 1 == rest.tower) {
        let badge = |side: f32, text: String, fill: Color32| {
            let offset = Vec2::new(0.36 * side, -0.3 - f32::from(rest.level) * LEVEL_HEIGHT) * rest.size;
            let at = gui.layout.on_screen(pose.at + offset);
            painter.circle(at, cell * 0.22, fill, Stroke::new(1.0, PAPER));
            painter.text(at, Align2::CENTER_CENTER, text, bold((cell * 0.3).round()), Color32::WHITE);
        };
        if rest.tower > 1 {
            badge(1.0, rest.tower.to_string(), INK);
        }
        if !token.piece.is_free() {
            badge(-1.0, token.piece.stuck.to_string(), PURPLE);
        }
    }
}

/// Offers the pieces from the farthest to the nearest, since the last one under the pointer wins.
fn offer_pieces(
    gui: Gui,
    tokens: Query<(Entity, &Token, &Rest, Has<Favourite>)>,
    question: Res<Question>,
    mut commands: Commands,
) {
    let pointer = gui.ctx.pointer_latest_pos().unwrap_or(Pos2::ZERO);
    let spot = |token: &Token| Spot::Piece(token.colour, token.piece.place);
    let mut tokens: Vec<_> = tokens.iter().collect();
    tokens.sort_by_key(|(_, _, rest, _)| -(gui.layout.on_screen(rest.at).distance(pointer) as i32));
    let mut pointed = None;
    for &(entity, token, rest, _) in &tokens {
        // What can be chosen is a little easier to hit.
        let reach = if question.offers(spot(token)) { 1.2 } else { 0.95 } * rest.size * gui.layout.cell;
        if gui.offer(spot(token), egui::Rect::from_center_size(gui.layout.on_screen(rest.at), vec2(reach, reach))) {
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

fn offer_squares(gui: Gui, question: Res<Question>) {
    let (painter, cell) = (gui.painter(), gui.layout.cell);
    for spot in question.choices().iter().map(|choice| choice.spot) {
        match spot {
            Spot::Square(colour, place) => {
                let side = if place.is_bedroom() { 1.3 } else { 1.1 } * cell;
                gui.offer(
                    spot,
                    egui::Rect::from_center_size(gui.layout.on_screen(centre(colour, place)), vec2(side, side)),
                );
            }
            Spot::Count { colour, place, all } => {
                let label = if all { say!(gui.words, "count-all") } else { say!(gui.words, "count-one") };
                let text = painter.layout_no_wrap(label, egui::TextStyle::Button.resolve(&gui.ctx.global_style()), INK);
                let size = vec2(text.size().x.max(60.0) + 22.0, text.size().y + 13.0);
                let at = centre(colour, place);
                let anchor = gui.layout.on_screen(at + Vec2::Y * if at.y < 2.0 { 1.15 } else { -1.15 });
                let x = anchor.x.clamp(gui.layout.board.left() + 120.0, gui.layout.board.right() - 120.0);
                let align = if all { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
                let chip = align.anchor_size(egui::pos2(x + if all { 4.0 } else { -4.0 }, anchor.y), size);
                let fill = if question.has_focus(spot) { GOLD } else { PAPER };
                painter.rect(chip, 17, fill, Stroke::new(2.5, INK), StrokeKind::Inside);
                painter.galley(chip.center() - text.size() / 2.0, text, INK);
                gui.offer(spot, chip);
            }
            _ => {}
        }
    }
}
