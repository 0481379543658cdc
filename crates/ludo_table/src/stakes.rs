//! How much hangs on a window for answers.

use ludo_rules::{Action, Colour, Effect, Event, Phase, Place, Round, RuleSet, Subject, Target, View};

/// What would follow if nobody answered. Where a throw is answered before its move is chosen, that
/// is all that any of its moves would do.
pub fn prospects(rules: &RuleSet, view: &View) -> Vec<Event> {
    if view.table().round().is_some_and(|round| round.subject != Subject::Die) {
        return view.pending(rules);
    }
    let mover = at_the_move(rules, view);
    let moves = mover.actions(rules);
    let moves = moves.into_iter().filter(|action| matches!(action, Action::Move(_) | Action::Pass));
    moves.flat_map(|action| mover.preview(rules, action)).collect()
}

/// Whether no piece can use the die that lies on the table.
pub fn moves_nothing(rules: &RuleSet, view: &View) -> bool {
    at_the_move(rules, view).actions(rules).contains(&Action::Pass)
}

/// The mover's view when the throw has been let stand, and its move is to be chosen.
fn at_the_move(rules: &RuleSet, view: &View) -> View {
    let mut game = view.any_game(rules);
    if game.table().phase() == Phase::BeforeAces {
        game.apply_offered(rules, Action::Pass, &mut ());
    }
    game.let_stand(rules, &mut ());
    game.view(rules, game.table().turn())
}

/// Whether it is a card, a capture, a goal or a draw, rather than an ordinary move or a pass.
pub fn is_eventful(round: Option<Round>, prospects: &[Event]) -> bool {
    round.is_some_and(|round| matches!(round.subject, Subject::Card(_) | Subject::Draw))
        || prospects.iter().any(|event| matches!(event, Event::Hit { .. }) || reaches_goal(event))
}

pub fn is_winning(prospects: &[Event]) -> bool {
    prospects.iter().any(|event| matches!(event, Event::Finished { .. }))
}

/// Whether play should stop to let `me`, whose `view` this is, answer.
pub fn matters_to(me: Colour, rules: &RuleSet, view: &View, round: Round) -> bool {
    let is_mine = view.table().turn() == me;
    let harms_me = |event: &Event| match *event {
        Event::Hit { colour, .. } => colour == me,
        Event::Moved { route, .. } => route.colour == me || reaches_goal(event),
        _ => false,
    };
    match round.subject {
        Subject::Card(_) if is_mine => !round.stands(),
        Subject::Card(_) if !round.stands() => false,
        Subject::Card(play) if play.target == Target::Player(me) || rules.effect(play.card) == Effect::Crossover => {
            true
        }
        Subject::Draw => is_mine && view.drawn().is_some_and(|card| rules.is_face_up(card)),
        _ => prospects(rules, view).iter().any(harms_me),
    }
}

fn reaches_goal(event: &Event) -> bool {
    matches!(event, Event::Moved { route, .. } if route.to == Place::GOAL)
}
