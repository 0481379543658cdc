//! A lesson as data.

use std::sync::{Arc, LazyLock};

use ludo_ai::Level;
use ludo_rules::{Action, Colour, PerColour, Position, RuleSet};
use ludo_store::{Player, Record, Seat, Seats, UndoMode};
use serde::Deserialize;

use crate::{kit::text::Words, play::referee::Request, say};

/// Red is the learner. The other seats and chance follow the steps too.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    id: String,
    rules: String,
    position: String,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
enum Step {
    /// An action of the learner, which has a note.
    Ask(String),
    Do(String),
}

impl Lesson {
    /// The tutorial, then the lessons of Extreme Ludo.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../../../assets/lessons.ron")).expect("a test reads the lessons")
        });
        &ALL
    }

    /// What puts the lesson on the table.
    pub fn request(&self) -> Result<Request, String> {
        let fault = |error: &dyn std::fmt::Display| format!("{}: {error}", self.id);
        let rules = Arc::new(RuleSet::shipped(&self.rules).ok_or_else(|| fault(&self.rules))?);
        let start = Position::parse(&self.position, &rules).map_err(|error| fault(&error))?;
        let action =
            |(Step::Ask(text) | Step::Do(text)): &Step| Action::parse(text, &rules).map_err(|error| fault(&error));
        let script = self.steps.iter().map(action).collect::<Result<_, _>>()?;
        let player = |colour| if colour == Colour::Red { Player::Human } else { Player::Computer(Level::Easy) };
        let seats = Seats(PerColour::from_fn(|colour| start.seats.contains(colour).then(|| Seat::new(player(colour)))));
        let record = Record::new(rules, seats, 0, Some(start), UndoMode::Off).map_err(|error| fault(&error))?;
        Ok(Request::Script(Box::new(record), script))
    }

    /// The ids of its messages: the title, a note for each of the learner's steps, and what was learnt.
    pub fn messages(&self) -> Vec<String> {
        let notes = (1..=self.asks(self.steps.len())).map(|nth| format!("-{nth}"));
        [String::new()]
            .into_iter()
            .chain(notes)
            .chain(["-done".into()])
            .map(|part| format!("lesson-{}{part}", self.id))
            .collect()
    }

    /// How many of the first `steps` are the learner's.
    fn asks(&self, steps: usize) -> usize {
        self.steps[..steps].iter().filter(|step| matches!(step, Step::Ask(_))).count()
    }

    pub fn title(&self, words: &Words) -> String {
        say!(words, &self.messages()[0])
    }

    /// The note for the learner's next step, when so many steps are `left`.
    pub fn note(&self, words: &Words, left: usize) -> String {
        say!(words, &self.messages()[self.asks(self.steps.len().saturating_sub(left)) + 1])
    }

    pub fn moral(&self, words: &Words) -> String {
        self.note(words, 0)
    }
}
