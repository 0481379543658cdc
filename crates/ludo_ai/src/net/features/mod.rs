//! What the network is told of a position, from each seat's side.

mod finish_race;
mod hands;
mod inputs;
mod reach;
mod rule_lookup;
mod threats;

use ludo_rules::{Colour, ColourSet, Game, PerColour, Phase, Pieces, Place, Step, Table};

use self::{finish_race::FinishRace, hands::Hands, inputs::*, threats::Threats};
pub(crate) use self::{
    inputs::{INPUTS, Inputs, RACE_INPUT, SCHOOL_INPUTS},
    rule_lookup::RuleLookup,
};
use super::Viewer;

/// The board by which most inputs tell places, so that what is learned on one board is of use on another.
const CLASSIC: ludo_rules::Board = ludo_rules::Board::CLASSIC;
const SQUARES: u8 = CLASSIC.track_length();
/// How many rivals a seat has on that board.
const KNOWN_RIVALS: usize = CLASSIC.arms() as usize - 1;

/// The places at home, in the order of their inputs.
const HOMES: [Place; 8] =
    [Place::YARD, Place::REAR, Place::FRONT, Place::LEFT, Place::RIGHT, Place::HALL1, Place::HALL2, Place::PRISON];
/// The numbers of places on a seat's own way on that board: its home, the track from its start, its lane, the goal.
const START: u8 = HOMES.len() as u8;
const LANE: u8 = START + SQUARES;
const GOAL: u8 = LANE + 5;

/// A position as one viewer sees it, with what all seats' inputs share worked out.
pub(crate) struct Features<'a> {
    lookup: &'a RuleLookup<'a>,
    table: &'a Table,
    viewer: Viewer,
    players: ColourSet,
    races: PerColour<Race>,
    hands: Hands,
    threats: Threats,
    finish: Option<FinishRace>,
}

/// One colour's race.
#[derive(Clone, Copy, Default)]
struct Race {
    /// Its pieces' places on its own way, from last to first. Pieces that the rules leave out count as arrived.
    places: [u8; Pieces::MOST],
    /// From 0 with all at home to 2 with all in the goal.
    progress: f32,
    at_home: u8,
    in_goal: u8,
}

impl<'a> Features<'a> {
    #[inline(always)]
    pub fn new(lookup: &'a RuleLookup, game: &'a Game, viewer: Viewer) -> Self {
        let table = game.table();
        let hands = Hands::new(lookup, game, viewer.seat());
        let players = table.players();
        let mut races = PerColour::<Race>::default();
        for colour in players.iter() {
            races[colour] = Race::new(lookup, table, colour);
        }
        let mut finish = lookup.rules.has_cards().then(|| FinishRace::new(lookup, &races));
        let threats = Threats::new(lookup, table, &hands, PerColour(races.0.map(|race| race.progress)), &mut finish);
        Self { lookup, table, viewer, players, races, threats, hands, finish }
    }

    /// Fills `inputs` for `seat`.
    #[inline(always)]
    pub fn describe(&self, seat: Colour, inputs: &mut Inputs) {
        inputs.clear();
        self.races[seat].describe(self.lookup, inputs);
        self.describe_burdens(seat, inputs);
        self.describe_turn(seat, inputs);
        self.describe_rivals(seat, inputs);
        self.threats.describe(seat, inputs);
        if let Some(finish) = &self.finish {
            self.hands.describe(self.lookup, seat, inputs);
            finish.describe(self.table, &self.hands, seat, inputs);
            self.describe_card_play(seat, inputs);
            if let Viewer::StrongSeat(strong) = self.viewer {
                inputs.mark(STRONG_SEAT, usize::from(strong != seat));
            }
        }
    }

    #[inline(always)]
    fn describe_turn(&self, seat: Colour, inputs: &mut Inputs) {
        let table = self.table;
        let racers = self.players;
        let wait = racers.iter().filter(|&other| turns_before(table, other) < turns_before(table, seat)).count();
        // The network knows tables of up to four, so a longer wait is scaled down to theirs.
        let others = racers.len().saturating_sub(1).max(1);
        let known_others = others.min(KNOWN_RIVALS);
        inputs.mark(WAIT.part(known_others - 1, KNOWN_RIVALS + 1), (wait * known_others).div_ceil(others));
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
            let race = &self.races[seat];
            inputs.add(SIXES, run.into(), 0.25 + race.progress - 0.5 * f32::from(race.in_goal));
        }
    }

    #[inline(always)]
    fn describe_rivals(&self, seat: Colour, inputs: &mut Inputs) {
        let board = self.lookup.board;
        let neighbours = [1, board.arms() / 2, board.arms() - 1].map(|arms| board.colour_after(seat, arms));
        for (corner, rival) in neighbours.into_iter().enumerate() {
            if self.players.contains(rival) {
                let race = &self.races[rival];
                inputs.add(RIVAL.part(corner, 3), 0, race.progress);
                inputs.add(RIVAL.part(corner, 3), 1, 0.25 * f32::from(race.at_home));
                inputs.add(RIVAL.part(corner, 3), 2, 0.25 * f32::from(self.hands.sizes[rival]));
                inputs.mark(RIVAL_GOAL.part(corner, 4), race.in_goal.into());
            }
        }
        let rivals = self.players.minus(self.table.side(seat)).iter();
        inputs.add(BEST_RIVAL, 0, rivals.map(|rival| self.races[rival].progress).fold(0.0, f32::max));
    }

    /// What only some rules have: a partner's help, a closed lane, shields and lost turns.
    #[inline(always)]
    fn describe_burdens(&self, seat: Colour, inputs: &mut Inputs) {
        let table = self.table;
        let rules = self.lookup.rules;
        if let Some(partner) = table.partner(seat) {
            inputs.add(HELP, 0, table.finished().contains(seat).into());
            inputs.add(HELP, 1, table.finished().contains(partner).into());
        }
        if !table.is_lane_open(rules, seat) {
            inputs.mark(BARRED, 0);
            inputs.add(BARRED, 1, self.races[seat].progress);
        }
        if rules.has_steps() {
            if let Some(shield) = table.shield(seat) {
                let place = self.lookup.on_classic[usize::from(own_place(table, seat, shield.place))];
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
        let crossover = self.hands.holds(seat, hands::CROSSOVER);
        let rocket = self.hands.holds(seat, hands::ROCKET);
        let mut mobile = 0;
        for piece in self.table.pieces(seat).iter() {
            let place = self.lookup.on_classic[usize::from(own_place(self.table, seat, piece.place))];
            inputs.add(STUCK, stage(place), 0.5 * f32::from(piece.stuck.min(4)));
            inputs.add(CROSSING, place.into(), crossover * f32::from(place < START));
            inputs.add(FLYING, stage(place), rocket * f32::from(piece.place.square().is_some()));
            mobile += usize::from(piece.is_free() && piece.place.is_out());
        }
        inputs.mark(MOBILE, mobile);
    }
}

impl Race {
    #[inline(always)]
    fn new(lookup: &RuleLookup, table: &Table, colour: Colour) -> Self {
        let missing = Pieces::MOST as u8 - lookup.rules.options().pieces;
        let end = START + lookup.board.track_length() + lookup.board.lane_length();
        let mut race = Self { places: [end; Pieces::MOST], in_goal: missing, ..Self::default() };
        for (place, piece) in race.places.iter_mut().zip(table.pieces(colour).iter()) {
            *place = own_place(table, colour, piece.place);
            race.in_goal += u8::from(lookup.board.has_arrived(piece.place));
        }
        // A sorting network: no branch to mispredict.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            let one = race.places[low];
            let other = race.places[high];
            race.places[low] = one.min(other);
            race.places[high] = one.max(other);
        }
        for place in race.places.map(|place| lookup.on_classic[usize::from(place)]) {
            race.progress += f32::from(place * u8::from(place >= START)) * (0.5 / f32::from(GOAL));
            race.at_home += u8::from(place < START);
        }
        race
    }

    #[inline(always)]
    fn describe(&self, lookup: &RuleLookup, inputs: &mut Inputs) {
        inputs.add(RACE, 0, self.progress);
        let mut on_track = 0;
        let mut height = 0;
        for (rank, &exact) in self.places.iter().enumerate() {
            let place = lookup.on_classic[usize::from(exact)];
            inputs.add(EXACT, exact.into(), lookup.tells_exact_places.into());
            inputs.mark(PLACE, place.into());
            inputs.mark(RANKED.part(rank, STAGES), stage(place));
            on_track += usize::from((START..LANE).contains(&place));
            if let Some(&next) = self.places.get(rank + 1) {
                let is_tower = next == exact && place != 0 && place != GOAL;
                let follows =
                    place >= START && lookup.on_classic[usize::from(next)] < GOAL && (1..=6).contains(&(next - exact));
                inputs.add(TOWER.part(height, STAGES), stage(place), is_tower.into());
                inputs.add(FOLLOWER, stage(place), follows.into());
                height = usize::from(is_tower) * (height + 1);
            }
        }
        inputs.mark(SPREAD.part(self.at_home.into(), 5), on_track);
    }
}

/// How many colours, seated or not, come before `colour`, counting from the one whose turn it is.
#[inline(always)]
fn turns_before(table: &Table, colour: Colour) -> usize {
    table.board().arms_between(table.turn(), colour).into()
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
