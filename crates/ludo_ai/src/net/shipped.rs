//! The networks that come with the game, each learned on one shipped rule set, and which of them suits other rules.

use std::sync::{LazyLock, OnceLock};

use ludo_rules::{Effect, Options, Recipe, RuleOption, RuleSet};

use super::Network;

/// A network, and the rule set that it has learned.
struct ShippedNetwork {
    name: &'static str,
    learned: RuleSet,
    /// A browser has none, since it fetches only the networks that it needs.
    built_in: Option<&'static [u8]>,
    network: OnceLock<Network>,
}

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, cfg_select! {
            target_family = "wasm" => { None }
            _ => { Some(include_bytes!(concat!("../../../../assets/nets/", $name, ".net")).as_slice()) }
        })),*]
    };
}

static SHIPPED: LazyLock<Vec<ShippedNetwork>> = LazyLock::new(|| {
    let shipped = |(name, built_in)| {
        let learned = RuleSet::shipped(name).expect("each network is of a shipped rule set");
        ShippedNetwork { name, learned, built_in, network: OnceLock::new() }
    };
    let plain = files!("classic", "quick", "blocks", "indian", "norwegian", "danish");
    let of_the_world = files!("german", "teams", "parchis", "american", "two-dice");
    let with_cards = files!("extreme", "extreme-short", "extreme-party", "mischief");
    plain.into_iter().chain(of_the_world).chain(with_cards).map(shipped).collect()
});

/// A shipped network that is not built in. Until it is supplied, nothing may search or coach under its rules.
pub struct MissingNetwork(&'static ShippedNetwork);

impl MissingNetwork {
    /// The one that `rules` need, unless it is there.
    pub fn of(rules: &RuleSet) -> Option<Self> {
        let shipped = &SHIPPED[nearest(rules).0];
        (shipped.built_in.is_none() && shipped.network.get().is_none()).then_some(Self(shipped))
    }

    /// Its file in the project.
    pub fn path(&self) -> String {
        format!("assets/nets/{}.net", self.0.name)
    }

    /// Reads it from that file's `bytes`, and tells whether they were a network.
    pub fn supply(self, bytes: &[u8]) -> bool {
        Network::from_bytes(bytes).map(|network| _ = self.0.network.set(network)).is_some()
    }
}

/// How much a difference adds to the [`distance`], where one option adds 1. Having cards or not matters more than all
/// options together.
const CARDS_OR_NOT: usize = 100;
/// Partners, a second die, another board, or a deck that is mostly composed.
const OTHER_KIND: usize = 10;
/// Each piece more or less that is needed to finish.
const OTHER_FINISH: usize = 4;

/// The shipped network that suits a rule set best.
#[derive(Clone, Copy)]
pub(crate) struct NetworkChoice<'a> {
    pub network: &'a Network,
    /// Whether it learned this very game.
    pub is_exact: bool,
    /// Whether that game is classic Ludo, which is the first that is shipped.
    pub is_classic: bool,
}

impl NetworkChoice<'_> {
    pub fn of(rules: &RuleSet) -> Self {
        let (index, is_exact) = nearest(rules);
        let ShippedNetwork { built_in, network, .. } = &SHIPPED[index];
        let read = || {
            let bytes = built_in.expect("a network that is not built in is supplied before it is used");
            Network::from_bytes(bytes).expect("the shipped networks are well formed")
        };
        Self { network: network.get_or_init(read), is_exact, is_classic: is_exact && index == 0 }
    }
}

/// The index of the network that suits `rules` best, and whether it learned this very game. Rule sets are compared by
/// what they say, never by name.
fn nearest(rules: &RuleSet) -> (usize, bool) {
    if let Some(index) = SHIPPED.iter().position(|shipped| is_same_game(&shipped.learned, rules)) {
        return (index, true);
    }
    let distances = SHIPPED.iter().map(|shipped| distance(&shipped.learned, rules));
    let (distance, index) = distances.zip(0..).min().expect("some are shipped");
    (index, distance == 0)
}

/// Whether two rule sets differ in nothing but their words and pictures, and in which of two strangers an entry
/// captures. A network is not told who came last, so it learns the same under both rules.
pub(super) fn is_same_game(one: &RuleSet, other: &RuleSet) -> bool {
    let learned = |rules: &RuleSet| Options { entry_captures_last: false, ..rules.options().clone() };
    (one.options() == other.options() || learned(one) == learned(other)) && deck(one).eq(deck(other))
}

/// How much two games differ up to their first winner.
fn distance(one: &RuleSet, other: &RuleSet) -> usize {
    let differs = |&&option: &&RuleOption| {
        option != RuleOption::PlayOn && option.get(one.options()) != option.get(other.options())
    };
    let finish = |rules: &RuleSet| rules.options().pieces_to_finish;
    let kind = |rules: &RuleSet| {
        let composes = 2 * deck(rules).filter(|(_, recipe, _)| recipe.is_some()).count() > deck(rules).count();
        [rules.options().teams.into(), rules.options().dice, rules.board().section_length(), composes.into()]
    };
    RuleOption::ALL.iter().filter(differs).count()
        + OTHER_KIND * kind(one).into_iter().zip(kind(other)).filter(|(one, other)| one != other).count()
        + OTHER_FINISH * usize::from(finish(one).abs_diff(finish(other)))
        + CARDS_OR_NOT * usize::from(one.has_cards() != other.has_cards())
        + usize::from(!deck(one).eq(deck(other)))
}

fn deck(rules: &RuleSet) -> impl Iterator<Item = (Effect, Option<&Recipe>, u8)> {
    let cards = rules.deck();
    cards.kinds().map(move |card| (rules.effect(card), rules.card(card).recipe.as_ref(), cards.count(card)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trained_set_has_a_network_of_its_own_and_a_mod_borrows_that_of_its_base() {
        for name in crate::Training::SHIPPED.iter().map(|plan| plan.rules) {
            let changed = RuleSet::parse(&format!("(base: {name:?}, tries: 9)")).unwrap();
            let own = NetworkChoice::of(&RuleSet::shipped(name).unwrap());
            let borrowed = NetworkChoice::of(&changed);
            assert!(own.is_exact && !borrowed.is_exact && std::ptr::eq(own.network, borrowed.network), "{name}");
        }
    }
}
