//! Times saving, loading and undo, for a usual game and for one ten times as long.

use std::{
    error::Error,
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use ludo_ai::{Level, computer_seed};
use ludo_rules::{Action, Decider, Direction, PerColour, Place, RuleSet};
use ludo_store::{Autosaver, Folder, Player, Record, SavedGame, Saves, Seat, Seats, UndoMode};

/// A full game of Extreme Ludo has about this many.
const USUAL_THROWS: usize = 500;
const BACK: Action = Action::Roll(Direction::Backward);
const RUNS: usize = 41;

fn main() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let saves = Saves::new(&Folder::new(home.path()));
    println!("Medians of {RUNS} runs, Extreme Ludo with four players");
    for throws in [USUAL_THROWS, 10 * USUAL_THROWS] {
        let record = game(throws)?;
        let saver = Autosaver::new(&saves);
        saver.save(&record);
        let path = saver.flush()?;
        assert!(SavedGame::open(&path)?.record == record);
        println!("{throws} throws, {} actions, {} kB", record.len(), path.metadata()?.len() / 1000);

        report("load", || (), |()| SavedGame::open(&path));
        report("undo", || record.clone(), |mut record| (record.undo(), record));
        report("timeline", || (), |()| record.timeline());
        report("hand over to the autosaver", || (), |()| saver.save(&record));
        report("write, in the background", || saver.save(&record), |()| saver.flush());
    }
    Ok(())
}

/// A game of random players who roll backward once they are halfway to winning, so that it lasts.
fn game(throws: usize) -> Result<Record, Box<dyn Error>> {
    let rules = Arc::new(RuleSet::shipped("extreme").ok_or("extreme is not shipped")?);
    let seats = Seats(PerColour::from_fn(|_| Some(Seat::new(Player::Human))));
    let mut record = Record::new(rules.clone(), seats, 1, None, UndoMode::Free)?;
    let mut thrown = 0;
    while thrown < throws {
        let game = record.game();
        let action = match game.decider() {
            Decider::Player(seat)
                if game.table().pieces(seat).count_at(Place::GOAL) >= 2 && game.actions(&rules).contains(&BACK) =>
            {
                Some(BACK)
            }
            Decider::Player(seat) => {
                Level::Random.choose(&rules, &game.view(&rules, seat), computer_seed(1, record.len() as u32))
            }
            _ => record.dice().decide(&rules, game),
        };
        let action = action.ok_or("the game ended too soon")?;
        thrown += usize::from(matches!(action, Action::Die(_)));
        record.apply(action, &mut ())?;
    }
    Ok(record)
}

fn report<I, O>(name: &str, prepare: impl Fn() -> I, run: impl Fn(I) -> O) {
    let mut times: [Duration; RUNS] = std::array::from_fn(|_| {
        let input = prepare();
        let start = Instant::now();
        let _output = black_box(run(black_box(input)));
        start.elapsed()
    });
    times.sort();
    println!("  {name:<28}{:>10.1?}", times[RUNS / 2]);
}
