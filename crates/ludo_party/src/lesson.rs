//! A lesson as data.

use std::{
    collections::VecDeque,
    sync::{Arc, LazyLock},
};

use ludo_ai::Level;
use ludo_look::{LessonText, Words};
use ludo_rules::{Action, Colour, PerColour, Position, RuleSet};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};
use serde::Deserialize;

/// Red is the learner. The other seats and chance follow the steps too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// It is stored when the lesson is done.
    pub id: String,
    rules: String,
    position: String,
    steps: Vec<LessonTask>,
}

#[derive(Deserialize)]
enum LessonTask {
    /// An action of the learner, which has a note.
    Ask(String),
    Do(String),
}

impl Lesson {
    /// The tutorial, then the lessons of Extreme Ludo and of the world's rules.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/lessons.ron")).expect("a test reads the lessons")
        });
        &ALL
    }

    /// Who learns: the first person at the `usual` table.
    pub fn learner(usual: &Seats) -> Seat {
        let person = usual.0.0.iter().flatten().find(|seat| seat.player == Player::Human);
        person.cloned().unwrap_or(Seat::new(Player::Human))
    }

    /// The game at its start, and the script that it follows.
    pub fn begin(&self, learner: Seat) -> Result<(Record, VecDeque<Action>), String> {
        let fault = |error: &dyn std::fmt::Display| format!("{}: {error}", self.id);
        let (rules, start) = self.start().map_err(|error| fault(&error))?;
        let action = |(LessonTask::Ask(text) | LessonTask::Do(text)): &LessonTask| {
            Action::parse(text, &rules).map_err(|error| fault(&error))
        };
        let script = self.steps.iter().map(action).collect::<Result<_, _>>()?;
        let seats = seats(&start, learner);
        let record = Record::new(rules, seats, 0, Some(start), UndoMode::Off).map_err(|error| fault(&error))?;
        Ok((record, script))
    }

    fn start(&self) -> Result<(Arc<RuleSet>, Position), String> {
        let rules = RuleSet::shipped(&self.rules).ok_or_else(|| self.rules.clone())?;
        let start = Position::parse(&self.position, &rules).map_err(|error| error.to_string())?;
        Ok((Arc::new(rules), start))
    }

    /// Whether it teaches a whole rule set, and so can lead on to a real game.
    pub fn is_about_rule_set(&self) -> bool {
        RuleSet::shipped_names().any(|name| name == self.id)
    }

    /// The rules and the seats for that game.
    pub fn real_game(&self, learner: Seat) -> Option<(Arc<RuleSet>, Seats)> {
        let (rules, start) = self.start().ok()?;
        Some((rules, seats(&start, learner)))
    }

    /// The number of the lesson with this `id`.
    pub fn index_of(id: &str) -> Option<usize> {
        Self::all().iter().position(|lesson| lesson.id == id)
    }

    fn text(&self) -> &'static LessonText {
        LessonText::of(&self.id).expect("a test finds the words of every lesson")
    }

    /// How many of the first `steps` are the learner's.
    fn asks(&self, steps: usize) -> usize {
        self.steps[..steps].iter().filter(|step| matches!(step, LessonTask::Ask(_))).count()
    }

    /// Its name.
    pub fn title(&self, words: &Words) -> String {
        self.text().title(words)
    }

    /// The note for the learner's next step, when so many steps are `left`.
    pub fn note(&self, words: &Words, left: usize) -> String {
        self.text().note(words, self.asks(self.steps.len().saturating_sub(left)))
    }

    /// The note for the last step that the learner has taken, or else for the first.
    pub fn last_note(&self, words: &Words, left: usize) -> String {
        self.text().note(words, self.asks(self.steps.len().saturating_sub(left)).saturating_sub(1))
    }

    /// What it has taught.
    pub fn moral(&self, words: &Words) -> String {
        self.note(words, 0)
    }
}

/// The `learner` plays red, and easy computers the other colours of `start`.
fn seats(start: &Position, learner: Seat) -> Seats {
    let seat = |colour| if colour == Colour::Red { learner.clone() } else { Seat::new(Player::Computer(Level::Easy)) };
    Seats(PerColour::from_fn(|colour| start.seats.contains(colour).then(|| seat(colour))))
}

#[test]
fn every_step_of_the_learner_has_a_note_and_no_words_lack_their_lesson() {
    for lesson in Lesson::all() {
        assert_eq!(lesson.text().notes(), lesson.asks(lesson.steps.len()), "{}", lesson.id);
    }
    assert_eq!(LessonText::ALL.len(), Lesson::all().len());
}
