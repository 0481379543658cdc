//! The mouse at the table. Whatever paints a spot offers it here, and the topmost one under the pointer
//! becomes a gesture.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    kit::{
        gui::{Gui, probe},
        schedule::{Overlay, Paint},
    },
    play::input::{Gesture, Question, Spot},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Spots>().add_systems(EguiPrimaryContextPass, report.in_set(Paint::Finish));
}

/// The spots painted so far in this pass, from the bottom.
#[derive(Resource, Default)]
pub struct Spots(Vec<(Spot, egui::Rect)>);

impl Spots {
    /// Says that `spot` covers `rect`, and tells whether the pointer is on it.
    pub fn offer(&mut self, gui: &Gui, spot: Spot, rect: egui::Rect) -> bool {
        probe::note(&gui.ctx, rect, || format!("{spot:?}"));
        self.0.push((spot, rect));
        gui.ctx.pointer_latest_pos().is_some_and(|pointer| rect.contains(pointer) && is_uncovered(&gui.ctx, pointer))
    }

    /// Where `spot` has been painted in this pass.
    pub fn rect_of(&self, spot: Spot) -> Option<egui::Rect> {
        self.0.iter().rev().find_map(|&(other, rect)| (other == spot).then_some(rect))
    }

    fn topmost(&self, ctx: &egui::Context, point: egui::Pos2) -> Option<Spot> {
        let spot = self.0.iter().rev().find_map(|&(spot, rect)| rect.contains(point).then_some(spot));
        spot.filter(|_| is_uncovered(ctx, point))
    }

    /// By the end of the frame the mouse may have moved on, or the finger be gone, so this asks where the press was.
    fn pressed(&self, ctx: &egui::Context) -> Option<Spot> {
        let press = |event: &egui::Event| match *event {
            egui::Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed: true, .. } => Some(pos),
            _ => None,
        };
        self.topmost(ctx, ctx.input(|input| input.events.iter().find_map(press))?)
    }
}

fn is_uncovered(ctx: &egui::Context, point: egui::Pos2) -> bool {
    ctx.layer_id_at(point).is_none_or(|layer| layer.order == egui::Order::Background)
}

fn report(
    gui: Gui,
    mut spots: ResMut<Spots>,
    question: Res<Question>,
    overlay: Res<State<Overlay>>,
    mut gestures: MessageWriter<Gesture>,
) {
    let offered = std::mem::take(&mut *spots);
    let offered = if *overlay.get() == Overlay::None { offered } else { Spots::default() };
    let spot = gui.ctx.pointer_latest_pos().and_then(|pointer| offered.topmost(&gui.ctx, pointer));
    let has_moved = gui.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    // A mouse that lies still must not take the focus from the keys.
    if has_moved && spot != question.pointed() {
        gestures.write(Gesture::Point(spot));
    }
    if spot.is_some_and(|spot| question.offers(spot)) {
        gui.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    // On the press, so that a click begun during an animation cannot end as a choice.
    if let Some(spot) = offered.pressed(&gui.ctx) {
        gestures.write(Gesture::Click(spot));
    }
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, Rect, pos2};

    use super::*;
    use crate::play::input::Button;

    #[test]
    fn a_tap_within_one_frame_counts_where_it_fell() {
        let (roll, pos) = (Spot::Button(Button::Roll), pos2(20.0, 20.0));
        let offered = Spots(vec![(roll, Rect::from_min_max(pos2(10.0, 10.0), pos2(30.0, 30.0)))]);
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
        for afterwards in [Event::PointerGone, Event::PointerMoved(pos2(90.0, 90.0))] {
            let ctx = egui::Context::default();
            let events = vec![Event::PointerMoved(pos), button(true), button(false), afterwards];
            ctx.begin_pass(egui::RawInput { events, ..default() });
            assert_eq!(offered.pressed(&ctx), Some(roll));
        }
    }
}
