//! Confetti that falls over the result. Each scrap's way is a function of the time, so nothing is kept.

use bevy_egui::egui::{self, LayerId, Order, Rect, epaint::RectShape, vec2};
use ludo_rules::Colour;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::kit::{gui::Gui, theme::GOLD};

const SCRAPS: usize = 140;
/// By then the last scrap is gone.
const SECONDS: f32 = 5.0;

/// Paints the shower as it is after so many `seconds`. Half of it has the `winner`'s colour.
pub fn paint(gui: &Gui, winner: Colour, seconds: f32) {
    if seconds > SECONDS {
        return;
    }
    let screen = gui.layout.screen;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let painter = gui.ctx.layer_painter(LayerId::new(Order::Tooltip, egui::Id::new("confetti")));
    for nth in 0..SCRAPS {
        let x: f32 = rng.random();
        let delay: f32 = rng.random_range(0.0..1.8);
        let fall: f32 = rng.random_range(2.0..3.0);
        let phase: f32 = rng.random_range(0.0..7.0);
        let sway = phase + seconds * 12.0 / fall;
        let down = (seconds - delay) / fall;
        let centre = screen.lerp_inside([x, down]) + vec2(sway.sin() * 22.0, -12.0);
        let paint = match nth % 6 {
            0..3 => gui.palette.of(winner),
            3 => GOLD,
            _ => gui.palette.of(Colour::ALL[nth / 6 % Colour::COUNT]),
        };
        // It is gone before it reaches the names and the buttons.
        let paint = paint.gamma_multiply(egui::remap_clamp(down, 0.4..=0.6, 1.0..=0.0));
        let scrap = Rect::from_center_size(centre, vec2(13.0, 1.5 + 7.0 * (sway * 1.7).cos().abs()));
        painter.add(RectShape::filled(scrap, 1, paint).with_angle(sway * 0.6).with_round_to_pixels(false));
    }
    gui.ctx.request_repaint();
}
