//! Every colour of the game.

pub use ecolor::Color32;
use ludo_rules::{Colour, PerColour};

pub use crate::theme::Theme;
use crate::theme::ThemeFile;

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
    /// The players.
    pub players: PerColour<Color32>,
    /// On a menu's sheet: the panel, raised, sunken, text, muted, accent and warning.
    pub sheet: [Color32; 7],
    /// A sheet's border.
    pub foil: Color32,
    /// A title's ribbon.
    pub ribbon: Color32,
    /// The board's paints, and those of a board with round squares.
    pub(crate) boards: [[Color32; 7]; 2],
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
        Self::of_file(ThemeFile::built_in(theme), colour_blind)
    }

    /// The same for a theme file.
    pub fn of_file(file: &ThemeFile, colour_blind: bool) -> Self {
        fn take<const N: usize>(colours: &mut impl Iterator<Item = Color32>) -> [Color32; N] {
            std::array::from_fn(|_| colours.next().unwrap_or_default())
        }
        // The colour-blind palette. Its colours differ in lightness as well as in hue.
        const COLOUR_BLIND: [u32; Colour::COUNT] = [0xc2410c, 0x4fd1c0, 0xf5d63d, 0x1d4fb8, 0xb872ff, 0xea862e];
        let colours = &mut file.colours();
        let backdrop = take(colours);
        let [panel, raised, sunken, text, muted, accent, warning] = take(colours);
        let sheet = take(colours);
        let [foil, ribbon] = take(colours);
        let boards = [take(colours), take(colours)];
        let players = PerColour(if colour_blind { COLOUR_BLIND.map(hex) } else { take(colours) });
        let theme = file.base;
        let is_dark = panel.intensity() < 0.5;
        Self {
            theme,
            is_dark,
            backdrop,
            panel,
            raised,
            sunken,
            text,
            muted,
            accent,
            warning,
            players,
            sheet,
            foil,
            ribbon,
            boards,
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
