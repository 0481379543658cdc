//! The rivals' own boards. They are themes like a mod's, but built in.

use std::sync::OnceLock;

use include_dir::{Dir, include_dir};
use ludo_ai::Creature;
use ludo_rules::RuleError;

use super::{ArtFiles, LoadedTheme, ModArt};
use crate::palette::Palette;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/themes/rivals");

const WELL_FORMED: &str = "the rivals' themes are well formed";

/// A value for each rival, made when it is first asked for.
type PerRival<T> = [OnceLock<T>; Creature::ALL.len()];

fn read(name: &str) -> Result<Vec<u8>, RuleError> {
    FILES.get_file(name).map(|file| file.contents().into()).ok_or_else(|| RuleError::missing_file(name, &[]))
}

fn theme_name(creature: Creature) -> String {
    format!("{}.theme", creature.name())
}

fn theme_of(creature: Creature) -> &'static LoadedTheme {
    static THEMES: PerRival<LoadedTheme> = [const { OnceLock::new() }; _];
    THEMES[creature as usize].get_or_init(|| LoadedTheme::read(&theme_name(creature), &read).expect(WELL_FORMED))
}

impl ModArt {
    /// A rival's board and table. The first call for each draws the table's picture.
    pub fn of_rival(creature: Creature) -> Self {
        static LOADED: PerRival<ModArt> = [const { OnceLock::new() }; _];
        let load = || {
            let files = ArtFiles { theme: Some(theme_name(creature)), pictures: Vec::new() };
            Self::load_whole(&files, &read).expect(WELL_FORMED)
        };
        LOADED[creature as usize].get_or_init(load).clone()
    }

    /// These pictures of cards, at the table of a rival.
    #[must_use]
    pub fn at_table_of(mut self, rival: Creature) -> Self {
        let Self { theme, images } = Self::of_rival(rival);
        self.images.extend(images);
        Self { theme, ..self }
    }

    /// The same for a screen that shows only the board, and so needs no picture of the table.
    #[must_use]
    pub fn on_board_of(self, rival: Creature) -> Self {
        Self { theme: Some(theme_of(rival).clone()), ..self }
    }
}

impl Palette {
    /// The colours of [`ModArt::of_rival`], without the cost of its picture.
    pub fn of_rival(creature: Creature, colour_blind: bool) -> Self {
        Self::of_file(&theme_of(creature).parsed, colour_blind)
    }
}
