//! A game looked at afterwards: how the chances went, and what was luck and what was skill.

use std::sync::Arc;

use ludo_rules::{Action, Colour, Decider, Game, IllegalAction, PerColour, Phase, RuleSet};

use super::Coach;
use crate::{
    Trained,
    lookahead::Lookahead,
    luck::{luck_of, lucky_seat},
    net::Viewer,
    search::Effort,
    shares::Shares,
    sides::winners,
};

/// How many of a player's mistakes are kept.
const WORST: usize = 3;
/// A smaller loss than this is within the coach's own error, and not called a mistake.
const SLIGHT: f32 = 0.002;
/// The most turning points that a game has, and the least swing that makes one.
const TURNING_POINTS: usize = 5;
const SWING: f32 = 0.05;

/// The review of a game up to its first winner, built action by action.
///
/// In teams it goes on until a team has won, and a player's chance is the team's.
///
/// All figures are chances to win, from 0 to 1. An action's *index* counts from 0 at the first one pushed.
///
/// ```
/// use ludo_ai::Review;
/// use ludo_rules::{Action, Colour, Game, RuleSet};
///
/// let rules = RuleSet::classic();
/// let game = Game::parse("red yard yard T3 T17 / yellow yard yard yard T22 / turn red", &rules)?;
/// let mut review = Review::new(&rules, game);
/// for action in ["roll", "die 5", "move T3 T8"] {
///     review.push(Action::parse(action, &rules)?)?;
/// }
/// assert!(review.luck(Colour::Red) > 0.0);
/// assert_eq!(review.mistakes(Colour::Red)[0].better.notation(&rules), "move T17 T22");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    rules: RuleSet,
    trained: Option<Arc<Trained>>,
    game: Game,
    actions: usize,
    judges_choices: bool,
    points: Vec<ChancePoint>,
    players: PerColour<PlayerReview>,
}

#[derive(Clone, Debug, Default)]
struct PlayerReview {
    luck: f32,
    given_away: f32,
    choices: u32,
    best_choices: u32,
    mistakes: Vec<Mistake>,
}

/// The chances at one moment, as an onlooker saw them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChancePoint {
    /// How many actions had been applied, which is the index of the next.
    pub index: usize,
    /// Whose turn it was.
    pub turn: Colour,
    /// Each seat's chance to win.
    pub chances: PerColour<f32>,
}

/// A throw or a card that changed the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// The moment before it.
    pub before: ChancePoint,
    /// The moment after it.
    pub after: ChancePoint,
    /// Whose chance changed most.
    pub colour: Colour,
    /// By how much, up or down.
    pub swing: f32,
}

impl TurningPoint {
    /// The indices of its actions.
    pub fn actions(&self) -> std::ops::Range<usize> {
        self.before.index..self.after.index
    }
}

/// A choice that was worse than another, going by what its player could see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The index of the action.
    pub index: usize,
    /// What was chosen.
    pub played: Action,
    /// What a hint would have shown.
    pub better: Action,
    /// The chance to win that it cost.
    pub loss: f32,
}

impl Review {
    /// A review that begins at `game`.
    pub fn new(rules: &RuleSet, game: Game) -> Self {
        let mut review = Self {
            rules: rules.clone(),
            trained: None,
            game,
            actions: 0,
            judges_choices: true,
            points: Vec::new(),
            players: PerColour::default(),
        };
        review.note_chances();
        review
    }

    /// A review of the chances and the luck alone. It is far quicker, and finds no fault with any choice.
    pub fn of_luck(rules: &RuleSet, game: Game) -> Self {
        Self { judges_choices: false, ..Self::new(rules, game) }
    }

    /// The same review, which is yet to be given an action, judged with what has been `trained` for its rules.
    #[must_use]
    pub fn with(mut self, trained: Option<Arc<Trained>>) -> Self {
        self.trained = trained;
        self.points.clear();
        self.note_chances();
        self
    }

    /// Judges the game's next action, chance's too, or refuses it and changes nothing.
    ///
    /// A choice may take as long as a hint. Actions after the first win are not judged.
    pub fn push(&mut self, action: Action) -> Result<(), IllegalAction> {
        let before = self.game;
        self.game.apply(&self.rules, action, &mut ())?;
        let is_open = winners(before.table()).is_none();
        match before.decider() {
            _ if !is_open || before.actions(&self.rules).len() == 1 => {}
            Decider::Player(_) if !self.judges_choices => {}
            Decider::Player(seat) => self.judge_choice(&before, seat, action),
            _ => self.judge_luck(&before, action),
        }
        self.actions += 1;
        let table = self.game.table();
        if is_open && (table.phase() == Phase::BeforeThrow || winners(table).is_some()) {
            self.note_chances();
        }
        Ok(())
    }

    /// The chances at the start, before each throw, and at the first win.
    pub fn points(&self) -> &[ChancePoint] {
        &self.points
    }

    /// How the chances changed from each of those points to the next.
    ///
    /// The winning move is left out: it ends the game, and does not turn it.
    pub fn swings(&self) -> impl Iterator<Item = TurningPoint> {
        let swing = |&[before, after]: &[ChancePoint; 2]| {
            let changes = Colour::ALL.map(|colour| (colour, after.chances[colour] - before.chances[colour]));
            let (colour, swing) = changes.into_iter().max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
            Some(TurningPoint { before, after, colour, swing })
        };
        let open = &self.points[..self.points.len() - usize::from(winners(self.game.table()).is_some())];
        open.array_windows().filter_map(swing)
    }

    /// The five greatest swings of five points or more, in the order of the game.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let mut swings: Vec<_> = self.swings().filter(|point| point.swing.abs() >= SWING).collect();
        swings.sort_by(|a, b| b.swing.abs().total_cmp(&a.swing.abs()));
        swings.truncate(TURNING_POINTS);
        swings.sort_by_key(|point| point.before.index);
        swings
    }

    /// The sum, over the player's throws and cards, of the chance after it less the mean over all that
    /// could have come. It averages zero.
    pub fn luck(&self, colour: Colour) -> f32 {
        self.players[colour].luck
    }

    /// The sum of what each of the player's choices gave away against the best. Zero is flawless.
    pub fn skill(&self, colour: Colour) -> f32 {
        self.players[colour].given_away
    }

    /// How many of the player's choices were judged. A forced action is no choice.
    pub fn choices(&self, colour: Colour) -> u32 {
        self.players[colour].choices
    }

    /// How many of them were the best, or so near it that the coach cannot tell.
    pub fn best_choices(&self, colour: Colour) -> u32 {
        self.players[colour].best_choices
    }

    /// The player's three worst mistakes, or fewer, worst first.
    pub fn mistakes(&self, colour: Colour) -> &[Mistake] {
        &self.players[colour].mistakes
    }

    fn judge_choice(&mut self, game: &Game, seat: Colour, played: Action) {
        let coach = self.coach();
        // The best choice, and what was given away by not making it.
        let judge = |effort| {
            let choices = coach.judged_choices(&game.view(&self.rules, seat), effort);
            let &(better, best_chance) = choices.first()?;
            let &(_, chance) = choices.iter().find(|&&(action, _)| action == played)?;
            Some((better, best_chance - chance))
        };
        // Rollouts for hundreds of choices would take too long, so those that `hard` finds no fault with get none.
        let takes_rollouts = self.rules.has_cards() || coach.evaluator.is_borrowed();
        let is_sound = takes_rollouts && judge(Effort::Light).is_some_and(|(_, loss)| loss < SLIGHT);
        let verdict = if is_sound { Some((played, 0.0)) } else { judge(Effort::Advice) };
        let Some((better, loss)) = verdict else { return };
        let player = &mut self.players[seat];
        player.given_away += loss;
        player.choices += 1;
        player.best_choices += u32::from(loss < SLIGHT);
        if loss >= SLIGHT {
            let rank = player.mistakes.partition_point(|worse| worse.loss >= loss);
            player.mistakes.insert(rank, Mistake { index: self.actions, played, better, loss });
            player.mistakes.truncate(WORST);
        }
    }

    fn judge_luck(&mut self, game: &Game, action: Action) {
        let seat = lucky_seat(game);
        self.players[seat].luck += luck_of(&self.coach().evaluator, Viewer::Seat, game, action)[seat];
    }

    fn coach(&self) -> Coach<'_> {
        Coach::new(&self.rules, self.trained.as_deref())
    }

    fn note_chances(&mut self) {
        let rules = &self.rules;
        let table = self.game.table();
        let coach = self.coach();
        let lookahead = Lookahead::new(&coach.evaluator, table, Viewer::Onlooker);
        let estimate = || lookahead.value(&self.game.public_view(rules).any_game(rules));
        let chances = winners(table).map_or_else(estimate, Shares::won_by).0;
        self.points.push(ChancePoint { index: self.actions, turn: table.turn(), chances });
    }
}
