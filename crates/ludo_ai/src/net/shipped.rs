//! The networks that are built in, each learned on one shipped rule set, and which of them suits other rules.

use std::sync::LazyLock;

use ludo_rules::{Effect, OptionSpec, RuleSet};

use super::Network;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../../../assets/nets/", $name, ".net")).as_slice())),*]
    };
}

static SHIPPED: LazyLock<[(RuleSet, Network); 8]> = LazyLock::new(|| {
    files!("classic", "quick", "blocks", "indian", "norwegian", "danish", "extreme", "extreme-short").map(
        |(name, bytes)| {
            let rules = RuleSet::shipped(name).expect("each network is of a shipped rule set");
            (rules, Network::from_bytes(bytes).expect("the shipped networks are well formed"))
        },
    )
});

/// Having cards or not changes a game more than all options together.
const CARDS_OR_NOT: usize = 100;
/// What the race is for changes the worth of every piece.
const OTHER_FINISH: usize = 4;

/// The shipped network that suits a rule set best.
#[derive(Clone, Copy)]
pub(crate) struct Fit<'a> {
    pub network: &'a Network,
    /// Whether it learned this very game.
    pub is_exact: bool,
}

impl Fit<'_> {
    /// None if no network can judge `rules`. Rule sets are compared by what they say, never by name.
    pub fn of(rules: &RuleSet) -> Option<Self> {
        if !Network::can_judge(rules) {
            return None;
        }
        let is_same = |learned: &RuleSet| learned.options() == rules.options() && deck(learned).eq(deck(rules));
        if let Some((_, network)) = SHIPPED.iter().find(|(learned, _)| is_same(learned)) {
            return Some(Self { network, is_exact: true });
        }
        let distances = SHIPPED.iter().map(|(learned, network)| (distance(learned, rules), network));
        let (distance, network) = distances.min_by_key(|&(distance, _)| distance)?;
        Some(Self { network, is_exact: distance == 0 })
    }
}

/// How much two games differ up to their first winner.
fn distance(one: &RuleSet, other: &RuleSet) -> usize {
    let differs = |spec: &&OptionSpec| spec.key != "play_on" && spec.get(one.options()) != spec.get(other.options());
    let finish = |rules: &RuleSet| rules.options().pieces_to_finish;
    OptionSpec::ALL.iter().filter(differs).count()
        + OTHER_FINISH * usize::from(finish(one).abs_diff(finish(other)))
        + CARDS_OR_NOT * usize::from(one.has_cards() != other.has_cards())
        + usize::from(!deck(one).eq(deck(other)))
}

fn deck(rules: &RuleSet) -> impl Iterator<Item = (Effect, u8)> {
    let cards = rules.deck();
    cards.kinds().map(move |card| (rules.effect(card), cards.count(card)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_party_game_is_played_with_the_short_games_network() {
        let [party, short] =
            ["extreme-party", "extreme-short"].map(|name| Fit::of(&RuleSet::shipped(name).unwrap()).unwrap());
        assert!(std::ptr::eq(party.network, short.network) && !party.is_exact);
    }
}
