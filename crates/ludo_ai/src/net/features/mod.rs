//! What the network is told of a position, from each seat's side.

mod board;
mod finish;
mod hands;
mod inputs;
mod threats;

use ludo_rules::{Colour, ColourSet, Game, PerColour, Phase, Place, Step, Table};

pub(crate) use self::{
    board::Board,
    inputs::{INPUTS, Inputs, RACE_INPUT, SCHOOL_INPUTS},
};
use self::{finish::Finish, hands::Hands, inputs::*, threats::Threats};
use super::Viewer;

/// The board by which most inputs tell places, so that what is learned on one board is of use on another.
const CLASSIC: ludo_rules::Board = ludo_rules::Board::CLASSIC;
const SQUARES: u8 = CLASSIC.track_length();

/// The places at home, in the order of their inputs.
const HOMES: [Place; 8] =
    [Place::YARD, Place::REAR, Place::FRONT, Place::LEFT, Place::RIGHT, Place::HALL1, Place::HALL2, Place::PRISON];
/// The numbers of places on a seat's own way on that board: its home, the track from its start, its lane, the goal.
const START: u8 = HOMES.len() as u8;
const LANE: u8 = START + SQUARES;
const GOAL: u8 = LANE + 5;

/// A position as one viewer sees it, with what all seats' inputs share worked out.
pub(crate) struct Scene<'a> {
    board: &'a Board<'a>,
    table: &'a Table,
    viewer: Viewer,
    players: ColourSet,
    sides: PerColour<Side>,
    hands: Hands,
    threats: Threats,
    finish: Option<Finish>,
}

/// One colour's race.
#[derive(Clone, Copy, Default)]
struct Side {
    /// Its pieces' places on its own way, from last to first.
    places: [u8; 4],
    /// From 0 with all at home to 2 with all in the goal.
    progress: f32,
    at_home: u8,
    in_goal: u8,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn new(board: &'a Board, game: &'a Game, viewer: Viewer) -> Self {
        let (table, hands) = (game.table(), Hands::new(board, game, viewer.seat()));
        let (players, mut sides) = (table.players(), PerColour::<Side>::default());
        for colour in players.iter() {
            sides[colour] = Side::new(board, table, colour);
        }
        let mut finish = board.rules.has_cards().then(|| Finish::new(board, &sides));
        let threats = Threats::new(board, table, &hands, PerColour(sides.0.map(|side| side.progress)), &mut finish);
        Self { board, table, viewer, players, sides, threats, hands, finish }
    }

    /// Fills `inputs` for `seat`.
    #[inline(always)]
    pub fn describe(&self, seat: Colour, inputs: &mut Inputs) {
        inputs.clear();
        self.sides[seat].describe(self.board, inputs);
        self.describe_burdens(seat, inputs);
        self.describe_turn(seat, inputs);
        self.describe_rivals(seat, inputs);
        self.threats.describe(seat, inputs);
        if let Some(finish) = &self.finish {
            self.hands.describe(self.board, seat, inputs);
            finish.describe(self.table, &self.hands, seat, inputs);
            self.describe_card_play(seat, inputs);
            if let Viewer::Adept(adept) = self.viewer {
                inputs.mark(ADEPT, usize::from(adept != seat));
            }
        }
    }

    #[inline(always)]
    fn describe_turn(&self, seat: Colour, inputs: &mut Inputs) {
        let (table, racers) = (self.table, self.players);
        let order = |colour: Colour| (colour.index() + 4 - table.turn().index()) % 4;
        let wait = racers.iter().filter(|&other| order(other) < order(seat)).count();
        inputs.mark(WAIT.part(racers.len().saturating_sub(2), 4), wait);
        if seat == table.turn() {
            inputs.mark(THROWS, table.throws_owed().into());
        }
        match table.phase() {
            Phase::Theft { victim } if victim == seat => inputs.mark(PENDING, 3),
            _ if seat != table.turn() => {}
            Phase::Bonus => inputs.mark(PENDING, 0),
            Phase::Draw => inputs.mark(PENDING, 1),
            Phase::Theft { .. } => inputs.mark(PENDING, 2),
            _ => {}
        }
        if let Some(run) = table.sixes(seat).checked_sub(1) {
            let side = &self.sides[seat];
            inputs.add(SIXES, run.into(), 0.25 + side.progress - 0.5 * f32::from(side.in_goal));
        }
    }

    #[inline(always)]
    fn describe_rivals(&self, seat: Colour, inputs: &mut Inputs) {
        let (mut rival, mut best) = (seat, 0.0_f32);
        for corner in 0..3 {
            rival = rival.next();
            if self.players.contains(rival) {
                let side = &self.sides[rival];
                inputs.add(RIVAL.part(corner, 3), 0, side.progress);
                inputs.add(RIVAL.part(corner, 3), 1, 0.25 * f32::from(side.at_home));
                inputs.add(RIVAL.part(corner, 3), 2, 0.25 * f32::from(self.hands.sizes[rival]));
                inputs.mark(RIVAL_GOAL.part(corner, 4), side.in_goal.into());
                best = best.max(side.progress * f32::from(self.table.partner(seat) != Some(rival)));
            }
        }
        inputs.add(BEST_RIVAL, 0, best);
    }

    /// What only some rules have: a partner's help, a closed lane, shields and lost turns.
    #[inline(always)]
    fn describe_burdens(&self, seat: Colour, inputs: &mut Inputs) {
        let (table, rules) = (self.table, self.board.rules);
        if let Some(partner) = table.partner(seat) {
            inputs.add(HELP, 0, table.finished().contains(seat).into());
            inputs.add(HELP, 1, table.finished().contains(partner).into());
        }
        if !table.is_lane_open(rules, seat) {
            inputs.mark(BARRED, 0);
            inputs.add(BARRED, 1, self.sides[seat].progress);
        }
        if rules.has_steps() {
            if let Some(shield) = table.shield(seat) {
                let place = self.board.on_classic[usize::from(own_place(table, seat, shield.place))];
                inputs.add(SHIELDED, stage(place), 0.5 * f32::from(shield.turns));
            }
            inputs.add(OWED, 0, table.skips(seat).into());
            if seat == table.turn() {
                inputs.add(OWED, 1, 0.1 * table.steps_to_come(rules).map(Step::worth).sum::<f32>());
            }
        }
    }

    /// What cards have done to the seat's pieces, and what its own could do for them.
    #[inline(always)]
    fn describe_card_play(&self, seat: Colour, inputs: &mut Inputs) {
        let (crossover, rocket) = (self.hands.holds(seat, hands::CROSSOVER), self.hands.holds(seat, hands::ROCKET));
        let mut mobile = 0;
        for piece in self.table.pieces(seat).iter() {
            let place = own_place(self.table, seat, piece.place);
            inputs.add(STUCK, stage(place), 0.5 * f32::from(piece.stuck.min(4)));
            inputs.add(CROSSING, place.into(), crossover * f32::from(place < START));
            inputs.add(FLYING, stage(place), rocket * f32::from(piece.place.square().is_some()));
            mobile += usize::from(piece.is_free() && piece.place.is_out());
        }
        inputs.mark(MOBILE, mobile);
    }
}

impl Side {
    #[inline(always)]
    fn new(board: &Board, table: &Table, colour: Colour) -> Self {
        let mut side = Self::default();
        for (place, piece) in side.places.iter_mut().zip(table.pieces(colour).iter()) {
            *place = own_place(table, colour, piece.place);
            side.in_goal += u8::from(board.track.has_arrived(piece.place));
        }
        // A sorting network: no branch to mispredict.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            let (one, other) = (side.places[low], side.places[high]);
            (side.places[low], side.places[high]) = (one.min(other), one.max(other));
        }
        for place in side.places.map(|place| board.on_classic[usize::from(place)]) {
            side.progress += f32::from(place * u8::from(place >= START)) * (0.5 / f32::from(GOAL));
            side.at_home += u8::from(place < START);
        }
        side
    }

    #[inline(always)]
    fn describe(&self, board: &Board, inputs: &mut Inputs) {
        inputs.add(RACE, 0, self.progress);
        let (mut on_track, mut height) = (0, 0);
        for (rank, &exact) in self.places.iter().enumerate() {
            let place = board.on_classic[usize::from(exact)];
            inputs.add(EXACT, exact.into(), (board.track != CLASSIC).into());
            inputs.mark(PLACE, place.into());
            inputs.mark(RANKED.part(rank, STAGES), stage(place));
            on_track += usize::from((START..LANE).contains(&place));
            if let Some(&next) = self.places.get(rank + 1) {
                let is_tower = next == exact && place != 0 && place != GOAL;
                let follows =
                    place >= START && board.on_classic[usize::from(next)] < GOAL && (1..=6).contains(&(next - exact));
                inputs.add(TOWER.part(height, STAGES), stage(place), is_tower.into());
                inputs.add(FOLLOWER, stage(place), follows.into());
                height = usize::from(is_tower) * (height + 1);
            }
        }
        inputs.mark(SPREAD.part(self.at_home.into(), 5), on_track);
    }
}

/// The number of `place` on `colour`'s own way.
#[inline(always)]
fn own_place(table: &Table, colour: Colour, place: Place) -> u8 {
    let board = table.board();
    let past_gate = board.track_length() - board.gate_progress() - 1;
    match board.progress(colour, place) {
        Some(progress) => START + progress + past_gate * u8::from(place.square().is_none()),
        None => HOMES.iter().map(|&home| u8::from(home < place)).sum(),
    }
}

/// Which of the [`STAGES`] a place on the classic board is in.
#[inline(always)]
fn stage(place: u8) -> usize {
    usize::from(place / 8 + u8::from(place >= LANE && !(64..GOAL).contains(&place)))
}
