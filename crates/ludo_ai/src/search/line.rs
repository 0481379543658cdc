//! Following a game some throws ahead, with every player choosing from its own view.

use ludo_rules::{Action, Chance, Decider, Face, Game, Timing};

use crate::{
    Dice, Level,
    dice::game_seed,
    lookahead::{Lookahead, is_at_rest},
    net::Viewer,
    shares::Shares,
};

/// How far a line goes, in throws of any player. A roll of two dice is two throws.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// First come throws of which every face is followed: expectimax.
    pub branching: u8,
    /// Then come throws of which one face is: a rollout.
    pub rolled: u8,
}

impl Depth {
    fn is_spent(self) -> bool {
        self.branching + self.rolled == 0
    }

    fn less_one(self) -> Self {
        match self.branching.checked_sub(1) {
            Some(branching) => Self { branching, ..self },
            None => Self { rolled: self.rolled.saturating_sub(1), ..self },
        }
    }
}

/// Follows lines, and counts the work.
pub(super) struct LineSearch<'a> {
    pub lookahead: Lookahead<'a>,
    /// The choices and the outcomes of chance that have been weighed.
    pub nodes: usize,
}

impl LineSearch<'_> {
    /// The chances at the end of the lines from `game`, after `first` if it is given.
    ///
    /// Lines with the same `seed` get the same dice, so that they differ by little but the choice.
    pub fn follow(&mut self, mut game: Game, mut first: Option<Action>, mut depth: Depth, seed: u64) -> Shares {
        let lookahead = self.lookahead;
        let rules = self.lookahead.rules();
        let mut dice = Dice::new(seed);
        let mut luck = Shares::default();
        // Cards may yet change the last throw, so with them a line goes on to the next rest.
        let ends = |game: &Game, depth: Depth| depth.is_spent() && (!rules.has_cards() || is_at_rest(game.table()));
        while first.is_some() || !(ends(&game, depth) || lookahead.outcome(&game).is_some()) {
            if depth.branching > 0 && matches!(game.decider(), Decider::Chance(Chance::Die(_))) {
                return self.branch(&game, depth, seed) - luck;
            }
            let actions = game.actions(rules);
            self.nodes += actions.len();
            let action = match dice.decide(rules, &game) {
                Some(action) => {
                    // Luck averages zero, so taking it out leaves the mean, and little of the noise.
                    luck += lookahead.luck(&game, action);
                    action
                }
                None => first.take().or_else(|| self.choose(&game, &actions)).unwrap_or(actions[0]),
            };
            if self.is_throw(action) {
                depth = depth.less_one();
            }
            game.apply_offered(rules, action, &mut ());
        }
        lookahead.value(&game) - luck
    }

    /// Players choose as `hard` does. With cards, two or three rivals choose as `medium` does, which is far cheaper.
    fn choose(&self, game: &Game, actions: &[Action]) -> Option<Action> {
        let rules = self.lookahead.rules();
        let is_costly = rules.has_cards() && game.table().racers().len() > 2;
        match (game.decider(), self.lookahead.viewer) {
            (Decider::Player(seat), Viewer::StrongSeat(own)) if seat != own && is_costly && actions.len() > 1 => {
                Level::Medium.choose(rules, &game.view(rules, seat), 0)
            }
            _ => self.lookahead.choose(game, actions),
        }
    }

    fn branch(&mut self, game: &Game, depth: Depth, seed: u64) -> Shares {
        self.nodes += Face::ALL.len();
        let after = |face: Face| {
            let mut game = *game;
            game.apply_offered(self.lookahead.rules(), Action::Die(face), &mut ());
            self.follow(game, None, depth.less_one(), game_seed(seed, face.pips().into()))
        };
        Face::ALL.into_iter().map(after).sum::<Shares>() * (1.0 / 6.0)
    }

    fn is_throw(&self, action: Action) -> bool {
        match action {
            Action::Play(play) => self.lookahead.rules().effect(play.card).timing() == Timing::InsteadOfThrow,
            _ => matches!(action, Action::Die(_)),
        }
    }
}
