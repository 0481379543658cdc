//! What happens when an action is applied.

use serde::{Deserialize, Serialize};

use crate::{
    Card, Cards, Colour, ColourSet, Direction, Face, Obstacle, Place, Play, Ranking, Route, RuleSet, Square, Trade,
    Trap,
};

/// Something that happened. `colour` is always the player that it happened to, or who did it. Where
/// an event has a place, it is the colour of the pieces, which in teams may be the partner's of the player.
///
/// A `card` that is an `Option` is secret from some: see [`Event::seen_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each variant's doc tells what its fields are")]
pub enum Event {
    /// `colour` rolled `face` for who starts.
    OpeningRolled { colour: Colour, face: Face },
    /// These colours tied for the highest opening roll, and roll again.
    OpeningTied { colours: ColourSet },
    /// `colour` won the opening roll.
    Starts { colour: Colour },
    /// `colour` was dealt `card`.
    Dealt { colour: Colour, card: Option<Card> },
    /// `colour`'s turn began.
    TurnBegan { colour: Colour },
    /// `colour` threw `face`.
    Rolled { colour: Colour, face: Face, direction: Direction },
    /// A card or a step turned `colour`'s die to `face`.
    DieTurned { colour: Colour, face: Face },
    /// `colour`'s throw waits for answers. It would move `count` pieces along `route`, if it has one.
    ThrowAnnounced { colour: Colour, route: Option<Route>, count: u8 },
    /// An ace of `by` cancelled `colour`'s throw.
    ThrowCancelled { colour: Colour, by: Colour },
    /// `colour` could not use `face`. The piece that came nearest to moving met `obstacle`.
    RollLost { colour: Colour, face: Face, obstacle: Obstacle },
    /// `colour` threw a third 6 in a row.
    ThirdSix { colour: Colour },
    /// `count` pieces travelled along `route`.
    Moved { route: Route, count: u8 },
    /// `count` pieces of `colour` on `place` must go home, by the doing of `by`.
    Hit { colour: Colour, place: Place, count: u8, by: Colour, cause: Cause },
    /// `count` pieces of `colour` that were hit went home.
    SentHome { colour: Colour, from: Place, to: Place, count: u8 },
    /// `colour` has one more throw.
    ThrowEarned { colour: Colour, bonus: Bonus },
    /// `colour` played a card, which waits for answers.
    CardAnnounced { colour: Colour, play: Play },
    /// `colour` answered with `card`, a king or an ace.
    Answered { colour: Colour, card: Card },
    /// The answers to `colour`'s card are over, and it `stands` or is cancelled.
    CardSettled { colour: Colour, play: Play, stands: bool },
    /// `colour`'s bomb went off on `place`, and reached `reach` cells each way.
    Exploded { colour: Colour, place: Place, reach: u8 },
    /// A suction cup holds `colour`'s piece on `place`, with `turns` as its count.
    Cupped { colour: Colour, place: Place, turns: u8 },
    /// `colour` gave up cards for a draw.
    Traded { colour: Colour, trade: Trade },
    /// The discard pile became the deck.
    Reshuffled,
    /// `colour` is drawing `card`, and waits for answers.
    DrawAnnounced { colour: Colour, card: Option<Card> },
    /// An ace of `by` sent the `card` that `colour` was drawing to the discard pile.
    DrawCancelled { colour: Colour, card: Card, by: Colour },
    /// `colour` took the drawn `card` into the hand.
    Drew { colour: Colour, card: Option<Card> },
    /// `colour` stole `card` from `victim`.
    Stole { colour: Colour, victim: Colour, card: Option<Card> },
    /// `victim` had nothing left for `colour` to steal.
    NothingToSteal { colour: Colour, victim: Colour },
    /// `colour` held too many queens, and discarded `cards`.
    HandLost { colour: Colour, cards: Cards },
    /// `colour` finished, as number `place` from 1.
    Finished { colour: Colour, place: u8 },
    /// The game ended.
    GameOver { ranking: Ranking },
    /// `colour` threw two dice.
    RolledTwo { colour: Colour, faces: [Face; 2], direction: Direction },
    /// `colour` could use neither of two dice. The piece that came nearest to moving met `obstacle`.
    BothLost { colour: Colour, faces: [Face; 2], obstacle: Obstacle },
    /// `colour`'s double also gives its two undersides, each of which shows `face`.
    UndersidesGiven { colour: Colour, face: Face },
    /// A capture or the goal, as `bonus` tells, gave `colour` a move of `steps`.
    StepsOwed { colour: Colour, steps: u8, bonus: Bonus },
    /// No piece of `colour` could take the move of `steps`. The one that came nearest met `obstacle`.
    StepsLost { colour: Colour, steps: u8, obstacle: Obstacle },
    /// A piece of `colour` landed on `place`, whose steps are now done.
    SquareFired { colour: Colour, place: Place },
    /// `colour`'s pieces on `place` have a shield for so many `turns`.
    Shielded { colour: Colour, place: Place, turns: u8 },
    /// A shield kept `colour`'s pieces on `place` from going home.
    ShieldHeld { colour: Colour, place: Place },
    /// `colour` will lose a turn.
    MustSkip { colour: Colour },
    /// `colour`'s turn was skipped.
    TurnSkipped { colour: Colour },
    /// Every player's hand went to the next, by the doing of `colour`.
    HandsPassed { colour: Colour },
    /// `colour` gave up `card`, as a step asked.
    Discarded { colour: Colour, card: Card },
    /// `colour` does the steps of the one of the rule set's [events](crate::Options::events) that has this `index`.
    EventFired { colour: Colour, index: u8 },
    /// `colour` has the turn for the length of an event, or has its own turn back after one.
    TurnHandedTo { colour: Colour },
    /// `colour` had so many coins `before`, and has so many `after`, by the doing of `by`.
    CoinsChanged { colour: Colour, before: u8, after: u8, by: Colour },
    /// `colour` left `trap` on the track.
    TrapLeft { colour: Colour, trap: Trap },
    /// A piece of `colour` landed on `trap`, whose steps are now done. It is gone, unless it `stays`.
    TrapSprung { colour: Colour, trap: Trap, stays: bool },
    /// `colour`'s next throw moves so many `squares` further, or less far if they are negative, by the doing of `by`.
    Boosted { colour: Colour, squares: i8, by: Colour },
    /// The die of a step is put away, and `colour`'s throw of `face`, which is yet to be moved, is shown again.
    ThrowShown { colour: Colour, face: Face },
    /// The monster went along the track.
    MonsterMoved { from: Square, to: Square },
    /// The round with this `number` began, under rules that count them. The first is not told.
    RoundBegan { number: u16 },
    /// The last round is over.
    RoundsEnded,
}

/// Why pieces must go home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    /// Another colour landed on them, or hopped over them.
    Captured,
    /// They landed on pieces that are protected.
    Repelled,
    /// A bomb reached them.
    Bombed,
    /// They were arrested.
    Arrested,
    /// Their owner threw a third 6.
    Punished,
    /// A step sent them.
    Banished,
}

/// What earned one more throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Bonus {
    /// A 6.
    Six,
    /// A double, where any counts as a 6.
    Double,
    /// A capture.
    Capture,
    /// A piece reaching the goal.
    Goal,
    /// Having no piece out, and tries left.
    Try,
    /// A card, a square or an event.
    Card,
}

impl Event {
    /// The event as `viewer` may know it; as the whole table may, for `None`.
    #[must_use]
    pub fn seen_by(mut self, rules: &RuleSet, viewer: Option<Colour>) -> Self {
        let (card, insiders) = match &mut self {
            Self::Dealt { colour, card } | Self::DrawAnnounced { colour, card } | Self::Drew { colour, card } => {
                (card, [*colour; 2])
            }
            Self::Stole { colour, victim, card } => (card, [*colour, *victim]),
            // There is no `_` arm, so that whoever adds an event must decide whether it is public.
            Self::OpeningRolled { .. }
            | Self::OpeningTied { .. }
            | Self::Starts { .. }
            | Self::TurnBegan { .. }
            | Self::Rolled { .. }
            | Self::DieTurned { .. }
            | Self::ThrowAnnounced { .. }
            | Self::ThrowCancelled { .. }
            | Self::RollLost { .. }
            | Self::ThirdSix { .. }
            | Self::Moved { .. }
            | Self::Hit { .. }
            | Self::SentHome { .. }
            | Self::ThrowEarned { .. }
            | Self::CardAnnounced { .. }
            | Self::Answered { .. }
            | Self::CardSettled { .. }
            | Self::Exploded { .. }
            | Self::Cupped { .. }
            | Self::Traded { .. }
            | Self::Reshuffled
            | Self::DrawCancelled { .. }
            | Self::NothingToSteal { .. }
            | Self::HandLost { .. }
            | Self::Finished { .. }
            | Self::RolledTwo { .. }
            | Self::BothLost { .. }
            | Self::UndersidesGiven { .. }
            | Self::StepsOwed { .. }
            | Self::StepsLost { .. }
            | Self::SquareFired { .. }
            | Self::Shielded { .. }
            | Self::ShieldHeld { .. }
            | Self::MustSkip { .. }
            | Self::TurnSkipped { .. }
            | Self::HandsPassed { .. }
            | Self::Discarded { .. }
            | Self::EventFired { .. }
            | Self::TurnHandedTo { .. }
            | Self::CoinsChanged { .. }
            | Self::TrapLeft { .. }
            | Self::Boosted { .. }
            | Self::ThrowShown { .. }
            | Self::MonsterMoved { .. }
            | Self::TrapSprung { .. }
            | Self::RoundBegan { .. }
            | Self::RoundsEnded
            | Self::GameOver { .. } => return self,
        };
        if !viewer.is_some_and(|viewer| insiders.contains(&viewer)) {
            *card = card.filter(|&card| rules.is_face_up(card));
        }
        self
    }
}

/// Listens to events. `()` ignores them at no cost, and a `Vec` collects them.
pub trait EventSink {
    /// Whether anybody listens, so that events which take work to describe can be left out.
    const LISTENS: bool = true;

    /// Takes the next event.
    fn emit(&mut self, event: Event);
}

impl EventSink for () {
    const LISTENS: bool = false;

    fn emit(&mut self, _: Event) {}
}

impl EventSink for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
