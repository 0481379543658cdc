//! A trackpad scrolls by physical pixels, which bevy_egui hands to egui as if they were points.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use crate::kit::layout::Layout;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, in_points.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn in_points(layout: Res<Layout>, mut input: Single<&mut EguiInput>) {
    for event in &mut input.events {
        if let egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= layout.pixels_per_point;
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::MouseWheelUnit::{Line, Point};

    use super::*;

    #[test]
    fn a_page_follows_the_fingers_on_a_dense_screen_and_a_wheel_is_left_alone() {
        let scroll = |unit, y| {
            let phase = egui::TouchPhase::Move;
            let modifiers = default();
            egui::Event::MouseWheel { unit, delta: egui::vec2(0.0, y), phase, modifiers }
        };
        let mut app = App::new();
        app.add_plugins(plugin).insert_resource(Layout { pixels_per_point: 2.0, ..default() });
        let events = vec![scroll(Point, 100.0), scroll(Line, 3.0)];
        let context = app.world_mut().spawn(EguiInput(egui::RawInput { events, ..default() })).id();
        app.update();
        assert_eq!(app.world().get::<EguiInput>(context).unwrap().events, [scroll(Point, 50.0), scroll(Line, 3.0)]);
    }
}
