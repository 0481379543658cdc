//! The pieces as a screen shows them, which is behind the game by the news that is yet to come.

use std::cmp::Reverse;

use ludo_look::art::Mood;
use ludo_rules::{
    Cause, Colour, ColourSet, Event, PerColour, Piece, Place, Route, RuleSet, Square, Subject, Table, Traps,
};
use ludo_table::Seen;

/// Names one piece for as long as it is on screen. The engine's pieces have no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PawnId {
    /// Whose it is.
    pub colour: Colour,
    /// Which of that colour's it is, from 0.
    pub number: usize,
}

/// One piece, as far as the game has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownPiece {
    /// Its name.
    pub id: PawnId,
    /// Its place, and for how long it is stuck.
    pub piece: Piece,
    /// Why it must go home, from when it is hit until it leaves.
    pub struck: Option<Cause>,
    /// Where it came from, while its move waits for answers.
    pub pending_from: Option<Place>,
    /// The later it came to its place, the higher.
    pub(crate) arrival: u32,
}

/// The board after the news so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shown {
    pieces: Vec<ShownPiece>,
    arrivals: u32,
    preferred: Option<PawnId>,
    /// How each colour's pieces feel about the last capture or goal, until their next turn.
    pub(crate) moods: PerColour<Mood>,
    /// The bomb whose fuse is burning: whose it is, where, and its reach.
    pub(crate) bomb: Option<(Colour, Place, u8)>,
    pub(crate) shields: PerColour<Option<Place>>,
    pub(crate) skips: PerColour<u8>,
    pub(crate) coins: PerColour<u8>,
    pub(crate) traps: Traps,
    pub(crate) monster: Option<Square>,
    pub(crate) shut_lanes: ColourSet,
}

impl ShownPiece {
    pub(crate) fn is_on(&self, colour: Colour, place: Place) -> bool {
        self.id.colour == colour && self.piece.place == place
    }

    /// Whether it has been knocked over. One that is arrested stands upright in its cage.
    pub(crate) fn is_toppled(&self) -> bool {
        self.struck.is_some_and(|cause| cause != Cause::Arrested)
    }
}

impl Shown {
    /// A board that shows `table` at once.
    pub fn new(rules: &RuleSet, table: &Table) -> Self {
        let mut shown = Self::default();
        for colour in table.seats().iter() {
            for (number, piece) in table.pieces(colour).iter().enumerate() {
                let id = PawnId { colour, number };
                shown.pieces.push(ShownPiece { id, piece, struck: None, pending_from: None, arrival: 0 });
            }
        }
        shown.agree_with(rules, table);
        shown
    }

    /// Every piece, by colour and number.
    pub fn pieces(&self) -> &[ShownPiece] {
        &self.pieces
    }

    /// Of equal pieces on one place, `id` is the one that moves next: it is the one that the player points at.
    pub fn prefer(&mut self, id: PawnId) {
        self.preferred = Some(id);
    }

    /// The piece that was last given to [`Shown::prefer`].
    pub fn preferred(&self) -> Option<PawnId> {
        self.preferred
    }

    /// Shows `event`. Gives the pieces that it moves or hits, as they were before it.
    pub fn follow(&mut self, event: Event) -> Vec<ShownPiece> {
        self.follow_players(event);
        match event {
            Event::ThrowAnnounced { route: Some(route), count, .. } => self.send(route, count, Some(route.from)),
            Event::Moved { route, .. } if self.confirm_pending_move(route) => Vec::new(),
            Event::Moved { route, count } => self.send(route, count, None),
            Event::ThrowCancelled { .. } => self.take_back_pending_move(),
            Event::Hit { colour, place, count, cause, .. } => {
                let is_standing = |shown: &ShownPiece| shown.is_on(colour, place) && shown.struck.is_none();
                self.change(is_standing, count, |shown| shown.struck = Some(cause))
            }
            Event::SentHome { colour, from, to, count } => self.relocate(colour, [from, to], count, None),
            Event::Cupped { colour, place, turns } => {
                self.change(|shown| shown.is_on(colour, place), 1, |shown| shown.piece.stuck = turns)
            }
            _ => Vec::new(),
        }
    }

    /// Once all news has come, takes the game's word for what changes with no event: cups and shields wear off.
    pub fn catch_up(&mut self, seen: &Seen) {
        if seen.showing.is_up_to_date {
            self.agree_with(&seen.rules, &seen.table);
        }
    }

    fn follow_players(&mut self, event: Event) {
        self.bomb = None;
        match event {
            Event::Exploded { colour, place, reach } => self.bomb = Some((colour, place, reach)),
            Event::Shielded { colour, place, .. } => self.shields[colour] = Some(place),
            Event::MustSkip { colour } => self.skips[colour] = self.skips[colour].saturating_add(1),
            Event::TurnSkipped { colour } => self.skips[colour] = self.skips[colour].saturating_sub(1),
            Event::CoinsChanged { colour, after, .. } => self.coins[colour] = after,
            Event::TrapLeft { trap, .. } => self.traps.add(trap),
            Event::TrapSprung { trap, stays: false, .. } => self.traps.remove(trap.square),
            Event::MonsterMoved { to, .. } => self.monster = Some(to),
            Event::TurnBegan { colour } => self.moods[colour] = Mood::Calm,
            Event::Hit { colour, by, cause, .. } => {
                self.moods[by] = Mood::Gloat;
                self.moods[colour] = Mood::Sad;
                if cause == Cause::Captured {
                    self.shut_lanes = self.shut_lanes.without(by);
                }
            }
            Event::Moved { route, .. } => {
                if self.shields[route.colour] == Some(route.from) {
                    self.shields[route.colour] = Some(route.to);
                }
                if route.board.has_arrived(route.to) {
                    self.moods[route.colour] = Mood::Happy;
                }
            }
            _ => {}
        }
    }

    fn send(&mut self, route: Route, count: u8, pending_from: Option<Place>) -> Vec<ShownPiece> {
        self.relocate(route.colour, [route.from, route.to], count, pending_from)
    }

    fn relocate(
        &mut self,
        colour: Colour,
        [from, to]: [Place; 2],
        count: u8,
        pending_from: Option<Place>,
    ) -> Vec<ShownPiece> {
        self.arrivals += 1;
        let arrival = self.arrivals;
        let arrive = |shown: &mut ShownPiece| {
            *shown =
                ShownPiece { piece: Piece { place: to, ..shown.piece }, struck: None, pending_from, arrival, ..*shown };
        };
        self.change(|shown| shown.is_on(colour, from), count, arrive)
    }

    /// Tells whether `route` has been shown already, while it waited for answers.
    fn confirm_pending_move(&mut self, route: Route) -> bool {
        let has_come =
            |shown: &ShownPiece| shown.is_on(route.colour, route.to) && shown.pending_from == Some(route.from);
        !self.change(has_come, u8::MAX, |shown| shown.pending_from = None).is_empty()
    }

    fn take_back_pending_move(&mut self) -> Vec<ShownPiece> {
        let go_back = |shown: &mut ShownPiece| {
            if let Some(from) = shown.pending_from.take() {
                shown.piece.place = from;
            }
        };
        self.change(|shown| shown.pending_from.is_some(), u8::MAX, go_back)
    }

    /// Edits `count` of the pieces that `is_meant`, those first that a player would expect. Gives them as they were.
    fn change(
        &mut self,
        is_meant: impl Fn(&ShownPiece) -> bool,
        count: u8,
        edit: impl Fn(&mut ShownPiece),
    ) -> Vec<ShownPiece> {
        let preferred = self.preferred;
        let mut meant: Vec<_> = self.pieces.iter_mut().filter(|shown| is_meant(shown)).collect();
        meant.sort_by_key(|shown| {
            (shown.struck.is_none(), shown.piece.stuck, preferred != Some(shown.id), Reverse(shown.arrival))
        });
        meant.truncate(count.into());
        let before = meant.iter().map(|shown| **shown).collect();
        meant.into_iter().for_each(edit);
        before
    }

    fn agree_with(&mut self, rules: &RuleSet, table: &Table) {
        self.shields = PerColour::from_fn(|colour| table.shield(colour).map(|shield| shield.place));
        self.skips = PerColour::from_fn(|colour| table.skips(colour));
        self.coins = PerColour::from_fn(|colour| table.coins(colour));
        self.traps = table.traps();
        self.monster = table.monster();
        self.shut_lanes = table.seats().iter().filter(|&colour| !table.is_lane_open(rules, colour)).collect();
        for colour in table.seats().iter() {
            self.agree_on_pieces(colour, wanted_pieces(table, colour));
        }
    }

    /// Gives each of `wanted` to the piece of `colour` that is most like it, so that as few as possible jump.
    fn agree_on_pieces(&mut self, colour: Colour, mut wanted: Vec<WantedPiece>) {
        let likenesses: [fn(&ShownPiece, &WantedPiece) -> bool; 4] = [
            |shown, wanted| shown.piece == wanted.piece && wanted.has_role_of(shown),
            |shown, wanted| shown.piece.place == wanted.piece.place && wanted.has_role_of(shown),
            |shown, wanted| shown.piece.place == wanted.piece.place,
            |_, _| true,
        ];
        let mut unmatched: Vec<_> = self.pieces.iter_mut().filter(|shown| shown.id.colour == colour).collect();
        for is_like in likenesses {
            unmatched.retain_mut(|shown| {
                let Some(index) = wanted.iter().position(|wanted| is_like(shown, wanted)) else { return true };
                let WantedPiece { piece, pending_from, is_struck } = wanted.remove(index);
                let struck = is_struck.then(|| shown.struck.unwrap_or(Cause::Captured));
                **shown = ShownPiece { piece, pending_from, struck, ..**shown };
                false
            });
        }
    }
}

/// A piece as it must be shown when no news is left.
struct WantedPiece {
    piece: Piece,
    pending_from: Option<Place>,
    is_struck: bool,
}

impl WantedPiece {
    fn has_role_of(&self, shown: &ShownPiece) -> bool {
        self.pending_from == shown.pending_from && self.is_struck == shown.struck.is_some()
    }
}

fn wanted_pieces(table: &Table, colour: Colour) -> Vec<WantedPiece> {
    let plain = |piece| WantedPiece { piece, pending_from: None, is_struck: false };
    let mut wanted: Vec<_> = table.pieces(colour).iter().map(plain).collect();
    for (_, victim) in table.victims().filter(|&(owner, _)| owner == colour) {
        if let Some(hit) = wanted.iter_mut().find(|wanted| wanted.piece == victim && !wanted.is_struck) {
            hit.is_struck = true;
        }
    }
    // A move that waits for answers has been shown already, so its pieces stand at its end.
    if let Some(Subject::Throw(Some(pending))) = table.round().map(|round| round.subject)
        && colour == table.mover()
    {
        let movers = wanted.iter_mut().filter(|wanted| wanted.piece == Piece::free(pending.from));
        for mover in movers.take(if pending.all { usize::MAX } else { 1 }) {
            mover.piece.place = pending.to;
            mover.pending_from = Some(pending.from);
        }
    }
    wanted
}
