//! A lesson as data.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use ludo_ai::Level;
use ludo_look::{LessonText, Words};
use ludo_rules::{Action, Colour, PerColour, Position, RuleSet};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};
use serde::Deserialize;

use super::referee::RefereeRequest;

/// The number of the lesson on the table.
#[derive(Resource, Default)]
pub struct CurrentLesson(pub Option<usize>);

/// Red is the learner. The other seats and chance follow the steps too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    rules: String,
    position: String,
    /// The learner must look and buzz, as among several humans.
    #[serde(default)]
    hides_hand: bool,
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
            ron::from_str(include_str!("../../../../assets/lessons.ron")).expect("a test reads the lessons")
        });
        &ALL
    }

    /// What puts the lesson on the table.
    pub fn request(&self) -> Result<RefereeRequest, String> {
        let fault = |error: &dyn std::fmt::Display| format!("{}: {error}", self.id);
        let rules = Arc::new(RuleSet::shipped(&self.rules).ok_or_else(|| fault(&self.rules))?);
        let start = Position::parse(&self.position, &rules).map_err(|error| fault(&error))?;
        let action = |(LessonTask::Ask(text) | LessonTask::Do(text)): &LessonTask| {
            Action::parse(text, &rules).map_err(|error| fault(&error))
        };
        let script = self.steps.iter().map(action).collect::<Result<_, _>>()?;
        let player = |colour| if colour == Colour::Red { Player::Human } else { Player::Computer(Level::Easy) };
        let seats = Seats(PerColour::from_fn(|colour| start.seats.contains(colour).then(|| Seat::new(player(colour)))));
        let record = Record::new(rules, seats, 0, Some(start), UndoMode::Off).map_err(|error| fault(&error))?;
        Ok(RefereeRequest::Teach(Box::new(record), ludo_table::LessonScript { script, hides_hand: self.hides_hand }))
    }

    fn text(&self) -> &'static LessonText {
        LessonText::of(&self.id).expect("a test finds the words of every lesson")
    }

    /// How many of the first `steps` are the learner's.
    fn asks(&self, steps: usize) -> usize {
        self.steps[..steps].iter().filter(|step| matches!(step, LessonTask::Ask(_))).count()
    }

    pub fn title(&self, words: &Words) -> String {
        self.text().title(words)
    }

    /// The note for the learner's next step, when so many steps are `left`.
    pub fn note(&self, words: &Words, left: usize) -> String {
        self.text().note(words, self.asks(self.steps.len().saturating_sub(left)))
    }

    pub fn moral(&self, words: &Words) -> String {
        self.note(words, 0)
    }
}

#[test]
fn every_step_of_the_learner_has_a_note_and_no_words_lack_their_lesson() {
    for lesson in Lesson::all() {
        assert_eq!(lesson.text().notes(), lesson.asks(lesson.steps.len()), "{}", lesson.id);
    }
    assert_eq!(LessonText::ALL.len(), Lesson::all().len());
}
