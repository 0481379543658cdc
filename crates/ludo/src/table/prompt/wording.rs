//! The words for what the game is waiting for.

use ludo_look::Words;
use ludo_rules::{Phase, Subject, TargetKind};
use ludo_table::{AnswerLength, Seen, Topic};

use crate::{
    play::input::{Button, Question, Spot},
    say,
};

pub struct Wording<'a> {
    pub words: &'a Words,
    pub seen: &'a Seen,
    pub question: &'a Question,
}

impl Wording<'_> {
    /// What is pending, and what can be done.
    pub fn sentence(&self) -> String {
        let ask = self.next_pick().unwrap_or_else(|| self.words.ask(self.seen));
        // What waits in the middle of the table has its own caption there.
        let is_in_the_middle = match self.question.topic() {
            Topic::Answers(length) => !matches!(length, AnswerLength::Move(_)),
            Topic::Answer(_) => self.seen.table.round().is_some(),
            _ => self.seen.table.round().is_some_and(|round| matches!(round.subject, Subject::Card(_))),
        };
        // A screen that is asked nothing is told what goes on already.
        let is_told = is_in_the_middle || self.question.topic() == Topic::Nothing;
        let pending = self.words.pending(self.seen).filter(|_| !is_told);
        pending.map_or(ask.clone(), |pending| format!("{pending} {ask}"))
    }

    /// What is to be pointed at next, on the way to an action.
    fn next_pick(&self) -> Option<String> {
        let (words, question, rules) = (self.words, self.question, &self.seen.rules);
        if question.is_trading() {
            let missing = usize::from(rules.options().trade_price) + 1 - question.picks().len();
            return Some(say!(words, "ask-trade", count = missing));
        }
        Some(match (question.choices().first()?.spot, question.picked_card().map(|card| rules.card(card))) {
            (Spot::Count { .. }, _) => say!(words, "ask-count"),
            (Spot::Button(Button::Confirm), Some(card)) => {
                say!(words, "ask-confirm", card = words.card_name(card), line = words.card_line(card))
            }
            (Spot::Button(Button::Use(_)), _) => say!(words, "ask-which-die"),
            (Spot::Button(Button::Number(_)), Some(card)) => {
                say!(words, "ask-card-number", card = words.card_name(card))
            }
            (Spot::Plate(_), Some(card)) if card.recipe.is_some() => {
                say!(words, "ask-card-opponent", card = words.card_name(card))
            }
            (Spot::Piece(owner, _), Some(card)) if card.recipe.is_some() && owner != self.seen.table.mover() => {
                say!(words, "ask-card-theirs", card = words.card_name(card))
            }
            (Spot::Button(Button::Hide), _) if self.seen.table.phase() == Phase::Discard => say!(words, "ask-discard"),
            (Spot::Plate(_), _) => say!(words, "ask-rob"),
            (_, Some(card)) if card.effect.spec().target == TargetKind::TheirPieces => say!(words, "ask-arrest"),
            (_, Some(card)) => say!(words, "ask-card-piece", card = words.card_name(card)),
            (Spot::Button(Button::Hide), _) if question.choices().len() > 1 => say!(words, "ask-pick-or-hide"),
            (Spot::Square(..), _) if self.seen.table.phase() == Phase::ChooseMove => {
                format!("{} {}", words.numbers_left(self.seen), say!(words, "ask-where"))
            }
            _ => return None,
        })
    }

    /// What the choice in focus would do.
    pub fn outcome(&self) -> String {
        match (self.question.topic(), self.question.focused().map(|choice| &choice.outcomes[..])) {
            (Topic::Turn(me), Some([first, others @ ..])) => {
                let tell = |events: &Vec<_>| self.words.outcome(&self.seen.seats, Some(me), events);
                Some(tell(first)).filter(|text| others.iter().all(|other| tell(other) == *text)).unwrap_or_default()
            }
            _ => String::new(),
        }
    }

    pub fn label(&self, button: Button) -> String {
        let words = self.words;
        match button {
            Button::Roll => say!(words, "button-roll"),
            Button::RollBack => say!(words, "button-roll-back"),
            Button::Pass if self.seen.table.phase() == Phase::BeforeAces => say!(words, "button-go-on"),
            Button::Pass => say!(words, "button-pass"),
            Button::Again => say!(words, "button-again"),
            Button::Draw => say!(words, "button-draw"),
            Button::End => say!(words, "button-end"),
            Button::Confirm if !self.question.is_trading() => say!(words, "button-play"),
            Button::Trade | Button::Confirm => say!(words, "button-trade"),
            Button::Cancel => say!(words, "cancel"),
            Button::Look => say!(words, "button-look"),
            Button::Show => say!(words, "button-show"),
            Button::Hide => say!(words, "button-hide"),
            Button::Say(claim) => words.claim(claim),
            Button::Buzz => say!(words, "button-buzz"),
            Button::GoOn if matches!(self.question.topic(), Topic::RollCall(_)) => say!(words, "button-skip"),
            Button::Allow => say!(words, "button-allow"),
            Button::NeverMind => say!(words, "button-never-mind"),
            Button::GoOn => say!(words, "button-go-on"),
            Button::Use(face) => say!(words, "button-use", face = face.pips()),
            Button::Face(face) => face.to_string(),
            Button::Number(number) => number.to_string(),
        }
    }
}
