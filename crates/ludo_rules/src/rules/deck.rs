//! Cards as data: a name, a number of copies, and an effect with its parameters.

use serde::{Deserialize, Serialize};

use super::Effect;

/// One kind of card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
}

impl CardRules {
    /// The most copies that a deck can have of one card.
    pub const MAX_COPIES: u8 = 20;
    /// The most letters in a card's id.
    pub const MAX_ID: usize = 32;

    /// A card with the game's own name and text for its effect.
    pub fn new(id: impl Into<String>, copies: u8, effect: Effect) -> Self {
        Self { id: id.into(), name: None, text: None, copies, effect }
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
