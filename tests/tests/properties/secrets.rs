//! A seat learns nothing of another's secret cards.

use ludo_rules::{Action, Colour, Decider, Event, Game, Phase, Place, RuleSet};
use ludo_tests::random::Random;
use rand::{RngExt, seq::IteratorRandom};

use crate::{Played, for_each_step};

#[test]
fn games_that_differ_in_a_hidden_card_look_alike_to_the_others() {
    let mut compared = 0;
    for_each_step(4, |Played { rules, events, after, .. }, random| {
        if let Some(Event::TurnBegan { .. }) = events.last()
            && let Some((holder, twin)) = with_another_hidden_card(rules, after, random)
        {
            compared += play_alike(rules, holder, [*after, twin], random);
        }
    });
    assert!(compared > 10_000, "only {compared} steps were compared");
}

/// The same game, but for one secret card of one player.
fn with_another_hidden_card(rules: &RuleSet, game: &Game, random: &mut Random) -> Option<(Colour, Game)> {
    let holder = game.table().seats().iter().choose(random)?;
    let old = rules.face_down(&game.hand(holder)).iter().choose(random)?;
    let new = rules.face_down(&game.deck(rules)).iter().filter(|&card| card != old).choose(random)?;
    let mut position = game.position();
    position.hands[holder].remove(old);
    position.hands[holder].add(new);
    Some((holder, Game::from_position(rules, &position).unwrap()))
}

/// Plays on with actions that both games offer, until the card is shown. Returns the number of steps.
fn play_alike(rules: &RuleSet, holder: Colour, mut games: [Game; 2], random: &mut Random) -> usize {
    const STEPS: usize = 20;
    for step in 0..STEPS {
        let [ours, theirs] = games.map(|game| game.actions(rules));
        if matches!(games[0].decider(), Decider::Player(colour) if colour != holder) {
            assert_eq!(ours, theirs);
        }
        let Some(action) = ours.into_iter().filter(|action| theirs.contains(action)).choose(random) else {
            return step;
        };
        let events = games.each_mut().map(|game| events_of(rules, game, action));
        let shows_hand = |event: &Event| matches!(*event, Event::HandLost { colour, .. } | Event::Finished { colour, .. } if colour == holder);
        if events[0].iter().any(shows_hand) {
            return step;
        }
        assert_eq!(games[0].decider(), games[1].decider());
        assert_eq!(games[0].public_view(rules), games[1].public_view(rules));
        if events[0].iter().any(passes_hands) {
            return step;
        }
        for seat in games[0].table().seats().without(holder).iter() {
            assert_eq!(games[0].view(rules, seat), games[1].view(rules, seat));
            assert_eq!(seen(rules, &events[0], seat), seen(rules, &events[1], seat));
        }
    }
    STEPS
}

#[test]
fn the_others_cannot_tell_which_secret_card_is_dealt_drawn_or_stolen() {
    let mut compared = 0;
    for_each_step(4, |&Played { rules, before, action, ref events, after }, random| {
        let secret_cards = rules.face_down(&before.chance_cards(rules));
        let Action::Card(card) = action else { return };
        let Some(other) = secret_cards.kinds().choose(random).filter(|_| secret_cards.contains(card)) else { return };
        // The hand of a player who finishes is discarded face up, as a lost one is.
        let shows_hand = |event: &Event| matches!(event, Event::HandLost { .. } | Event::Finished { .. });
        if events.iter().any(|event| shows_hand(event) || passes_hands(event)) {
            return;
        }
        let outsiders = events.iter().fold(before.table().seats(), |seats, event| match *event {
            Event::Dealt { colour, .. } | Event::DrawAnnounced { colour, .. } | Event::Drew { colour, .. } => {
                seats.without(colour)
            }
            Event::Stole { colour, victim, .. } => seats.without(colour).without(victim),
            _ => seats,
        });
        let mut twin = before;
        let twin_events = events_of(rules, &mut twin, Action::Card(other));
        for seat in outsiders.iter() {
            assert_eq!(after.view(rules, seat), twin.view(rules, seat));
            assert_eq!(seen(rules, events, seat), seen(rules, &twin_events, seat));
            compared += 1;
        }
    });
    assert!(compared > 1000, "only {compared} views were compared");
}

#[test]
fn an_imagined_game_gives_the_view_that_it_was_imagined_from() {
    for_each_step(4, |Played { rules, after, .. }, random| {
        let seat = after.table().seats().iter().choose(random).unwrap();
        let view = after.view(rules, seat);
        let imagined = view.imagine(rules, |cards| random.random_range(0..cards.len()));
        assert_eq!(imagined.view(rules, seat), view);
        assert_eq!(imagined.deck(rules).len(), after.deck(rules).len());
        if view.decides() {
            assert_eq!(view.actions(rules), after.actions(rules));
        }
    });
}

#[test]
fn a_view_foretells_what_is_pending_without_making_up_cards() {
    for_each_step(4, |&Played { rules, mut after, .. }, random| {
        let seat = after.table().seats().iter().choose(random).unwrap();
        let view = after.view(rules, seat);
        let mut events = Vec::new();
        let is_pending = after.table().round().is_some();
        after.let_stand(rules, &mut events);
        let before_bedrooms = events.len();
        // All that follows a choice of bedrooms is foretold too, whichever is chosen, but not the way there.
        while is_pending && after.table().phase() == Phase::Bed {
            let bedroom = after.actions(rules).into_iter().choose(random).unwrap();
            events.extend(events_of(rules, &mut after, bedroom).into_iter().skip(1));
            after.let_stand(rules, &mut events);
        }
        for event in &mut events {
            if let Event::HandLost { colour, cards } = event
                && *colour != seat
            {
                *cards = cards.minus(&rules.face_down(cards));
            }
        }
        let foretold = any_bedroom(view.pending(rules), before_bedrooms);
        assert_eq!(foretold, any_bedroom(seen(rules, &events, seat), before_bedrooms));
    });
}

/// From the event `first` on, it is not known which bedroom a step brings a piece out of.
fn any_bedroom(mut events: Vec<Event>, first: usize) -> Vec<Event> {
    for event in events.iter_mut().skip(first) {
        if let Event::Moved { route, .. } = event
            && route.from.is_bedroom()
        {
            route.from = Place::REAR;
        }
    }
    events
}

/// Whether the secret changes hands, so that its new holder rightly sees it.
fn passes_hands(event: &Event) -> bool {
    matches!(event, Event::HandsPassed { .. })
}

fn events_of(rules: &RuleSet, game: &mut Game, action: Action) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(rules, action, &mut events).unwrap();
    events
}

fn seen(rules: &RuleSet, events: &[Event], seat: Colour) -> Vec<Event> {
    events.iter().map(|event| event.seen_by(rules, Some(seat))).collect()
}
