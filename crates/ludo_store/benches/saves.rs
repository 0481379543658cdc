//! Times saving, loading and undo, for a usual game and for one ten times as long, and a full folder.

use std::{
    error::Error,
    fs,
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use ludo_ai::{Level, computer_seed};
use ludo_rules::{Action, Decider, Direction, PerColour, Place, RuleSet};
use ludo_store::{Autosaver, Folder, SavedGame, Saves};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};

/// A full game of Extreme Ludo has about this many.
const USUAL_THROWS: usize = 500;
const BACK: Action = Action::Roll(Direction::Backward);
const FULL_FOLDER: usize = 2_000;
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
    full_folder()
}

/// The worst case for "Continue": there is no unfinished game, so it looks at every file.
fn full_folder() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let saves = Saves::new(&Folder::new(home.path()));
    let mut record = game(USUAL_THROWS)?;
    record.finish_now();
    let text = ludo_store::save_text(&record)?;
    fs::create_dir(saves.path())?;
    for number in 0..FULL_FOLDER {
        fs::write(saves.path().join(format!("game-{number}.ron")), &text)?;
    }
    let start = Instant::now();
    assert!(saves.newest_unfinished().is_none());
    println!("{FULL_FOLDER} finished games of the usual length, first read in {:.1?}", start.elapsed());
    report("look for a game to continue", || (), |()| saves.newest_unfinished());
    report("list the newest 20", || (), |()| saves.list().take(20).collect::<Vec<_>>());
    Ok(())
}

/// A game of random players who roll backward once they are halfway to winning, so that it lasts.
fn game(throws: usize) -> Result<Record, Box<dyn Error>> {
    let rules = Arc::new(RuleSet::shipped("extreme").ok_or("extreme is not shipped")?);
    let seats = Seats(PerColour::from_iter(vec![Some(Seat::new(Player::Human)); 4]));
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
