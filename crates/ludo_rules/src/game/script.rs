//! A list of steps while it is under way: how far it has come, and whom it concerns.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{
    Amount, Card, Colour, ColourSet, Condition, Face, PerColour, Place, RuleSet, Step, StepsSource, Target, Trigger,
    Validate, Verb, Whom,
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
    /// Each colour's leader as the step at hand began, unless it has gone home since.
    pub leaders: PerColour<Option<Place>>,
    /// Who led the race as the step at hand began.
    pub front: ColourSet,
    pub opponent: Option<Colour>,
    pub number: u8,
    pub face: Option<Face>,
    /// The step at hand, and how many of its [beats](Script::beats) are done.
    pub step: u8,
    pub beat: u8,
}

impl Script {
    pub fn new(source: StepsSource, target: Target) -> Self {
        let number = if let Target::OwnAndNumber(_, number) = target { number } else { 0 };
        Self {
            source,
            mine: target.own(),
            theirs: target.theirs().map(|(_, place)| place),
            leaders: PerColour::default(),
            front: ColourSet::default(),
            opponent: target.opponent(),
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

    pub fn amount(self, step: Step) -> u8 {
        if let Some(Amount::Fixed(number)) = step.amount { number } else { self.number }
    }

    /// How many beats `step` has. A *beat* is the part of a step that concerns one piece or one card. A bedroom or a
    /// card may have to be chosen between two beats.
    pub fn beats(self, rules: &RuleSet, step: Step) -> u8 {
        if let Some((lowest, highest)) = step.on
            && let Some(face) = self.face
            && !(lowest..=highest).contains(&face)
        {
            return 0;
        }
        match (step.verb, step.whom) {
            (Verb::Jailbreak, _) => rules.options().pieces,
            (_, Some(Whom::Leaders | Whom::TheirLeaders | Whom::RaceLeader)) => rules.board().arms(),
            (Verb::Draw | Verb::Discard, _) => self.amount(step),
            _ => 1,
        }
    }

    /// What is left of `step`, the one at `index`: itself once or not at all, and a draw or a discard once for each card.
    fn rest_of(self, rules: &RuleSet, index: usize, mut step: Step) -> impl Iterator<Item = Step> + use<> {
        let done = if index == self.step.into() { self.beat } else { 0 };
        let mut times = self.beats(rules, step).saturating_sub(done);
        if matches!(step.verb, Verb::Draw | Verb::Discard) {
            step.amount = Some(Amount::Fixed(1));
        } else {
            times = times.min(1);
        }
        // Once the die has fallen, a step that is left no longer hangs on it.
        if self.face.is_some() {
            step.on = None;
        }
        std::iter::repeat_n(step, times.into())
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
            && self.leaders.0.is_valid(rules)
    }
}

impl Table {
    /// The steps that are under way and yet to be done. A draw or a discard is listed once for each card.
    pub fn steps_to_come<'a>(&self, rules: &'a RuleSet) -> impl Iterator<Item = Step> + use<'a> {
        self.script.into_iter().flat_map(move |script| {
            let steps = (script.step.into()..).zip(script.steps_left(rules));
            steps.flat_map(move |(index, &step)| script.rest_of(rules, index, step))
        })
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

    /// Whether `step` is to be done, die allowing.
    pub(super) fn wants(&self, rules: &RuleSet, script: Script, step: Step) -> bool {
        let holds = step.only_if.is_none_or(|condition| match condition {
            Condition::Has(coins) => self.coins[self.turn] >= coins,
            Condition::Leading => self.front_and_rear()[0].contains(self.turn),
            Condition::Last => self.front_and_rear()[1].contains(self.turn),
        });
        holds && !(step.is_about_everybody() && step.only_if.is_none() && self.is_repeat_in_round(rules, script))
    }

    /// Whether `script` is at a step of a round's event that another player has done already. What is bought or left as
    /// a trap is each player's own.
    fn is_repeat_in_round(&self, rules: &RuleSet, script: Script) -> bool {
        let StepsSource::Event(index) = script.source else { return false };
        let event = &rules.options().events[usize::from(index)];
        let is_own =
            event.steps.iter().take(script.step.into()).any(|step| matches!(step.verb, Verb::Pay | Verb::Leave));
        let is_for_round = matches!(event.trigger, Trigger::Round(_)) && event.colour.is_none() && !is_own;
        is_for_round && self.round_count.is_some_and(|round| !round.is_new)
    }

    /// `script` with those who lead now, as `step` begins.
    pub(super) fn with_leaders(&self, script: Script, step: Step) -> Script {
        let front = if step.whom == Some(Whom::RaceLeader) { self.front_and_rear()[0] } else { ColourSet::default() };
        let needs_pieces =
            matches!(step.whom, Some(Whom::MyLeader | Whom::TheirLeaders | Whom::Leaders | Whom::RaceLeader));
        Script { leaders: if needs_pieces { self.leading_pieces() } else { PerColour::default() }, front, ..script }
    }

    pub(super) fn is_turn_full(&self) -> bool {
        self.owed.scripts >= MOST_IN_A_TURN
    }
}
