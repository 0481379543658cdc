//! Every colour of the game.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use ludo_rules::{Colour, PerColour};

use crate::kit::settings::Theme;

/// The colours of one theme.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub is_dark: bool,
    /// The table, at its edge and under the board.
    pub backdrop: [Color32; 2],
    pub panel: Color32,
    /// Buttons and rows that lie on a panel.
    pub raised: Color32,
    /// Fields and tracks that are let into a panel.
    pub sunken: Color32,
    pub text: Color32,
    pub muted: Color32,
    /// The main button, and whatever is switched on.
    pub accent: Color32,
    pub warning: Color32,
    /// The board's rim, lit and in shade.
    pub frame: [Color32; 2],
    pub players: PerColour<Color32>,
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Cards, squares and the die, in every theme.
pub const PAPER: Color32 = hex(0xfffdf6);
/// What is printed on paper.
pub const INK: Color32 = hex(0x1f2a37);
pub const FAINT_INK: Color32 = hex(0x566273);
/// Victims and the reach of a bomb.
pub const DANGER: Color32 = hex(0xff7a1a);
/// The suction cup and queens.
pub const PURPLE: Color32 = hex(0x8b4fd6);
pub const GOLD: Color32 = hex(0xf6c445);
pub const GOOD: Color32 = hex(0x2fa56f);
pub const BAD: Color32 = hex(0xe5484d);

impl Palette {
    pub fn new(theme: Theme, colour_blind: bool) -> Self {
        // The second set differs in lightness too, and keeps red and green apart for red-green blindness.
        let players = if colour_blind {
            [0xc2410c, 0x4fd1c0, 0xf5d63d, 0x1d4fb8]
        } else {
            [0xe5484d, 0x2fa56f, 0xf4b62f, 0x3b7ddd]
        };
        let (backdrop, panels, text, signals, frame) = match theme {
            Theme::Dark => (
                [0x111c26, 0x223746],
                [0x253644, 0x384d5e, 0x18252f],
                [0xf3f6f8, 0xa9b9c6],
                [0xf6c445, 0xffb27a],
                [0xe9dcbc, 0xcdb98d],
            ),
            Theme::Light => (
                [0xb4c3d1, 0xd8e1e9],
                [0xffffff, 0xe2e9f0, 0xf1f4f7],
                [0x1f2a37, 0x4a5666],
                [0x2563c9, 0xb4470a],
                [0x53677c, 0x35465a],
            ),
            Theme::Wood => (
                [0x10291f, 0x24523c],
                [0x33261d, 0x523e2e, 0x231912],
                [0xfbf3e6, 0xcbb79e],
                [0xf0b95a, 0xffb27a],
                [0xb27a45, 0x7d4e27],
            ),
        };
        let ([panel, raised, sunken], [text, muted], [accent, warning]) =
            (panels.map(hex), text.map(hex), signals.map(hex));
        let (backdrop, frame, players) = (backdrop.map(hex), frame.map(hex), PerColour(players.map(hex)));
        Self {
            is_dark: theme != Theme::Light,
            backdrop,
            panel,
            raised,
            sunken,
            text,
            muted,
            accent,
            warning,
            frame,
            players,
        }
    }

    pub fn of(&self, colour: Colour) -> Color32 {
        self.players[colour]
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(Theme::Dark, false)
    }
}

/// The colour of text that can be read on `fill`.
pub fn text_on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.6 { INK } else { Color32::WHITE }
}

pub fn lighter(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, share)
}

pub fn darker(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(hex(0x101420), share)
}

/// The same colour for a sprite.
pub fn tint(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}
