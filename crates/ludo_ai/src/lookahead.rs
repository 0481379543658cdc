//! Looking one action ahead with an evaluator, which is how `hard` plays.
//!
//! It judges a game only *at rest*: before a turn or a throw, or where a bonus, a draw or a theft is
//! due. Any other moment is first followed to the next rest, supposing that nobody answers.

use ludo_rules::{
    Action, Card, Colour, Decider, Direction, Effect, Face, Game, Phase, Play, RuleSet, StepsSource, Subject, Table,
    Timing, Trigger, Verb,
};

use crate::{
    evaluator::Evaluator, loyalty::crosses_partner, net::Viewer, rolls::rolls, shares::Shares, sides::next_winners,
};

/// An evaluator's judgement of the games that follow from one position, as one viewer sees them.
///
/// Of hands other than the viewer's it reads only the size and the face-up cards.
#[derive(Clone, Copy)]
pub(crate) struct Lookahead<'a> {
    evaluator: &'a dyn Evaluator,
    pub viewer: Viewer,
    /// How many players had finished when the lookahead began. The race is for the next place.
    finished: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(evaluator: &'a dyn Evaluator, table: &Table, viewer: Viewer) -> Self {
        Self { evaluator, viewer, finished: table.finished().len() }
    }

    /// The same judgement, from what `viewer` sees.
    pub fn seen_by(self, viewer: Viewer) -> Self {
        Self { viewer, ..self }
    }

    pub fn rules(&self) -> &'a RuleSet {
        self.evaluator.rules()
    }

    /// The outcome, once the race is decided.
    pub fn outcome(&self, game: &Game) -> Option<Shares> {
        next_winners(game.table(), self.finished).map(Shares::won_by)
    }

    /// The chances at any moment of a game.
    pub fn value(&self, game: &Game) -> Shares {
        if let Some(outcome) = self.outcome(game) {
            return outcome;
        }
        let table = game.table();
        match table.phase() {
            _ if is_at_rest(table) => self.evaluator.evaluate(game, self.viewer),
            Phase::Die if is_die_of_event(table) => self.evaluator.evaluate(game, self.viewer),
            Phase::Deal { .. } => self.evaluator.evaluate(game, self.viewer),
            Phase::OpeningRoll | Phase::OpeningDie => Shares::even(table),
            Phase::Die if self.rules().options().dice > 1 && table.throw().face.is_none() => {
                rolls(self.rules(), game).map(|(rolled, odds)| self.value(&rolled) * odds).sum()
            }
            Phase::Die => {
                Face::ALL.iter().map(|&face| self.after(game, Action::Die(face))).sum::<Shares>() * (1.0 / 6.0)
            }
            Phase::Answers(_) => self.after(game, Action::Pass),
            // One proposal can lead to the next, so only the one at hand is weighed.
            Phase::Proposal => self.after(game, Action::GoOn),
            Phase::EndOfTurn => self.after(game, Action::End),
            Phase::Bed => self.after(game, self.likely_bed(game)),
            // Trying every order of several discards would take too long.
            Phase::Discard => self.evaluator.evaluate(game, self.viewer),
            _ if table.throw().numbers().count() > 2 => self.after(game, self.likely_move(game)),
            _ => self.best_without_cards(game),
        }
    }

    /// The chances after `action`, which `game` offers.
    pub fn after(&self, game: &Game, action: Action) -> Shares {
        self.value(&self.unanswered(game, action))
    }

    /// The chances after each of `actions`, the choices of the player who is to decide, but for those that cross a partner.
    ///
    /// All are followed to the end of the same throw, so that the evaluator's errors weigh on all alike.
    pub fn weigh(&self, game: &Game, actions: &[Action]) -> impl Iterator<Item = (Action, Shares)> {
        // A trade or a theft cannot be followed through the throw, since a card is drawn first. It is credited with
        // what a plain roll gains, which is worked out once.
        let mut after_roll = None;
        let mut throw_gain = None;
        actions.iter().filter(|&&action| !crosses_partner(self.rules(), game, action)).map(move |&action| {
            let next = self.unanswered(game, action);
            if self.passes_hands(game, action) {
                return (action, self.after_passing_hands(game, action, &next));
            }
            let value = match next.table().phase() {
                Phase::Draw | Phase::Theft { .. } if game.table().phase() == Phase::BeforeThrow => {
                    let gain = || after_roll.unwrap_or_else(|| self.through_throw(game)) - self.value(game);
                    self.value(&next) + *throw_gain.get_or_insert_with(gain)
                }
                _ if self.leaves_the_throw(game, action) => self.through_throw(&next),
                _ => self.value(&next),
            };
            if action == Action::Roll(Direction::Forward) {
                after_roll = Some(value);
            }
            (action, value)
        })
    }

    /// The best of `actions` for the player who is to decide, from what that player sees.
    pub fn choose(&self, game: &Game, actions: &[Action]) -> Option<Action> {
        match (actions, game.decider()) {
            (&[only], _) => Some(only),
            (_, Decider::Player(seat)) => {
                best_for(seat, self.seen_by(Viewer::StrongSeat(seat)).weigh(game, actions)).map(|best| best.0)
            }
            _ => None,
        }
    }

    /// The chances after `action` of chance, less the mean over all that could have come.
    pub fn luck(&self, game: &Game, action: Action) -> Shares {
        let part = |(outcome, odds)| self.after(game, outcome) * (f32::from(outcome == action) - odds);
        outcomes(self.rules(), game).map(part).sum()
    }

    /// The chances in `next`, which follows from an `action` that passes the hands on.
    ///
    /// The hand that the viewer gets is only a guess. So the change is judged by an onlooker, who sees the hands' sizes alone.
    fn after_passing_hands(&self, game: &Game, action: Action, next: &Game) -> Shares {
        let blind = self.seen_by(Viewer::Onlooker);
        let worth = if self.leaves_the_throw(game, action) { blind.through_throw(next) } else { blind.value(next) };
        worth + self.value(game) - blind.value(game)
    }

    /// The game after `action`, if nobody answers it.
    fn unanswered(&self, game: &Game, action: Action) -> Game {
        let mut game = *game;
        game.apply_offered(self.rules(), action, &mut ());
        game.let_stand(self.rules(), &mut ());
        game
    }

    fn passes_hands(&self, game: &Game, action: Action) -> bool {
        let passes = |card| self.rules().card(card).steps().iter().any(|step| step.verb == Verb::PassHands);
        self.rules().has_steps() && card_at_stake(game.table(), action).is_some_and(passes)
    }

    /// Whether `action` plays or answers a card that comes before a throw, and does not replace it.
    fn leaves_the_throw(&self, game: &Game, action: Action) -> bool {
        let table = game.table();
        let Some(card) = card_at_stake(table, action) else { return false };
        let effect = self.rules().effect(card);
        table.throw().face.is_none()
            && table.throws_owed() > 0
            && effect != Effect::Thief
            && matches!(effect.timing(), Timing::BeforeThrow | Timing::OwnTurn)
    }

    /// The chances after the throw that is owed.
    fn through_throw(&self, game: &Game) -> Shares {
        match game.table().phase() {
            Phase::Bed => self.through_throw(&self.unanswered(game, self.likely_bed(game))),
            Phase::BeforeThrow if is_at_rest(game.table()) => self.after(game, Action::Roll(Direction::Forward)),
            Phase::AfterEvent | Phase::Proposal => self.through_throw(&self.unanswered(game, Action::GoOn)),
            // The die that a step hangs on comes before the throw.
            Phase::Die if !is_die_of_event(game.table()) => {
                let then = |&face: &Face| self.through_throw(&self.unanswered(game, Action::Die(face)));
                Face::ALL.iter().map(then).sum::<Shares>() * (1.0 / 6.0)
            }
            _ => self.value(game),
        }
    }

    fn best_without_cards(&self, game: &Game) -> Shares {
        let actions = game.actions(self.rules());
        let plain = actions.into_iter().filter(|action| !matches!(action, Action::Play(_) | Action::Trade(_)));
        let best = best_for(game.table().turn(), plain.map(|action| (action, self.after(game, action))));
        best.map_or_else(Shares::default, |(_, value)| value)
    }

    /// The four numbers of a double with its undersides can be used in thousands of ways. So all but the last two go to
    /// the move that looks best by itself.
    fn likely_move(&self, game: &Game) -> Action {
        let actions = game.actions(self.rules());
        let at_once = |action| {
            let next = self.unanswered(game, action);
            (action, self.outcome(&next).unwrap_or_else(|| self.evaluator.evaluate(&next, self.viewer)))
        };
        let best = || best_for(game.table().turn(), actions.iter().copied().map(at_once)).map(|(action, _)| action);
        actions.only().or_else(best).unwrap_or(Action::Pass)
    }

    /// Bedrooms differ too little to try them all for a capture that is only being weighed. One's own
    /// pieces go together onto the diagonal, and others' alone and off it.
    fn likely_bed(&self, game: &Game) -> Action {
        let actions = game.actions(self.rules());
        let table = game.table();
        let is_own = table.victims().next().is_some_and(|(colour, _)| table.side(table.turn()).contains(colour));
        let is_together = |action: &&Action| matches!(action, Action::Bed { all: true, .. });
        let bed = if is_own { actions.iter().find(is_together) } else { actions.iter().rfind(|a| !is_together(a)) };
        *bed.unwrap_or(&actions[0])
    }
}

/// The card that `action` plays, or that waits for it as an answer.
fn card_at_stake(table: &Table, action: Action) -> Option<Card> {
    match (table.round().map(|round| round.subject), action) {
        (Some(Subject::Card(Play { card, .. })), _) | (None, Action::Play(Play { card, .. })) => Some(card),
        _ => None,
    }
}

/// Whether an evaluator judges this moment by itself.
pub(crate) fn is_at_rest(table: &Table) -> bool {
    match table.phase() {
        Phase::BeforeThrow => table.throw().effect.is_none(),
        phase => matches!(phase, Phase::TurnStart | Phase::Bonus | Phase::Draw | Phase::Theft { .. }),
    }
}

/// Whether the die that is due is that of an event's step. One event can set off the next, so following every face of
/// them all could take for ever. The events of a roll come once for each throw, so theirs do not count.
pub(crate) fn is_die_of_event(table: &Table) -> bool {
    matches!(table.steps_source(), Some(StepsSource::Event(_)))
        && table.happening().is_some_and(|it| it != Trigger::Roll)
}

/// The choice that gives `seat` the best chance; the first of equals.
pub(crate) fn best_for(seat: Colour, choices: impl Iterator<Item = (Action, Shares)>) -> Option<(Action, Shares)> {
    choices.reduce(|best, other| if other.1[seat] > best.1[seat] { other } else { best })
}

/// All that chance, which is to decide, could give, and how likely each is.
pub(crate) fn outcomes(rules: &RuleSet, game: &Game) -> impl Iterator<Item = (Action, f32)> {
    let cards = game.chance_cards(rules);
    let total = cards.len() as f32;
    let faces: &[Face] = if cards.is_empty() { &Face::ALL } else { &[] };
    let faces = faces.iter().map(|&face| (Action::Die(face), 1.0 / 6.0));
    faces.chain(cards.kinds().map(move |card| (Action::Card(card), f32::from(cards.count(card)) / total)))
}
