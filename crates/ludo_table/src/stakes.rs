//! How much hangs on a round of answers.

use ludo_rules::{Action, Colour, Effect, Event, Face, Phase, Place, Round, RuleSet, Step, Subject, Table, View, Whom};

use crate::Harm;

/// What would follow if nobody answered. Where a throw is answered before its move is chosen, that
/// is all that any of its moves would do.
pub fn prospects(rules: &RuleSet, view: &View) -> Vec<Event> {
    if view.table().round().is_some_and(|round| round.subject != Subject::Die) {
        return view.pending(rules);
    }
    move_prospects(rules, view)
}

/// All that any move of the throw on the table would do.
fn move_prospects(rules: &RuleSet, view: &View) -> Vec<Event> {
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

/// Whether the open round of `view`, with these `prospects`, is about harm to another seat or may bring a piece to the
/// goal. A card that has been noped is harm to its player.
pub fn is_weighty(rules: &RuleSet, view: &View, prospects: &[Event]) -> bool {
    let table = view.table();
    let has_weight = |event: &Event| {
        Harm::victim_of(*event).is_some_and(|victim| victim != table.mover())
            || matches!(event, Event::HandsPassed { .. })
            || reaches_goal(event)
    };
    let Some(Round { subject: Subject::Card(play), nopes, .. }) = table.round() else {
        return prospects.iter().any(has_weight);
    };
    // The prospects end at the next throw, draw or choice, so these look past it.
    let has_later_weight = match rules.effect(play.card) {
        Effect::Crossover | Effect::Suction { .. } => true,
        Effect::Six { .. } => move_prospects(rules, view).iter().any(has_weight),
        Effect::Speedboost { factor } => is_within(table, Face::SIX.pips().saturating_mul(factor)),
        _ => rules.card(play.card).steps().iter().any(may_harm),
    };
    nopes > 0 || play.target.opponent().is_some() || has_later_weight || prospects.iter().any(has_weight)
}

/// Whether `step` hangs on a die, or is done to anybody else.
fn may_harm(step: &Step) -> bool {
    let is_on_others =
        matches!(step.whom, Some(Whom::Theirs | Whom::TheirLeaders | Whom::TheirPieces | Whom::Opponent));
    is_on_others || step.needs_die() || step.is_about_everybody()
}

/// Whether the mover has a piece that so many `steps` could bring to the goal.
fn is_within(table: &Table, steps: u8) -> bool {
    let board = table.board();
    let mover = table.mover();
    let on_their_way = table.pieces(mover).places().filter(|&place| !board.has_arrived(place));
    on_their_way
        .filter_map(|place| board.progress(mover, place))
        .any(|progress| board.end_progress() - progress <= steps)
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
        Event::CoinsChanged { colour, by, .. } | Event::Boosted { colour, by, .. } => {
            us.contains(colour) && by != colour
        }
        Event::HandsPassed { .. } | Event::GameOver { .. } if rules.has_steps() => true,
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
