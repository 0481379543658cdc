//! The mouse at the table. What is under it becomes a gesture: on the board the scene says what that is, and whatever
//! paints a spot around the board offers it here.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use ludo_scene::Picked;

use super::scene::{CurrentScene, ShownBoard, point_in_picture};
use crate::{
    kit::{
        gui::{Gui, probe},
        schedule::{AppState, Overlay, Paint},
    },
    play::input::{Gesture, Selection, Spot},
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

    fn topmost(&self, point: egui::Pos2) -> Option<Spot> {
        self.0.iter().rev().find_map(|&(spot, rect)| rect.contains(point).then_some(spot))
    }
}

/// Where the mouse was pressed in this frame. By its end the mouse may have moved on, or the finger be gone.
fn press_position(ctx: &egui::Context) -> Option<egui::Pos2> {
    let press = |event: &egui::Event| match *event {
        egui::Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed: true, .. } => Some(pos),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(press))
}

fn is_uncovered(ctx: &egui::Context, point: egui::Pos2) -> bool {
    ctx.layer_id_at(point).is_none_or(|layer| layer.order == egui::Order::Background)
}

fn report(
    gui: Gui,
    mut spots: ResMut<Spots>,
    selection: Res<Selection>,
    scene: Res<CurrentScene>,
    mut shown: ResMut<ShownBoard>,
    screen: Res<State<AppState>>,
    overlay: Res<State<Overlay>>,
    mut gestures: MessageWriter<Gesture>,
) {
    let around_board = std::mem::take(&mut *spots);
    let is_in_reach = *screen.get() == AppState::Table && *overlay.get() == Overlay::None;
    let pick = |point: egui::Pos2| {
        if !is_in_reach || !is_uncovered(&gui.ctx, point) {
            return None;
        }
        let offered = around_board.topmost(point).map(|spot| Picked { spot, pawn: None });
        offered.or_else(|| scene.pick(point_in_picture(&gui.layout, point)))
    };
    let pointed = gui.ctx.pointer_latest_pos().and_then(pick);
    let pressed = press_position(&gui.ctx).and_then(pick);
    if let Some(pawn) = pressed.or(pointed).and_then(|picked| picked.pawn)
        && shown.preferred() != Some(pawn)
    {
        shown.prefer(pawn);
    }

    let spot = pointed.map(|picked| selection.meaning(picked.spot));
    let has_moved = gui.ctx.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
    // A mouse that lies still must not take the focus from the keys.
    if has_moved && spot != selection.pointed() {
        gestures.write(Gesture::Point(spot));
    }
    if spot.is_some_and(|spot| selection.offers(spot)) {
        gui.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    // On the press, so that a click begun during an animation cannot end as a choice.
    if let Some(picked) = pressed {
        gestures.write(Gesture::Click(picked.spot));
    }
}

#[cfg(test)]
mod tests {
    use egui::{Event, PointerButton, Rect, pos2};

    use super::*;
    use crate::play::input::Button;

    #[test]
    fn a_tap_within_one_frame_counts_where_it_fell() {
        let roll = Spot::Button(Button::Roll);
        let pos = pos2(20.0, 20.0);
        let offered = Spots(vec![(roll, Rect::from_min_max(pos2(10.0, 10.0), pos2(30.0, 30.0)))]);
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: default() };
        for afterwards in [Event::PointerGone, Event::PointerMoved(pos2(90.0, 90.0))] {
            let ctx = egui::Context::default();
            let events = vec![Event::PointerMoved(pos), button(true), button(false), afterwards];
            ctx.begin_pass(egui::RawInput { events, ..default() });
            assert_eq!(press_position(&ctx).and_then(|point| offered.topmost(point)), Some(roll));
        }
    }
}
