//! Taking back a choice. Where several people share the screen, only public facts decide how far.

use ludo_rules::{Action, Chance, Colour, Decider, Game, RuleSet, Timing};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Record;

/// How much may be taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum UndoMode {
    /// Nothing.
    Off,
    /// Nothing from before a human's die, a drawn or stolen card, or an answer.
    #[default]
    Fair,
    /// Anything. The same dice come again, and the statistics leave the game out.
    Free,
}

/// Why nothing can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum NoUndo {
    #[error("undo is off in this game")]
    Off,
    #[error("there is no choice of a human to take back")]
    NoChoice,
    #[error("fair undo does not go back past a human's die")]
    Die,
    #[error("fair undo does not go back past a drawn or stolen card")]
    Card,
    #[error("fair undo does not go back past an answer")]
    Answer,
    #[error("fair undo does not reopen a game that is over")]
    GameOver,
}

/// An undo that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Undo {
    /// How many actions come before it in the log.
    pub after: usize,
    /// Whose choice it took back.
    pub colour: Colour,
}

/// What an action means for undo. Who is human is asked later, because seats can change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum UndoRole {
    /// There was no alternative, or it was a pass in a round of answers.
    None,
    /// Everybody can tell that the player chose.
    Choice(Colour),
    /// The only alternative was to play a card, which only the player knows.
    SecretChoice(Colour),
    Answer(Colour),
    Die(Colour),
    Card,
}

impl UndoRole {
    /// The bearing of `action`, one of the choices in `game`.
    pub fn of(rules: &RuleSet, game: &Game, action: Action) -> Self {
        match (game.decider(), action) {
            _ if rules.has_steps() && passes_hands(rules, *game, action) => Self::Card,
            (Decider::Chance(Chance::Die(colour)), _) => Self::Die(colour),
            (Decider::Chance(_) | Decider::Nobody, _) => Self::Card,
            // Whether there was another kind to give up is a secret.
            (Decider::Player(colour), Action::Discard(_)) => Self::Choice(colour),
            (Decider::Player(colour), Action::Play(play)) => match rules.effect(play.card).timing() {
                Timing::Answer => Self::Answer(colour),
                _ => Self::Choice(colour),
            },
            _ if game.table().round().is_some() => Self::None,
            (Decider::Player(colour), _) => {
                let choices = game.actions(rules);
                // Whether there is any trade follows from the hand's size and its queens, which all can see.
                match choices.iter().filter(|choice| !matches!(choice, Action::Play(_))).count() {
                    2.. => Self::Choice(colour),
                    _ if choices.len() > 1 => Self::SecretChoice(colour),
                    _ => Self::None,
                }
            }
        }
    }
}

/// Whether `action` shows each player another's cards, as a draw shows one of the deck's.
fn passes_hands(rules: &RuleSet, mut game: Game, action: Action) -> bool {
    let mut events = Vec::new();
    game.apply(rules, action, &mut events).is_ok()
        && events.iter().any(|event| matches!(event, ludo_rules::Event::HandsPassed { .. }))
}

impl Record {
    /// How much may be taken back.
    pub fn undo_mode(&self) -> UndoMode {
        self.undo_mode
    }

    /// Whether [`Record::undo`] would succeed, and why not.
    pub fn can_undo(&self) -> Result<(), NoUndo> {
        self.next_undo().map(drop)
    }

    /// Takes back a human's last real choice and all that came after it, and tells whose it was.
    pub fn undo(&mut self) -> Result<Colour, NoUndo> {
        let undo = self.next_undo()?;
        self.truncate(undo.after);
        for earlier in self.undos.iter_mut().rev().take_while(|earlier| earlier.after > undo.after) {
            earlier.after = undo.after;
        }
        self.undos.push(undo);
        Ok(undo.colour)
    }

    /// Notes that a hidden hand has buzzed. That tells as much as an answer, so fair undo stops here.
    pub fn note_buzz(&mut self) {
        self.buzzed_after = Some(self.len());
    }

    /// Every undo so far, in order.
    pub fn undos(&self) -> &[Undo] {
        &self.undos
    }

    fn next_undo(&self) -> Result<Undo, NoUndo> {
        let humans = self.seats.humans();
        let is_fair = match self.undo_mode {
            UndoMode::Off => return Err(NoUndo::Off),
            _ if humans.is_empty() => return Err(NoUndo::NoChoice),
            UndoMode::Fair if self.result().is_some() => return Err(NoUndo::GameOver),
            mode => mode == UndoMode::Fair,
        };
        for turn in self.turns().rev().take_while(|turn| turn.unplayed.is_none()) {
            for (index, entry) in turn.entries.iter().enumerate().rev() {
                let colour = match entry.undo_role {
                    UndoRole::Die(colour) if is_fair && humans.contains(colour) => return Err(NoUndo::Die),
                    UndoRole::Card if is_fair => return Err(NoUndo::Card),
                    UndoRole::Answer(_) if is_fair => return Err(NoUndo::Answer),
                    UndoRole::Choice(colour) | UndoRole::Answer(colour) => colour,
                    // A human who plays alone has nobody to keep a hand from.
                    UndoRole::SecretChoice(colour) if humans.len() == 1 => colour,
                    _ => continue,
                };
                if humans.contains(colour) {
                    let after = turn.first + index;
                    let is_buzzed = is_fair && self.buzzed_after.is_some_and(|buzz| after < buzz);
                    return if is_buzzed { Err(NoUndo::Answer) } else { Ok(Undo { after, colour }) };
                }
            }
        }
        Err(NoUndo::NoChoice)
    }
}
