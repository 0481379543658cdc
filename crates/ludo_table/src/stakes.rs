//! How much hangs on a round of answers.

use ludo_rules::{Action, Colour, Effect, Event, Phase, Place, Round, RuleSet, Subject, Table, View};

use crate::Harm;

/// What would follow if nobody answered. Where a throw is answered before its move is chosen, that
/// is all that any of its moves would do.
pub fn prospects(rules: &RuleSet, view: &View) -> Vec<Event> {
    if view.table().round().is_some_and(|round| round.subject != Subject::Die) {
        return view.pending(rules);
    }
    let mover = at_the_move(rules, view);
    let moves = mover.actions(rules);
    let moves = moves.into_iter().filter(|action| action.as_move().is_some() || *action == Action::Pass);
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

/// Whether it settles a place. In teams only the second partner's finish does.
pub fn is_winning(table: &Table, prospects: &[Event]) -> bool {
    prospects.iter().any(|event| match event {
        Event::Finished { .. } => !table.has_teams(),
        _ => matches!(event, Event::GameOver { .. }),
    })
}

/// Whether play should stop to let `me`, whose `view` this is, answer. A partner's cause is one's own.
pub fn matters_to(me: Colour, rules: &RuleSet, view: &View, round: Round) -> bool {
    let turn = view.table().turn();
    let us = view.table().side(me);
    let harms_us = |event: &Event| match *event {
        Event::Hit { colour, .. } | Event::Cupped { colour, .. } => us.contains(colour),
        Event::Moved { route, .. } if us.contains(route.colour) => Harm::victim_of(*event).is_some(),
        Event::HandsPassed { .. } => true,
        _ => reaches_goal(event),
    };
    let hits_me = |event: &Event| matches!(*event, Event::Hit { colour, .. } if colour == me);
    match round.subject {
        Subject::Card(_) if turn == me => !round.stands(),
        Subject::Card(_) if us.contains(turn) => !round.stands() || prospects(rules, view).iter().any(hits_me),
        Subject::Card(_) if !round.stands() => false,
        Subject::Card(play) if play.target.opponent().is_some_and(|victim| us.contains(victim)) => true,
        Subject::Card(play) if rules.effect(play.card) == Effect::Crossover => true,
        Subject::Draw => us.contains(turn) && view.drawn().is_some_and(|card| rules.is_face_up(card)),
        Subject::Card(_) | Subject::Throw(_) | Subject::Die => prospects(rules, view).iter().any(harms_us),
    }
}

fn reaches_goal(event: &Event) -> bool {
    matches!(event, Event::Moved { route, .. } if route.to == Place::GOAL)
}
