use ludo_rules::Colour;
use ludo_table::{Command, Order};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::rig::Rig;
use crate::{
    kit::settings::{Speed, Stops},
    play::{
        input::Gesture,
        referee::{Request, Signalled},
    },
};

#[test]
fn after_any_gestures_space_still_ends_the_game() {
    let tables = ["human,easy,-,-", "human,human,medium,-", "human,human,human,human"];
    for seed in 0..6 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let mut rig = Rig::at("extreme-short", tables[seed % 3], "", &[]).with(|settings| {
            (settings.speed, settings.stops, settings.open_hands) = (Speed::Instant, Stops::Always, seed == 4);
        });
        for _ in 0..1500 {
            match rng.random_range(0..40) {
                0 => rig.send(Request::Order(Order::Undo)),
                1..4 => rig.send(Signalled([Command::Press, Command::Release][rng.random_range(0..2)](
                    Colour::ALL[rng.random_range(0..4)],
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
}
