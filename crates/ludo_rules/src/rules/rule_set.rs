//! Rules as written, and rules that are fit to play.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    CardRules, Effect, Options, Problems, Role, RuleError, RuleFile, Step, Timing, Translations, Trigger,
    square_safety::{SquareSafety, TrackSafety},
    validate,
};
use crate::{Board, Card, Cards, Colour, Condition, Place, Square, game::RouteCache};

/// A rule set in full, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// The name that players see.
    pub name: String,
    /// A line about it.
    pub about: String,
    /// Who made it. A set that is based on it does not inherit this.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// What its author calls this version of it, such as `1.2`. That is not inherited either.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub mod_version: String,
    /// Its options.
    pub options: Options,
    /// Its kinds of card. One with no copies is not in the deck.
    pub cards: Vec<CardRules>,
    /// The file beside the rule file that has the theme which it is played in, if not the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// Its name in other languages.
    #[serde(skip_serializing_if = "Translations::is_empty")]
    pub names: Translations,
    /// The line about it in other languages.
    #[serde(skip_serializing_if = "Translations::is_empty")]
    pub abouts: Translations,
}

impl Rules {
    /// The most letters in the name of a rule set or a card.
    pub const MAX_NAME: usize = 80;
    /// The most letters in the line about a rule set, or on a card.
    pub const MAX_TEXT: usize = 400;

    /// The card with this id, or else the [standard](CardRules::standard) one with no copies.
    pub fn card(&self, id: &str) -> Option<CardRules> {
        let listed = self.cards.iter().find(|card| card.id == id).cloned();
        listed.or_else(|| CardRules::standard().find(|card| card.id == id))
    }

    /// Puts `card` in place of the one with its id, or adds it in card order.
    pub fn set_card(&mut self, card: CardRules) {
        self.cards.retain(|other| other.id != card.id);
        self.cards.push(card);
        self.cards.sort_by_cached_key(CardRules::sort_key);
    }

    /// Whether `name` can only mean a file in one folder, on every system: it is no path, and is not hidden.
    pub fn is_file_name(name: &str) -> bool {
        let is_plain = |letter: char| !letter.is_control() && !r#"/\:*?"<>|"#.contains(letter);
        let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
        let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
        let is_device = ["con", "prn", "aux", "nul"].contains(&stem.as_str())
            || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric));
        (1..=200).contains(&name.len())
            && name.chars().all(is_plain)
            && !name.starts_with(['.', '~', ' '])
            && !name.ends_with(['.', ' '])
            && !is_device
    }

    /// The steps of all its squares and events, and of the cards in its deck.
    fn all_steps(&self) -> impl Iterator<Item = Step> {
        let of_cards = self.cards.iter().filter(|card| card.copies > 0).flat_map(CardRules::steps);
        let of_squares = self.options.squares.iter().flat_map(|(_, steps)| steps);
        let of_events = self.options.events.iter().flat_map(|event| &event.steps);
        of_cards.chain(of_squares).chain(of_events).copied()
    }

    /// Whether any step handles coins.
    pub(super) fn has_coins(&self) -> bool {
        self.all_steps().any(Step::handles_coins)
    }

    /// How many cards the deck has.
    pub(super) fn deck_size(&self) -> usize {
        self.cards.iter().map(|card| usize::from(card.copies)).sum()
    }
}

/// Rules that are fit to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    rules: Rules,
    in_force: Options,
    /// The kinds that have copies, as they are played on this board, indexed by [`Card`].
    kinds: Vec<CardRules>,
    deck: Cards,
    face_up: Cards,
    non_answers: Cards,
    has_aces: bool,
    has_duties: bool,
    has_several_moves: bool,
    has_steps: bool,
    has_events: bool,
    has_coins: bool,
    has_monster: bool,
    counts_rounds: bool,
    track_safety: TrackSafety,
    pub(crate) route_cache: RouteCache,
}

impl RuleSet {
    /// Checks `rules`, and tells all that is wrong with them if they are not fit to play.
    pub fn new(rules: Rules) -> Result<Self, Problems> {
        validate::check(&rules)?;
        let mut kinds: Vec<_> = rules.cards.iter().filter(|kind| kind.copies > 0).cloned().collect();
        kinds.sort_by_cached_key(CardRules::sort_key);
        kinds.iter_mut().for_each(|kind| kind.effect = kind.effect.on(rules.options.board));
        let copies = |(index, kind): (usize, &CardRules)| std::iter::repeat_n(Card(index as u8), kind.copies.into());
        let deck: Cards = kinds.iter().enumerate().flat_map(copies).collect();
        let face_up = deck.iter().filter(|card| kinds[card.index()].effect.role() == Role::Burden).collect();
        let non_answers = deck.iter().filter(|card| kinds[card.index()].effect.timing() != Timing::Answer).collect();
        let has_aces = kinds.iter().any(|kind| kind.effect.role() == Role::Ace);
        let in_force = rules.options.in_force();
        let route_cache = RouteCache::default();
        let track_safety = TrackSafety::of(&in_force);
        let Options { dice, must_clear_start, must_enter, must_open_block, must_capture, .. } = in_force;
        let has_duties = dice > 1 || must_clear_start || must_enter || must_open_block || must_capture;
        let has_several_moves = in_force.has_several_moves();
        let triggers: Vec<_> = triggers(&in_force, &kinds).collect();
        let has_steps = rules.all_steps().next().is_some();
        let uncached = Self {
            has_steps,
            has_events: !triggers.is_empty(),
            has_coins: rules.has_coins(),
            has_monster: triggers.contains(&Trigger::Caught) || rules.all_steps().any(|step| step.verb.moves_monster()),
            counts_rounds: in_force.rounds > 0
                || triggers.iter().any(|trigger| matches!(trigger, Trigger::Round(_)))
                || rules.all_steps().any(|step| matches!(step.only_if, Some(Condition::FromRound(_)))),
            in_force,
            rules,
            kinds,
            deck,
            face_up,
            non_answers,
            has_aces,
            has_duties,
            has_several_moves,
            track_safety,
            route_cache,
        };
        Ok(Self { route_cache: RouteCache::of(&uncached), ..uncached })
    }

    /// Classic Ludo.
    pub fn classic() -> Self {
        Self::shipped("classic").expect("classic is shipped")
    }

    /// The shipped rule set of this name, in any letter case.
    pub fn shipped(name: &str) -> Option<Self> {
        RuleFile::shipped(name)?.load(&()).ok()
    }

    /// Every shipped rule set with its name. They are read once.
    pub fn all_shipped() -> &'static [(&'static str, Self)] {
        static ALL: LazyLock<Vec<(&str, RuleSet)>> = LazyLock::new(|| {
            RuleSet::shipped_names().filter_map(|name| Some((name, RuleSet::shipped(name)?))).collect()
        });
        &ALL
    }

    /// The names of the shipped rule sets, in the order in which to offer them.
    pub fn shipped_names() -> impl Iterator<Item = &'static str> + Clone {
        RuleFile::shipped_names()
    }

    /// The rule set that the text of a rule file describes. Its base, if any, is a shipped one.
    ///
    /// ```
    /// # use ludo_rules::RuleSet;
    /// let rules = RuleSet::parse(r#"(base: "extreme", hand_limit: 7, cards: {"bomb": (copies: 8)})"#)?;
    /// assert_eq!((rules.options().hand_limit, rules.deck().len()), (7, 58));
    /// # Ok::<(), ludo_rules::RuleError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, RuleError> {
        RuleFile::new("<rules>", "", text).load(&())
    }

    /// The same rules, with no more than so many `pieces` each, and at least one.
    #[must_use]
    pub fn with_at_most(&self, pieces: u8) -> Self {
        if pieces >= self.in_force.pieces {
            return self.clone();
        }
        let mut rules = self.rules.clone();
        rules.options.pieces = pieces.max(1);
        Self::new(rules).expect("fewer pieces make no rules unfit")
    }

    /// The rules as written.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.in_force
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> Board {
        self.in_force.board
    }

    /// How many players the game needs.
    pub fn fewest_players(&self) -> usize {
        if self.in_force.teams { self.board().arms().into() } else { 2 }
    }

    /// Whether the game is played with cards.
    pub fn has_cards(&self) -> bool {
        !self.kinds.is_empty()
    }

    /// Every card of the game.
    pub fn deck(&self) -> Cards {
        self.deck
    }

    /// What `card`, a card of this rule set, is.
    pub fn card(&self, card: Card) -> &CardRules {
        &self.kinds[card.index()]
    }

    /// What `card`, a card of this rule set, does.
    #[inline]
    pub fn effect(&self, card: Card) -> Effect {
        self.card(card).effect
    }

    /// What `card` can be expected to gain if it is kept for a better moment, in squares that one piece moves.
    #[inline]
    pub fn worth(&self, card: Card) -> f32 {
        self.card(card).worth()
    }

    /// Whether it has events, or cards that are played after one.
    #[inline]
    pub fn has_events(&self) -> bool {
        self.has_events
    }

    /// Where the monster begins, if a step or an event speaks of one: halfway from red's start to green's.
    pub fn monster_at_start(&self) -> Option<Square> {
        let board = self.board();
        self.has_monster.then(|| board.ahead(board.start(Colour::Red), board.section_length() / 2))
    }

    /// Whether its players have coins.
    #[inline]
    pub fn has_coins(&self) -> bool {
        self.has_coins
    }

    /// Whether anything hangs on the number of the round.
    #[inline]
    pub fn counts_rounds(&self) -> bool {
        self.counts_rounds
    }

    /// How many coins win the game, if any do.
    pub fn coins_to_win(&self) -> Option<u8> {
        Some(self.in_force.coins_to_win).filter(|&coins| coins > 0 && self.has_coins)
    }

    /// Whether it has composed cards, events, or squares that do things.
    #[inline]
    pub fn has_steps(&self) -> bool {
        self.has_steps
    }

    /// What `square` does to a piece that a throw brings there.
    pub fn steps_on(&self, square: Square) -> &[Step] {
        self.in_force.squares.iter().find(|(other, _)| *other == square).map_or(&[], |(_, steps)| steps)
    }

    /// The steps of all its cards, squares and events.
    pub fn all_steps(&self) -> impl Iterator<Item = Step> {
        self.rules.all_steps()
    }

    /// The card with this word in notation.
    pub fn card_by_id(&self, id: &str) -> Option<Card> {
        self.deck.kinds().find(|&card| self.card(card).id == id)
    }

    /// Whether `card` is held face up, and can be neither traded nor stolen.
    pub fn is_face_up(&self, card: Card) -> bool {
        self.face_up.contains(card)
    }

    /// Those of `cards` that are held face down.
    #[inline]
    pub fn face_down(&self, cards: &Cards) -> Cards {
        cards.minus(&self.face_up)
    }

    /// Where a move of `colour` that ends on `place` jumps on to.
    #[inline]
    pub fn jump(&self, colour: Colour, place: Place) -> Option<Place> {
        let board = self.board();
        let to = self.jump_on_track(place)?;
        Some(if board.has_goal() && place == board.gate(colour).into() { Place::GOAL } else { to })
    }

    /// Where the jump from `place` leads along the track, for a piece that cannot jump from there to its goal.
    #[inline]
    pub(crate) fn jump_on_track(&self, place: Place) -> Option<Place> {
        self.options().jumps.iter().find(|&&(from, _)| place == from.into()).map(|&(_, to)| to.into())
    }

    /// Whether pieces of one colour may stand on `place` together. On a board with no goal they never share a lane
    /// square.
    #[inline]
    pub(crate) fn lets_share(&self, place: Place) -> bool {
        place.is_always_shared() || (self.options().sharing && !self.board().has_arrived(place))
    }

    /// Whether a move that the board allows can be forbidden for the sake of another.
    #[inline]
    pub(crate) fn has_duties(&self) -> bool {
        self.has_duties
    }

    /// Whether one roll can make more than one move.
    #[inline]
    pub fn has_several_moves(&self) -> bool {
        self.has_several_moves
    }

    /// What `square` does for `colour`'s pieces.
    #[inline]
    pub(crate) fn safety(&self, colour: Colour, square: Square) -> SquareSafety {
        self.track_safety.at(colour, square)
    }

    /// The effect of each kind of card in the deck.
    pub(crate) fn effects(&self) -> impl Iterator<Item = Effect> {
        self.kinds.iter().map(|kind| kind.effect)
    }

    /// Those of `cards` that are played as answers.
    #[inline]
    pub(crate) fn answers(&self, cards: &Cards) -> Cards {
        cards.minus(&self.non_answers)
    }

    /// Whether anything can answer a throw or a draw.
    pub(crate) fn has_aces(&self) -> bool {
        self.has_aces
    }

    /// Whether `hand` holds so many queens that it is lost.
    pub(crate) fn has_too_many_queens(&self, hand: &Cards) -> bool {
        let queens = hand.minus(&self.face_down(hand));
        let is_reached = |card| matches!(self.effect(card), Effect::Queen { limit } if queens.len() >= limit.into());
        queens.kinds().any(is_reached)
    }
}

/// What the events of `options` wait for, and the cards of a `deck`.
fn triggers(options: &Options, deck: &[CardRules]) -> impl Iterator<Item = Trigger> {
    let of_card = |card: &CardRules| if let Effect::Triggered { by } = card.effect { Some(by) } else { None };
    options.events.iter().map(|event| event.trigger).chain(deck.iter().filter_map(of_card))
}
