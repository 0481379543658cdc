use std::{fs, path::PathBuf, thread, time::Duration};

use ludo_rules::Colour;
use ludo_store::{Autosaver, FileProblem, SavedGame, Saves};
use ludo_table::{Record, Seat};

use crate::games::*;

pub fn save(saver: &Autosaver, record: &Record) -> PathBuf {
    saver.save(record);
    saver.flush().unwrap()
}

fn stored(saves: &Saves) -> Vec<Record> {
    saves.list().map(|listing| SavedGame::open(&listing.path).unwrap().record).collect()
}

#[test]
fn the_newest_state_is_written_by_itself_and_on_drop() {
    let (_home, saves) = home();
    let mut record = random("extreme", 1, 50);
    let saver = Autosaver::new(&saves);
    saver.save(&record);
    let is_written = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        saves.list().len() == 1
    });
    assert!(is_written);

    for _ in 0..200 {
        play(&mut record, 1);
        saver.save(&record);
    }
    drop(saver);
    assert!(stored(&saves) == [record]);
}

#[test]
fn a_new_game_gets_a_new_file_and_a_continued_one_keeps_its_own() {
    let (_home, saves) = home();
    let first = save(&Autosaver::new(&saves), &random("classic", 1, 20));
    assert_ne!(save(&Autosaver::new(&saves), &random("classic", 1, 20)), first);

    let mut saved = SavedGame::open(&saves.path().join("../saves").join(first.file_name().unwrap())).unwrap();
    play(&mut saved.record, 5);
    assert_eq!(save(&Autosaver::resume(&saves, &saved), &saved.record), first);
    assert_eq!((saves.list().len(), SavedGame::open(&first).unwrap().record.len()), (2, 25));
}

#[test]
fn two_copies_that_continue_one_game_both_keep_their_play() {
    let (_home, saves) = home();
    save(&Autosaver::new(&saves), &random("extreme", 1, 100));
    let copies = [1, 2].map(|seed| (seed, saves.newest_unfinished().unwrap()));
    let ends = thread::scope(|scope| {
        let run = |(seed, saved): &(u64, SavedGame)| {
            let saver = Autosaver::resume(&saves, saved);
            let mut record = saved.record.play_on_from(100, *seed);
            for _ in 0..20 {
                play(&mut record, 3);
                save(&saver, &record);
            }
            record
        };
        copies.each_ref().map(|copy| scope.spawn(move || run(copy))).map(|copy| copy.join().unwrap())
    });
    let stored = stored(&saves);
    assert!(stored.len() == 2 && ends.iter().all(|end| stored.contains(end)));
}

#[test]
fn a_file_that_is_faulty_foreign_or_changed_meanwhile_is_never_written_to() {
    let (home, saves) = home();
    let record = random("classic", 1, 100);
    let whole = ludo_store::save_text(&record).unwrap();
    let own = save(&Autosaver::new(&saves), &record);
    let foreign = home.path().join("sent.ron");
    let cut = &whole[..whole.len() - 200];
    for (path, opened, later) in [(&own, cut, cut), (&foreign, &whole, &whole), (&own, &whole, "(version: 2)")] {
        fs::write(path, opened).unwrap();
        let mut saved = SavedGame::open(path).unwrap();
        fs::write(path, later).unwrap();
        play(&mut saved.record, 5);
        let written = save(&Autosaver::resume(&saves, &saved), &saved.record);
        assert_eq!(fs::read_to_string(path).unwrap(), later);
        assert!(written.starts_with(saves.path()) && SavedGame::open(&written).unwrap().record == saved.record);
    }
}

#[test]
fn a_failure_is_reported_once_and_saving_recovers() {
    let (_home, saves) = home();
    fs::write(saves.path(), "a file where the folder should be").unwrap();
    let mut saver = Autosaver::new(&saves);
    let record = random("classic", 1, 20);
    saver.save(&record);
    let fault = saver.flush().unwrap_err();
    assert!(matches!(fault.problem, FileProblem::Unwritable { .. }) && fault.path.starts_with(saves.path()));
    assert_eq!(saver.take_failure(), Some(fault));
    assert!(saver.flush().is_err());
    assert_eq!(saver.take_failure(), None);

    fs::remove_file(saves.path()).unwrap();
    drop(saver);
    assert!(stored(&saves) == [record]);
}

#[test]
fn a_failure_in_the_background_is_called_out() {
    let (_home, saves) = home();
    fs::write(saves.path(), "in the folder's way").unwrap();
    let mut saver = Autosaver::new(&saves);
    let (alert, alerts) = std::sync::mpsc::channel();
    saver.on_failure(move || alert.send(()).unwrap());
    saver.save(&random("classic", 1, 20));
    alerts.recv_timeout(Duration::from_secs(180)).unwrap();
    assert!(saver.take_failure().is_some());
}

#[test]
fn a_file_that_would_be_refused_is_not_written() {
    let (_home, saves) = home();
    let saver = Autosaver::new(&saves);
    let good = random("classic", 1, 20);
    save(&saver, &good);
    let mut huge = good.clone();
    huge.set_seat(Colour::Red, Seat::named(&"x".repeat(SavedGame::MAX_BYTES as usize)));
    saver.save(&huge);
    assert_eq!(saver.flush().unwrap_err().problem, FileProblem::TooLarge { limit: SavedGame::MAX_BYTES });
    assert!(stored(&saves) == [good.clone()]);
    saver.save(&good);
}

#[test]
fn names_stay_text() {
    let (_home, saves) = home();
    let saver = Autosaver::new(&saves);
    let mut record = random("classic", 1, 20);
    let path = save(&saver, &record);
    for name in AWKWARD_NAMES.into_iter().chain(["ø".repeat(200).as_str()]) {
        record.set_seat(Colour::Red, Seat::named(name));
        assert_eq!(save(&saver, &record), path);
        assert_eq!(SavedGame::open(&path).unwrap().record.seats(), record.seats());
    }
}
