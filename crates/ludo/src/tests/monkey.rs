use ludo_rules::Colour;
use ludo_table::{Command, Order};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::rig::Rig;
use crate::{
    kit::settings::{Speed, Stops},
    play::{
        input::Gesture,
        referee::{RefereeRequest, Signalled},
    },
};

const ENDGAME: &str = "red L3 goal goal goal / green T15 T40 goal goal / yellow T28 T30 T3 goal \
                       / blue T41 T2 goal goal / turn red";

#[test]
fn after_any_gestures_space_still_ends_the_game() {
    let tables = ["human,easy,-,-", "human,human,medium,-", "human,human,human,human"];
    for seed in 0..6 {
        let rig = Rig::at("extreme-short", tables[seed % 3], "", &[]);
        meddle_and_finish(rig.with(|settings| settings.open_hands = seed == 4), seed as u64, 1500);
    }
}

#[test]
fn and_so_it_does_under_the_worlds_rules() {
    let games = [
        ("german", "red yard T0 L3 L4 / green yard T5 L3 L4 / turn red", "human,human,-,-"),
        ("parchis", "red T30 T30 T60 goal / green yard T35 goal goal / turn red", "human,easy,-,-"),
        ("two-dice", "red yard T3 T20 T20 / green yard T18 T30 goal / turn red", "human,human,-,-"),
        ("teams", ENDGAME, "human,easy,easy,human"),
        ("extreme in teams", ENDGAME, "human,medium,human,human"),
    ];
    for (seed, (rules, position, seats)) in (0..).zip(games) {
        meddle_and_finish(Rig::at(rules, seats, position, &[]), seed, 900);
    }
}

fn meddle_and_finish(rig: Rig, seed: u64, gestures: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut rig = rig.with(|settings| (settings.speed, settings.stops) = (Speed::Instant, Stops::Always));
    for _ in 0..gestures {
        match rng.random_range(0..40) {
            0 => rig.send(RefereeRequest::Order(Order::Undo)),
            1..4 => rig.send(Signalled([Command::Press, Command::Release][rng.random_range(0..2)](
                Colour::ALL[rng.random_range(0..Colour::COUNT)],
            ))),
            4..8 => rig.send(Gesture::Digit(rng.random_range(1..=9))),
            8..12 => rig.send(Gesture::Next),
            12..16 => rig.send(Gesture::Confirm),
            _ => match rig.choices().choose(&mut rng) {
                Some(&spot) => rig.send(Gesture::Click(spot)),
                None => rig.update(),
            },
        }
    }
    Colour::ALL.into_iter().for_each(|seat| rig.send(Signalled(Command::Release(seat))));
    assert!(rig.actions().len() > 60, "the gestures did next to nothing");
    rig.play_with_space();
    assert!(rig.seen().result.is_some());
}
