//! Cards as data: a name, a number of copies, and an effect with its parameters.

use serde::{Deserialize, Serialize};

use super::{Effect, Recipe, Step, Translations};

/// One kind of card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardRules {
    /// Its word in notation.
    pub id: String,
    /// The name printed on it, if not the game's own for its effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The line printed on it, if not the game's own for its effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// How many the deck has.
    pub copies: u8,
    /// What it does.
    pub effect: Effect,
    /// Its steps, if its effect [is composed](Effect::is_composed).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
    /// The file beside the rule file that has its picture, if not the game's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// Its name in other languages.
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub names: Translations,
    /// Its line in other languages.
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub texts: Translations,
}

impl CardRules {
    /// The most copies that a deck can have of one card.
    pub const MAX_COPIES: u8 = 20;
    /// The most letters in a card's id.
    pub const MAX_ID: usize = 32;

    /// A card with the game's own name and text for its effect.
    pub fn new(id: impl Into<String>, copies: u8, effect: Effect) -> Self {
        Self {
            id: id.into(),
            name: None,
            text: None,
            copies,
            effect,
            recipe: None,
            picture: None,
            names: Translations::default(),
            texts: Translations::default(),
        }
    }

    /// A card that does what `recipe` says, before a throw or in place of one.
    pub fn composed(id: impl Into<String>, copies: u8, replaces_throw: bool, recipe: Recipe) -> Self {
        Self { recipe: Some(recipe), ..Self::new(id, copies, Effect::Composed { replaces_throw }) }
    }

    /// Its steps. Only a composed card has any.
    pub fn steps(&self) -> &[Step] {
        self.recipe.as_ref().map_or(&[], |recipe| &recipe.steps)
    }

    /// What it can be expected to gain if it is kept for a better moment, in squares that one piece moves.
    pub(super) fn worth(&self) -> f32 {
        const THROW: f32 = 4.0;
        /// A card that waits for its best moment is seldom played.
        const PATIENCE: f32 = 0.7;
        /// One that waits for an event may wait long.
        const PATIENCE_FOR_EVENT: f32 = 0.3;
        let gain = || Step::split_at_trap(self.steps()).0.iter().map(|step| step.worth()).sum::<f32>();
        match self.effect {
            // A trap does nothing until it lies on the board, so there is little to wait for.
            _ if self.steps().first().is_some_and(|step| step.verb.leaves_steps()) => 0.1,
            Effect::Composed { replaces_throw } => (PATIENCE * (gain() - THROW * f32::from(replaces_throw))).max(1.0),
            Effect::Triggered { .. } => (PATIENCE_FOR_EVENT * gain()).max(1.0),
            effect => effect.spec().worth,
        }
    }

    /// One card for each effect, as Extreme Ludo has it but with no copies. Any rule set may ask for them by id.
    pub fn standard() -> impl Iterator<Item = Self> + Clone {
        Effect::STANDARD.iter().map(|&effect| Self::new(effect.spec().id, 0, effect))
    }

    /// The standard cards come first, in their order, and others alphabetically after them.
    pub(crate) fn sort_key(&self) -> (usize, String) {
        let standard = Effect::STANDARD.iter().position(|effect| effect.spec().id == self.id);
        (standard.unwrap_or(Effect::STANDARD.len()), self.id.clone())
    }
}
