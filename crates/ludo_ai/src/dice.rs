//! All of a game's chance, from one seed.

use ludo_rules::{Action, Cards, Chance, Colour, Decider, Face, Game, PerColour, RuleSet};

/// The dice and the shuffle. Each seat's nth die, the nth draw and the nth theft are separate fixed
/// functions of the seed and n, so no choice of a player changes what anybody will roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dice {
    seed: u64,
    throws: PerColour<u32>,
    draws: u32,
    thefts: u32,
}

/// The stream of each colour's die.
const DICE: PerColour<u64> = PerColour([0, 1, 2, 3, 8, 9]);
const DRAWS: u64 = 4;
const THEFTS: u64 = 5;
const COMPUTERS: u64 = 6;
const GAMES: u64 = 7;

impl Dice {
    /// The dice of a game that has not begun.
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: PerColour::default(), draws: 0, thefts: 0 }
    }

    /// What `chance` gives next. A card is one of `cards`, so there is none if they are empty.
    #[inline]
    pub fn peek(&self, chance: Chance, cards: &Cards) -> Option<Action> {
        let card = |stream, n| cards.iter().nth(below(cards.len(), number(self.seed, stream, n))).map(Action::Card);
        match chance {
            Chance::Die(colour) => Some(Action::Die(self.next_face(colour))),
            Chance::Theft => card(THEFTS, self.thefts),
            Chance::Draw => card(DRAWS, self.draws),
        }
    }

    /// Notes that `chance` has been decided once more.
    #[inline]
    pub fn advance(&mut self, chance: Chance) {
        let count = match chance {
            Chance::Die(colour) => &mut self.throws[colour],
            Chance::Theft => &mut self.thefts,
            Chance::Draw => &mut self.draws,
        };
        *count = count.wrapping_add(1);
    }

    /// Decides for chance, if `game` waits for it.
    #[inline(always)]
    pub fn decide(&mut self, rules: &RuleSet, game: &Game) -> Option<Action> {
        let Decider::Chance(chance) = game.decider() else { return None };
        let action = self.peek(chance, &game.chance_cards(rules));
        self.advance(chance);
        action
    }

    /// Throws `colour`'s die.
    #[inline]
    pub(crate) fn throw(&mut self, colour: Colour) -> Face {
        let face = self.next_face(colour);
        self.advance(Chance::Die(colour));
        face
    }

    #[inline]
    fn next_face(&self, colour: Colour) -> Face {
        let pips = 1 + below(6, number(self.seed, DICE[colour], self.throws[colour]));
        Face::new(pips as u8).expect("it is from 1 to 6")
    }
}

/// The seed for a computer's choice at the `decision`th action of the game with this `seed`.
///
/// It is as secret as `seed`, which can be worked out from it, and with that every die and card to come. A
/// [`Level`](crate::Level) only seeds its own guesses with it. Never show it, or send it to another program.
pub fn computer_seed(seed: u64, decision: u32) -> u64 {
    number(seed, COMPUTERS, decision)
}

/// The seed of the nth game in a series with this `seed`. Series with neighbouring seeds share no games.
pub(crate) fn game_seed(seed: u64, n: u32) -> u64 {
    number(seed, GAMES, n)
}

/// The nth number of a stream. Saved games rely on it never changing.
fn number(seed: u64, stream: u64, n: u32) -> u64 {
    mix(mix(seed) ^ mix(stream << 32 | u64::from(n)))
}

/// The first number of the generator SplitMix64 with this seed.
const fn mix(seed: u64) -> u64 {
    let value = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// Scales `number` to below `bound`. The library's own ranges may change between its releases.
pub(crate) fn below(bound: usize, number: u64) -> usize {
    ((u128::from(number) * bound as u128) >> 64) as usize
}
