//! What a player can set, and what the game remembers between runs.

use bevy::prelude::*;
use ludo_ai::Level;
pub use ludo_look::{Language, palette::Theme};
use ludo_rules::{Board, Colour, PerColour, Pieces};
use ludo_table::{Player, Seat, Seats, UndoMode};
pub use ludo_table::{Ring, Speed, Stops};
use serde::{Deserialize, Deserializer, Serialize};

/// Everything in `settings.ron`. A field that a file lacks takes its default.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The seats of the last game that was set up.
    pub seats: Seats,
    /// The id of the last rule set.
    pub rules: String,
    /// The most pieces that each player has in a game that is set up, whatever the rules say.
    pub pieces: u8,
    pub undo: UndoMode,

    pub speed: Speed,
    pub auto_roll: bool,
    pub auto_move: bool,
    pub real_dice: bool,
    pub show_chances: bool,

    pub open_hands: bool,
    pub stops: Stops,
    pub ring: Ring,
    /// The least time, in seconds, for interrupting an ordinary move.
    pub move_window: u8,
    #[serde(deserialize_with = "a_buzzer_for_each")]
    pub buzzers: PerColour<Buzzer>,

    /// The system's language is followed unless one is chosen.
    pub language: Option<Language>,
    pub theme: Theme,
    /// A theme file in the rules folder, which is used in place of `theme`.
    pub own_theme: Option<String>,
    /// The board is seen from above.
    pub flat_view: bool,
    pub colour_blind: bool,
    /// In per cent.
    pub text_scale: u8,
    pub reduced_motion: bool,
    pub full_screen: bool,
    /// In per cent.
    pub volume: u8,
    pub muted: bool,
    /// Those of guests are seen and heard.
    pub reactions: bool,
}

/// The key with which a seat interrupts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Buzzer {
    /// Where it sits, named as on a US keyboard: `KeyQ`.
    pub key: String,
    /// What is printed on it.
    pub label: String,
}

/// Each colour's usual key. They lie far apart, so that six can reach them.
const BUZZER_LETTERS: [&str; Colour::COUNT] = ["Q", "P", "M", "Z", "V", "T"];

/// Settings of version 1 have four. Purple and orange then get their usual keys, or the next that are free.
fn a_buzzer_for_each<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PerColour<Buzzer>, D::Error> {
    let mut buzzers = PerColour::<Buzzer>::deserialize(deserializer)?;
    for colour in Colour::ALL {
        let letters = BUZZER_LETTERS.into_iter().cycle().skip(colour.index()).take(Colour::COUNT);
        let free = letters.map(Buzzer::on).find(|free| buzzers.0.iter().all(|other| other.key != free.key));
        if let Some(free) = free.filter(|_| buzzers[colour].key.is_empty()) {
            buzzers[colour] = free;
        }
    }
    Ok(buzzers)
}

impl Buzzer {
    fn on(letter: &str) -> Self {
        Self { key: format!("Key{letter}"), label: letter.into() }
    }

    /// The label, cut to a length that any real key's fits in, since an edited file may hold more.
    pub fn short_label(&self) -> String {
        ludo_look::plain(&self.label, 20)
    }
}

impl Default for Settings {
    fn default() -> Self {
        let player = |colour| if colour == Colour::Red { Player::Human } else { Player::Computer(Level::Medium) };
        Self {
            seats: Seats(Board::CLASSIC.colours().iter().map(|colour| Some(Seat::new(player(colour)))).collect()),
            rules: "classic".into(),
            pieces: Pieces::MOST as u8,
            undo: UndoMode::default(),
            speed: Speed::Normal,
            auto_roll: false,
            auto_move: false,
            real_dice: false,
            show_chances: true,
            open_hands: false,
            stops: Stops::WhatMatters,
            ring: Ring::Seconds(3),
            move_window: 1,
            buzzers: PerColour(BUZZER_LETTERS.map(Buzzer::on)),
            language: None,
            theme: Theme::default(),
            own_theme: None,
            flat_view: false,
            colour_blind: false,
            text_scale: 100,
            reduced_motion: false,
            full_screen: false,
            volume: 70,
            muted: false,
            reactions: true,
        }
    }
}

impl Settings {
    /// By how much text is enlarged.
    pub fn text_factor(&self) -> f32 {
        f32::from(self.text_scale.clamp(100, 200)) / 100.0
    }
}

/// A speed that holds for this game instead of the one in the settings: from `--speed`, or for
/// skipping to the result.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct SpeedOverride {
    pub flag: Option<Speed>,
    pub skipping: bool,
}

impl SpeedOverride {
    /// The speed in force.
    pub fn or(&self, settings: &Settings) -> Speed {
        if self.skipping { Speed::Instant } else { self.flag.unwrap_or(settings.speed) }
    }
}

/// The speed in force.
#[derive(bevy::ecs::system::SystemParam)]
pub struct Pace<'w> {
    settings: Res<'w, Settings>,
    speed_override: Res<'w, SpeedOverride>,
}

impl Pace<'_> {
    pub fn speed(&self) -> Speed {
        self.speed_override.or(&self.settings)
    }

    /// How many times its normal length an animation lasts.
    pub fn stretch(&self) -> f32 {
        self.speed().stretch()
    }
}
