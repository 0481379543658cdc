//! How long a turn takes in mid-game, by the made-up clock. `--nocapture` prints the figures that the manual gives.

use std::{sync::Arc, time::Duration};

use ludo_ai::Level;
use ludo_rules::{
    Action,
    Colour::{self, Red, Yellow},
    RuleSet,
};
use ludo_table::{Claim, Command, Record, Screen, Topic, UndoMode, needs_card};

use crate::rig::Rig;

const GAMES: u64 = 40;
const HUMANS: [Colour; 2] = [Red, Yellow];
/// Mid-game begins after two rounds, and ends when somebody has finished.
const OPENING_TURNS: usize = 9;

/// Does at once what `medium` would do in `seat`, but never lets a time for answers go. Tells whether it did anything.
fn play(rig: &mut Rig, seat: Colour) -> bool {
    let screen = rig.screen_of(seat);
    let seen = rig.seen(screen);
    let ticket = seen.ticket;
    let record = rig.record();
    let view = record.game().view(record.rules(), seat).when_asked();
    let wish = Level::Medium.choose(record.rules(), &view, ticket.0).unwrap_or(Action::Pass);
    let is_offered = seen.question.offers.iter().any(|offer| (offer.seat, offer.action) == (seat, wish));
    let command = match (seen.question.topic, wish) {
        (Topic::RollCall(_) | Topic::Deal(_), _) => Command::GoOn(ticket),
        (Topic::LookAway(looker), _) if looker == seat && rig.next_wake().is_none() => Command::Show,
        (Topic::Turn(asked), _) if asked == seat && is_offered => Command::Choose(ticket, seat, wish),
        (Topic::Turn(asked) | Topic::LostRoll(asked), _) if asked == seat && needs_card(wish) => {
            if is_offered {
                Command::Choose(ticket, seat, wish)
            } else {
                Command::Look(seat)
            }
        }
        (Topic::Answers(_), Action::Play(play)) if seen.question.may_buzz.contains(seat) => {
            let claim = Claim::ALL.into_iter().find(|claim| claim.effect() == seen.rules.effect(play.card));
            Command::Say(ticket, seat, claim.unwrap())
        }
        // A winning move waits for a key.
        _ if seen.question.may_go_on && rig.next_wake().is_none() => Command::GoOn(ticket),
        _ => return false,
    };
    rig.command(screen, command).is_ok()
}

/// The mean over many games of `extreme-party`, with two humans and two `medium`.
fn seconds_for_a_turn(guests: &[Colour]) -> f32 {
    let rules = Arc::new(RuleSet::shipped("extreme-party").unwrap());
    let mut time = Duration::ZERO;
    let mut turns = 0;
    for seed in 0..GAMES {
        let seats = "human,medium,human,medium".parse().unwrap();
        let mut rig =
            Rig::of(Record::new(rules.clone(), seats, seed, None, UndoMode::Off).unwrap()).with_guests(guests);
        while rig.record().game().table().finished().is_empty() {
            if HUMANS.into_iter().any(|seat| play(&mut rig, seat)) {
                continue;
            }
            let has_work = rig.pending_chance().is_some();
            let elapsed = if has_work { Duration::ZERO } else { rig.next_wake().unwrap_or_default() };
            if rig.record().turn_count() > OPENING_TURNS {
                time += elapsed;
            }
            rig.step(elapsed);
            assert!(
                rig.now < Duration::from_hours(2),
                "seed {seed} is stuck on {:?}",
                rig.seen(Screen::Table).question
            );
        }
        turns += rig.record().turn_count() - OPENING_TURNS;
    }
    time.as_secs_f32() / turns as f32
}

#[test]
fn a_turn_takes_about_three_seconds() {
    let on_one_screen = seconds_for_a_turn(&[]);
    let with_phones = seconds_for_a_turn(&HUMANS);
    println!("a turn takes {on_one_screen:.2} s on one screen, and {with_phones:.2} s with phones");
    assert!(on_one_screen.max(with_phones) <= 3.2);
}
