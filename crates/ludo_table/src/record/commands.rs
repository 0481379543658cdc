//! A moment of a game as commands for `ludo-cli engine`.

use ludo_rules::{Colour, ColourSet, RuleFile, RuleSet, Subject};

use super::Record;

/// What "Copy position" puts on the clipboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EngineCommands {
    /// The commands, one to a line.
    pub text: String,
    /// Whether they tell of a card that is still secret in a game that is not over.
    pub shows_secrets: bool,
}

impl Record {
    /// The commands that lead the engine to the game after `len` actions: the turn's first position, and
    /// the actions since. They begin with a `rules` line if a shipped rule set plays the same, or else if
    /// there is a `mod_name`: the name or file under which the engine finds the game's rules.
    pub fn engine_commands(&self, len: usize, mod_name: Option<&str>) -> EngineCommands {
        let turn = self.turn_at(len);
        let mut game = turn.start;
        let shipped = RuleSet::shipped_names()
            .find(|name| plays_like(&self.rules, game.table().seats(), name))
            .map(RuleFile::shipped_id);
        let rules = shipped.as_deref().or(mod_name);
        let mut lines: Vec<_> = rules.iter().map(|name| format!("rules {name}")).collect();
        lines.push(if turn.is_opening() {
            format!("new {}", game.table().seats().iter().map(Colour::name).collect::<Vec<_>>().join(","))
        } else {
            format!("position {}", game.position().notation(&self.rules))
        });
        for entry in turn.entries.iter().take(len - turn.first) {
            // The engine takes a single choice by itself.
            if game.actions(&self.rules).len() > 1 {
                lines.push(format!("do {}", entry.action.notation(&self.rules)));
            }
            game.apply_offered(&self.rules, entry.action, &mut ());
        }
        let is_held = |colour| !self.rules.face_down(&game.hand(colour)).is_empty();
        let is_drawing = game.table().round().is_some_and(|round| round.subject == Subject::Draw);
        let shows_secrets = self.result().is_none() && (is_drawing || Colour::ALL.into_iter().any(is_held));
        EngineCommands { text: lines.join("\n") + "\n", shows_secrets }
    }
}

/// The engine grows a board for its `seats` by itself.
fn plays_like(rules: &RuleSet, seats: ColourSet, shipped_name: &str) -> bool {
    RuleSet::shipped(shipped_name)
        .and_then(|shipped| shipped.for_seats(seats).ok())
        .is_some_and(|shipped| shipped.options() == rules.options() && shipped.rules().cards == rules.rules().cards)
}
