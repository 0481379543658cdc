//! Every colour of the game.

pub use ecolor::Color32;
use ludo_rules::{Colour, PerColour};
use serde::{Deserialize, Serialize};

/// What the table and the board are made of. Settings store these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// Slate and brass on midnight felt.
    Dark,
    /// A printed board on a linen cloth, in daylight.
    Light,
    /// Painted maple on a walnut table, under a lamp.
    #[default]
    Wood,
}

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The materials that go with these colours.
    pub theme: Theme,
    /// Whether text is light on dark.
    pub is_dark: bool,
    /// The table, in shade and lit.
    pub backdrop: [Color32; 2],
    /// What text is set on.
    pub panel: Color32,
    /// Buttons and rows that lie on a panel.
    pub raised: Color32,
    /// Fields and tracks that are let into a panel.
    pub sunken: Color32,
    /// Text on a panel or on the table.
    pub text: Color32,
    /// Text that matters less.
    pub muted: Color32,
    /// The main button, and whatever is switched on.
    pub accent: Color32,
    /// Text about harm.
    pub warning: Color32,
    /// The four players.
    pub players: PerColour<Color32>,
}

pub(crate) const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Cards and the die, in every theme.
pub const PAPER: Color32 = hex(0xfffdf6);
/// What is printed on paper.
pub const INK: Color32 = hex(0x1f2a37);
/// What is printed on paper, and matters less.
pub const FAINT_INK: Color32 = hex(0x566273);
/// Victims and the reach of a bomb.
pub const DANGER: Color32 = hex(0xff7a1a);
/// The suction cup and queens.
pub const PURPLE: Color32 = hex(0x8b4fd6);
/// Prizes, and what can be chosen.
pub const GOLD: Color32 = hex(0xf6c445);
/// What succeeds.
pub const GOOD: Color32 = hex(0x2fa56f);
/// What fails.
pub const BAD: Color32 = hex(0xe5484d);

impl Palette {
    /// The colours of `theme`, with players' colours for red-green blindness if asked.
    pub fn new(theme: Theme, colour_blind: bool) -> Self {
        // The second set differs in lightness too.
        let players = if colour_blind {
            [0xc2410c, 0x4fd1c0, 0xf5d63d, 0x1d4fb8]
        } else {
            [0xe63e44, 0x27ab62, 0xfbbf24, 0x317de6]
        };
        let (backdrop, [panel, raised, sunken], [text, muted], [accent, warning]) = match theme {
            Theme::Dark => {
                ([0x0d1826, 0x1d3a55], [0x182636, 0x30445a, 0x0f1a26], [0xf3f6f8, 0xb2c1ce], [0xf6c445, 0xffb27a])
            }
            Theme::Light => {
                ([0xb4cbd6, 0xece9df], [0xfffefa, 0xe6e7e2, 0xf4f2ea], [0x1f2a37, 0x46515f], [0x2563c9, 0xb4470a])
            }
            Theme::Wood => {
                ([0x2c170b, 0x6b3d1e], [0x2b1b12, 0x523a28, 0x1c110a], [0xfff6e6, 0xdcc7aa], [0xffc94d, 0xffb27a])
            }
        };
        Self {
            theme,
            is_dark: theme != Theme::Light,
            backdrop: backdrop.map(hex),
            panel: hex(panel),
            raised: hex(raised),
            sunken: hex(sunken),
            text: hex(text),
            muted: hex(muted),
            accent: hex(accent),
            warning: hex(warning),
            players: PerColour(players.map(hex)),
        }
    }

    /// A player's colour.
    pub fn of(&self, colour: Colour) -> Color32 {
        self.players[colour]
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::new(Theme::default(), false)
    }
}

/// The colour of text that can be read on `fill`.
pub fn text_on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.6 { INK } else { Color32::WHITE }
}

/// `colour`, a `share` of the way to white.
pub fn lighter(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, share)
}

/// `colour`, a `share` of the way to black.
pub fn darker(colour: Color32, share: f32) -> Color32 {
    colour.lerp_to_gamma(hex(0x101420), share)
}

/// Paint in shade grows richer as it darkens, so a yellow turns to amber and not to mud.
pub fn shaded(colour: Color32, share: f32) -> Color32 {
    let shade = |channel: u8| 255.0 * (f32::from(channel) / 255.0).powf(1.0 + share * 1.5) * (1.0 - share * 0.8);
    Color32::from_rgb(shade(colour.r()) as u8, shade(colour.g()) as u8, shade(colour.b()) as u8)
}

/// `colour` as SVG and CSS write it.
pub fn css(colour: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}
