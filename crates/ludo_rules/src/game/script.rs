//! A list of steps while it is under way: how far it has come, and whom it concerns.

use std::iter::{RepeatN, repeat_n};

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{
    Amount, Card, Colour, ColourSet, Condition, Face, PerColour, Piece, Pieces, Place, RuleSet, Step, StepsSource,
    Target, Validate, Verb, Whom,
};

/// Steps that draw cards and give throws could feed each other for ever, so a turn has only so many lists of them.
const MOST_IN_A_TURN: u8 = 8;

/// A list of steps, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Script {
    pub source: StepsSource,
    /// Where the chosen pieces stand by now, unless they have gone home.
    pub mine: Option<Place>,
    pub theirs: Option<Place>,
    /// Each colour's leader or last piece, as the step at hand picked it, unless it has gone home since.
    pub leaders: PerColour<Option<Place>>,
    /// Who led the race as the step at hand began.
    pub front: ColourSet,
    /// The pieces that the step at hand has picked, if it is for [a group](Whom::is_group).
    pub group: PerColour<[Option<Place>; Pieces::MOST]>,
    /// The number of the step at hand, as it began.
    pub amount: u8,
    pub opponent: Option<Colour>,
    /// The opponent that the list began with, while a proposal has chosen another.
    pub first_opponent: Option<Colour>,
    pub number: u8,
    /// Whether the branch at hand has done anything.
    pub has_acted: bool,
    pub face: Option<Face>,
    /// The step at hand, and how many of its [beats](Script::beats) are done.
    pub step: u8,
    pub beat: u8,
}

impl Script {
    /// How many beats a step for a group has for each colour.
    pub const GROUP: u8 = Pieces::MOST as u8;

    pub fn new(source: StepsSource, target: Target) -> Self {
        let number = if let Target::OwnAndNumber(_, number) = target { number } else { 0 };
        Self {
            source,
            mine: target.own(),
            theirs: target.theirs().map(|(_, place)| place),
            leaders: PerColour::default(),
            front: ColourSet::default(),
            group: PerColour::default(),
            amount: 0,
            opponent: target.opponent(),
            first_opponent: None,
            has_acted: false,
            number,
            face: None,
            step: 0,
            beat: 0,
        }
    }

    /// The step at hand and those after it, but for any that are to be left as a trap.
    pub fn steps_left(self, rules: &RuleSet) -> &[Step] {
        Step::split_at_trap(self.source.steps(rules).get(self.step.into()..).unwrap_or_default()).0
    }

    pub fn at_next_step(self) -> Self {
        Self { step: self.step + 1, beat: 0, ..self }
    }

    /// Past the step at hand and the rest of its branch.
    pub fn at_next_branch(self, rules: &RuleSet) -> Self {
        self.skipped_to(rules, Verb::begins_branch)
    }

    /// Past the unpaid price or the unmet `Then` at hand, and all that hangs on it. Only in a proposal does that end at the next one.
    pub fn past_dependents(self, rules: &RuleSet) -> Self {
        let before = self.source.steps(rules).iter().take(self.step.into());
        let start = before.map(|step| step.verb).rfind(|verb| verb.begins_branch() || verb.leaves_steps());
        if start == Some(Verb::May) {
            self.at_next_branch(rules)
        } else {
            self.skipped_to(rules, |verb| verb == Verb::Else)
        }
    }

    fn skipped_to(self, rules: &RuleSet, is_wanted: fn(Verb) -> bool) -> Self {
        let next = self.steps_left(rules).iter().skip(1).position(|step| is_wanted(step.verb));
        Self { step: next.map_or(Step::MOST as u8, |index| self.step + 1 + index as u8), beat: 0, ..self }
    }

    /// As a new branch begins: it has done nothing, and what was chosen for the last is forgotten.
    pub fn afresh(mut self) -> Self {
        if let Some(opponent) = self.first_opponent.take() {
            self.opponent = Some(opponent);
            self.theirs = None;
        }
        self.has_acted = false;
        self
    }

    /// Past the proposal at hand, with `target` as what the player has chosen for it.
    pub fn accepted(self, target: Target) -> Self {
        let chosen = Self::new(self.source, target);
        let named = if chosen.opponent.is_some() { chosen } else { self };
        Self {
            mine: chosen.mine.or(self.mine),
            theirs: named.theirs,
            opponent: named.opponent,
            first_opponent: self.opponent.filter(|_| chosen.opponent.is_some()),
            number: if chosen.number > 0 { chosen.number } else { self.number },
            ..self.at_next_step()
        }
    }

    pub fn at_beat(self, beat: u8) -> Self {
        Self { beat, ..self }
    }

    /// Keeps track of the chosen pieces as one of `colour` leaves `from`: for another place, or for home.
    pub fn follow(&mut self, mover: Colour, colour: Colour, from: Place, to: Option<Place>) {
        if (colour, Some(from)) == (mover, self.mine) {
            self.mine = to;
        } else if (Some(colour), Some(from)) == (self.opponent, self.theirs) {
            self.theirs = to;
        }
        if self.leaders[colour] == Some(from) {
            self.leaders[colour] = to;
        }
    }
}

impl Validate for Script {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        self.source.is_valid(rules)
            && usize::from(self.step) <= Step::MOST
            && [self.mine, self.theirs].is_valid(rules)
            && self.group.0.iter().all(|places| places.is_valid(rules))
            && self.leaders.0.is_valid(rules)
    }
}

impl Table {
    /// The steps that are under way and yet to be done. A draw or a discard is listed once for each card.
    pub fn steps_to_come(&self, rules: &RuleSet) -> impl Iterator<Item = Step> {
        self.script.into_iter().flat_map(move |script| {
            let steps = (script.step.into()..).zip(script.steps_left(rules));
            steps.flat_map(move |(index, &step)| self.rest_of(rules, script, index, step))
        })
    }

    /// What is left of `step`, the one at `index`: itself once or not at all, and a draw or a discard once for each card.
    fn rest_of(&self, rules: &RuleSet, script: Script, index: usize, mut step: Step) -> RepeatN<Step> {
        let done = if index == script.step.into() { script.beat } else { 0 };
        let mut times = self.beats(rules, script.at_beat(done), step).saturating_sub(done);
        if matches!(step.verb, Verb::Draw | Verb::Discard) {
            step.amount = Some(Amount::Fixed(1));
        } else {
            times = times.min(1);
        }
        // Once the die has fallen, a step that is left no longer hangs on it.
        if script.face.is_some() {
            step.on = None;
        }
        repeat_n(step, times.into())
    }

    /// The number of `step`. A die that has yet to fall counts as the highest face on which the step is done.
    pub(super) fn amount(&self, rules: &RuleSet, script: Script, step: Step) -> u8 {
        let mover = self.mover();
        let counted = match step.amount {
            Some(Amount::Fixed(number)) => return number,
            Some(Amount::Chosen) | None => return script.number,
            _ if script.beat > 0 => return script.amount,
            Some(Amount::Die) => script.face.or(step.on.map(|(_, highest)| highest)).unwrap_or(Face::SIX).pips(),
            Some(Amount::MyCoins) => self.coins[self.turn],
            Some(Amount::TheirCoins) => script.opponent.map_or(0, |opponent| self.coins[opponent]),
            Some(Amount::Rolled) => self.latest_face().map_or(0, Face::pips),
            Some(Amount::MyClaims) => self.claims(rules, self.turn),
            Some(Amount::MyPiecesAtHome) => {
                self.pieces[mover].iter().filter(|piece| piece.place.is_home()).count() as u8
            }
            Some(Amount::MySafePieces) => {
                let is_safe = |piece: &Piece| self.holds(rules, script, Condition::Safe, Some((mover, piece.place)));
                self.pieces[mover].iter().filter(is_safe).count() as u8
            }
        };
        step.verb.spec().amounts.map_or(counted, |range| counted.min(*range.end()))
    }

    /// How many beats `step` has. A *beat* is the part of a step that concerns one piece or one card. A bedroom or a
    /// card may have to be chosen between two beats.
    pub(super) fn beats(&self, rules: &RuleSet, script: Script, step: Step) -> u8 {
        if let Some((lowest, highest)) = step.on
            && let Some(face) = script.face
            && !(lowest..=highest).contains(&face)
        {
            return 0;
        }
        match (step.verb, step.whom) {
            (Verb::Jailbreak, _) => rules.options().pieces,
            (_, Some(Whom::Leaders | Whom::TheirLeaders | Whom::RaceLeader | Whom::Opponents)) => rules.board().arms(),
            (_, Some(whom)) if whom.is_group() => rules.board().arms() * Script::GROUP,
            (Verb::Draw | Verb::Discard, _) => self.amount(rules, script, step),
            _ => 1,
        }
    }

    /// Whose steps are under way, if any are.
    pub fn steps_source(&self) -> Option<StepsSource> {
        self.script.map(|script| script.source)
    }

    /// The steps of `card`, played at `target`. A card that is played after an event knows whom that was about.
    pub(super) fn script_of_card(&self, card: Card, target: Target) -> Script {
        let mut script = Script::new(StepsSource::Card(card), target);
        self.happenings.first().into_iter().for_each(|happening| happening.fill(&mut script));
        script
    }

    /// `script` with the number and the pieces that `step` has as it begins.
    pub(super) fn begin_step(&self, rules: &RuleSet, mut script: Script, step: Step) -> Script {
        let is_for_front = step.whom == Some(Whom::RaceLeader);
        script.amount = self.amount(rules, script, step);
        script.front = if is_for_front { self.front_and_rear()[0] } else { ColourSet::default() };
        script.leaders = PerColour::default();
        if is_for_front || matches!(step.whom, Some(Whom::MyLeader | Whom::TheirLeaders | Whom::Leaders)) {
            let leaders = self.leading_pieces();
            let leader = |colour| leaders[colour].filter(|&place| self.fits(rules, script, step, (colour, place)));
            script.leaders = PerColour::from_fn(leader);
        } else if step.whom == Some(Whom::MyLast) {
            let mover = self.mover();
            let on_track = self.pieces[mover].places().filter(|place| place.square().is_some());
            let last = on_track.min_by_key(|&place| self.board.progress(mover, place));
            script.leaders[mover] = last.filter(|&place| self.fits(rules, script, step, (mover, place)));
        } else if step.whom.is_some_and(Whom::is_group) {
            script.group = PerColour::from_fn(|colour| self.group_of(rules, script, step, colour));
        }
        script
    }

    /// The pieces of `colour` that `step` is about, in an order in which none lands where another has yet to leave.
    fn group_of(&self, rules: &RuleSet, script: Script, step: Step, colour: Colour) -> [Option<Place>; Pieces::MOST] {
        let is_picked = |&place: &Place| place.square().is_some() && self.fits(rules, script, step, (colour, place));
        let mut picked = self.pieces[colour].iter().map(|piece| piece.place).filter(is_picked);
        let mut group: [_; Pieces::MOST] = std::array::from_fn(|_| picked.next());
        group.sort_by_key(|place| place.and_then(|place| self.board.progress(colour, place)));
        if step.verb == Verb::Forward {
            group.reverse();
            // A piece that begins a new lap comes up behind the others.
            let landing = |place: Option<Place>| Some(self.board.ahead(place?.square()?, script.amount).into());
            for first in 0..group.len() {
                let waiting = &mut group[first..];
                let next = waiting.iter().position(|&place| place.is_none() || !waiting.contains(&landing(place)));
                waiting[..=next.unwrap_or(0)].rotate_right(1);
            }
        }
        group
    }

    pub(super) fn is_turn_full(&self) -> bool {
        self.owed.scripts >= MOST_IN_A_TURN
    }
}
