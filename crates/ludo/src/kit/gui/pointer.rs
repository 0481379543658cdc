//! The mouse at the table. Whatever paints a spot offers it here, and the topmost one under the pointer
//! becomes a gesture.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Gui, probe};
use crate::{
    kit::schedule::{Overlay, Paint},
    play::input::{Gesture, Question, Spot},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, report.in_set(Paint::Finish));
}

/// The spots painted so far in this pass, from the bottom.
#[derive(Clone, Default)]
struct Offered(Vec<(Spot, egui::Rect)>);

impl Gui<'_> {
    /// Says that `spot` covers `rect`, and tells whether the pointer is on it.
    pub fn offer(&self, spot: Spot, rect: egui::Rect) -> bool {
        probe::note(&self.ctx, rect, || format!("{spot:?}"));
        self.ctx.data_mut(|data| data.get_temp_mut_or_default::<Offered>(egui::Id::NULL).0.push((spot, rect)));
        self.is_under_pointer(rect)
    }

    /// Where `spot` has been painted in this pass.
    pub fn rect_of(&self, spot: Spot) -> Option<egui::Rect> {
        let offered = self.ctx.data(|data| data.get_temp::<Offered>(egui::Id::NULL))?;
        offered.0.into_iter().rev().find_map(|(other, rect)| (other == spot).then_some(rect))
    }

    fn is_under_pointer(&self, rect: egui::Rect) -> bool {
        let is_uncovered =
            |pointer| self.ctx.layer_id_at(pointer).is_none_or(|layer| layer.order == egui::Order::Background);
        self.ctx.pointer_latest_pos().is_some_and(|pointer| rect.contains(pointer) && is_uncovered(pointer))
    }
}

fn report(gui: Gui, question: Res<Question>, overlay: Res<State<Overlay>>, mut gestures: MessageWriter<Gesture>) {
    let offered = gui.ctx.data_mut(|data| data.remove_temp::<Offered>(egui::Id::NULL)).unwrap_or_default().0;
    let topmost = offered.into_iter().rev().find_map(|(spot, rect)| gui.is_under_pointer(rect).then_some(spot));
    let spot = topmost.filter(|_| *overlay.get() == Overlay::None);
    let (has_moved, is_pressed) =
        gui.ctx.input(|input| (input.pointer.delta() != egui::Vec2::ZERO, input.pointer.primary_pressed()));
    // A mouse that lies still must not take the focus from the keys.
    if has_moved && spot != question.pointed() {
        gestures.write(Gesture::Point(spot));
    }
    if spot.is_some_and(|spot| question.offers(spot)) {
        gui.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    // On the press, so that a click begun during an animation cannot end as a choice.
    gestures.write_batch(spot.filter(|_| is_pressed).map(Gesture::Click));
}
