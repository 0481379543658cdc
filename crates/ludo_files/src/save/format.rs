//! The text of a save. Its turns come last, one to a line, so that any beginning of it is a game.

use std::{collections::BTreeMap, fmt};

use ludo_rules::{Colour, RuleSet, Rules};
use ludo_table::{Occasion, Record, Seat, Turn, Undo, UndoMode};
use ron::ser::PrettyConfig;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor},
};

use crate::{
    FileProblem,
    ron_text::{leading_version, refuse_newer, to_ron, with_plain_spaces},
};

/// `docs/saves.md` tells what each version adds.
const VERSION: u32 = 4;
/// Up to this version, every turn was played with the old steps.
const LAST_WITH_OLD_STEPS: u32 = 3;

/// All of a save but its turns.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveHead {
    pub id: u64,
    pub seed: u64,
    pub seats: BTreeMap<Colour, Seat>,
    #[serde(default)]
    pub undo: UndoMode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub occasion: Option<Occasion>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undos: Vec<Undo>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub finished_early: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub former_humans: Vec<Colour>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changed_hands: Vec<Colour>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub buzzed_after: Option<usize>,
    pub rules: Rules,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Turn")]
pub(super) struct StoredTurn {
    /// Empty for the opening rolls and the deal.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub position: String,
    /// Separated by `;`, as in the engine's prompt.
    pub actions: String,
    /// The players have been told that it cannot be played to its end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stepped_over: bool,
    /// See [`Record::use_old_steps`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub old_steps: bool,
}

/// As much of a save as could be read.
pub(super) struct SaveContents {
    pub game: SaveHead,
    pub first: StoredTurn,
    pub later: Vec<StoredTurn>,
    /// Why the reading stopped early, if it did.
    pub damage: Option<FileProblem>,
}

/// The text of a save in parts, for a store that rewrites only what has changed.
pub struct SaveParts {
    /// All that comes before the turns, unless it is unchanged.
    pub head: Option<String>,
    /// How many turns are unchanged.
    pub turns_kept: usize,
    /// A line for each turn after those.
    pub turns: Vec<String>,
}

impl SaveParts {
    /// The text of the save that has this `head` and these `turns`.
    pub fn join(head: String, turns: impl IntoIterator<Item = String>) -> String {
        let mut text = head;
        for turn in turns {
            text.extend(["        ", &turn, ",\n"]);
        }
        text + "    ],\n)\n"
    }

    /// The parts of the save of `record` that differ from those of an `earlier` one. Without one, that is all of them.
    pub fn of(record: &Record, earlier: Option<&Record>) -> Result<Self, FileProblem> {
        if record.len().max(record.turn_count()) > Record::MAX_ACTIONS {
            return Err(FileProblem::TooLong);
        }
        let head = if earlier.is_some_and(|earlier| record.has_head_of(earlier)) { None } else { Some(head(record)?) };
        let turns_kept = earlier.map_or(0, |earlier| record.turns_shared_with(earlier));
        let line = |turn| to_ron(&StoredTurn::of(turn, record.rules()), PrettyConfig::new().depth_limit(0));
        let turns = record.turns().skip(turns_kept).map(line).collect::<Result<_, _>>()?;
        Ok(Self { head, turns_kept, turns })
    }
}

/// The text of the save of `record`.
pub fn save_text(record: &Record) -> Result<String, FileProblem> {
    let SaveParts { head, turns, .. } = SaveParts::of(record, None)?;
    Ok(SaveParts::join(head.unwrap_or_default(), turns))
}

fn head(record: &Record) -> Result<String, FileProblem> {
    let notes = record.notes();
    let game = SaveHead {
        id: record.id(),
        seed: record.seed(),
        seats: record.seats().0.iter().filter_map(|(colour, seat)| Some((colour, seat.clone()?))).collect(),
        undo: record.undo_mode(),
        occasion: record.occasion().cloned(),
        undos: notes.undos,
        finished_early: notes.finished_early,
        former_humans: notes.former_humans.iter().collect(),
        changed_hands: notes.changed_hands.iter().collect(),
        buzzed_after: notes.buzzed_after,
        rules: record.rules().rules().clone(),
    };
    let game = to_ron(&game, PrettyConfig::new().new_line("\n    ").depth_limit(3))?;
    Ok(format!("(\n    version: {VERSION},\n    game: {game},\n    turns: [\n"))
}

impl StoredTurn {
    fn of(turn: &Turn, rules: &RuleSet) -> Self {
        let played = turn.actions().map(|action| action.notation(rules));
        let unplayed = turn.unplayed().filter(|text| !text.is_empty()).map(String::from);
        Self {
            position: if turn.is_opening() { String::new() } else { turn.start().position().notation(rules) },
            actions: played.chain(unplayed).collect::<Vec<_>>().join("; "),
            stepped_over: turn.unplayed().is_some(),
            old_steps: turn.start().has_old_steps(),
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.actions.split(';').map(str::trim).filter(|action| !action.is_empty())
    }
}

pub(super) fn read(text: &str) -> Result<SaveContents, FileProblem> {
    let text = &*with_plain_spaces(text);
    refuse_newer(leading_version(text), VERSION)?;
    let mut found = PartialSave::default();
    let damage = ron::Options::default().from_str_seed(text, &mut found).err();
    refuse_newer(found.version, VERSION)?;
    if found.is_too_long() {
        return Err(FileProblem::TooLong);
    }
    let damage = damage.map(|error| FileProblem::of_ron(text, &error));
    if found.version.is_some_and(|version| version <= LAST_WITH_OLD_STEPS) {
        for turn in &mut found.turns {
            turn.old_steps = !turn.actions.is_empty();
        }
    }
    let mut turns = found.turns.into_iter();
    match (found.game, turns.next()) {
        (Some(game), Some(first)) => Ok(SaveContents { game, first, later: turns.collect(), damage }),
        (None, _) if is_another_kind_of_file(text, damage.as_ref()) => Err(FileProblem::NotASave),
        _ => Err(damage.unwrap_or_else(|| FileProblem::Start("it has no turns".into()))),
    }
}

/// Whether `text`, which gave no game, is more likely a rule file or the like than a damaged save.
fn is_another_kind_of_file(text: &str, damage: Option<&FileProblem>) -> bool {
    let may_be_a_beginning =
        damage == Some(&FileProblem::CutShort) && text.chars().next().is_none_or(|first| first == '(');
    // A rule file may speak of seats in a comment or its description, but has no such field.
    let has_seats = text.split("seats").skip(1).any(|rest| rest.trim_start().starts_with([':', '{']));
    !may_be_a_beginning && !has_seats
}

/// What has been read so far. A derived `Deserialize` would drop it all at the first error.
#[derive(Default)]
struct PartialSave {
    version: Option<u32>,
    game: Option<SaveHead>,
    turns: Vec<StoredTurn>,
    actions: usize,
}

impl PartialSave {
    fn is_too_long(&self) -> bool {
        self.actions.max(self.turns.len()) > Record::MAX_ACTIONS
    }
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum SaveField {
    Version,
    Game,
    Turns,
}

impl<'de> DeserializeSeed<'de> for &mut PartialSave {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("File", &["version", "game", "turns"], self)
    }
}

impl<'de> Visitor<'de> for &mut PartialSave {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key()? {
            match key {
                SaveField::Version if self.version.is_none() => self.version = Some(map.next_value()?),
                SaveField::Game if self.game.is_none() => self.game = Some(map.next_value()?),
                SaveField::Turns if self.turns.is_empty() => map.next_value_seed(Turns(self))?,
                _ => return Err(A::Error::custom("this field is given twice")),
            }
        }
        self.version.ok_or_else(|| A::Error::missing_field("version"))?;
        self.game.as_ref().map(drop).ok_or_else(|| A::Error::missing_field("game"))
    }
}

struct Turns<'a>(&'a mut PartialSave);

impl<'de> DeserializeSeed<'de> for Turns<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Turns<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of turns")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut turns: A) -> Result<(), A::Error> {
        while !self.0.is_too_long()
            && let Some(turn) = turns.next_element::<StoredTurn>()?
        {
            self.0.actions += turn.actions().take(Record::MAX_ACTIONS + 1).count();
            self.0.turns.push(turn);
        }
        Ok(())
    }
}
