use std::{
    fs::{self, File},
    path::PathBuf,
    time::{Duration, SystemTime},
};

use ludo_store::{FileProblem, Saves};

use crate::games::*;

pub fn put(saves: &Saves, name: &str, day: u64, text: &str) -> PathBuf {
    let path = saves.path().join(name);
    fs::create_dir_all(saves.path()).unwrap();
    fs::write(&path, text).unwrap();
    let date = SystemTime::UNIX_EPOCH + Duration::from_secs((20_000 + day) * 86_400);
    File::options().write(true).open(&path).unwrap().set_modified(date).unwrap();
    path
}

#[test]
fn the_list_is_newest_first_and_continue_takes_the_newest_unfinished_game() {
    let (_home, saves) = home();
    assert!(saves.list().len() == 0 && saves.newest_unfinished().is_none());
    let unfinished = random("extreme", 1, 90);
    let finished = random("classic", 0, usize::MAX);
    let paths = [
        put(&saves, "b.ron", 4, "(version: 9)"),
        put(&saves, "d.ron", 3, &ludo_store::save_text(&finished).unwrap()),
        put(&saves, "a.ron", 2, &ludo_store::save_text(&unfinished).unwrap()),
        put(&saves, "c.ron", 1, &ludo_store::save_text(&random("classic", 2, 30)).unwrap()),
    ];
    put(&saves, "._a.ron", 5, "");
    put(&saves, "notes.txt", 5, "");

    let list: Vec<_> = saves.list().collect();
    assert!(list.iter().map(|listing| &listing.path).eq(&paths));
    assert_eq!(list[0].game.as_ref().unwrap_err().problem, FileProblem::Newer { found: 9, known: 4 });
    for (listing, record) in list[1..].iter().zip([&finished, &unfinished]) {
        let game = listing.game.as_ref().unwrap();
        assert_eq!((&game.seats, &game.rules), (record.seats(), record.rules()));
        assert_eq!((&game.table, game.result), (record.game().table(), record.result()));
    }
    assert_eq!(saves.newest_unfinished().unwrap().path(), paths[2]);
}

#[test]
fn continue_offers_a_faulty_file_until_its_game_is_finished() {
    let (_home, saves) = home();
    let text = ludo_store::save_text(&random("classic", 1, 90)).unwrap();
    put(&saves, "cut.ron", 1, &text[..text.len() - 100]);
    let mut record = saves.newest_unfinished().unwrap().record;
    record.finish_now();
    put(&saves, "new.ron", 2, &ludo_store::save_text(&record).unwrap());
    assert!(saves.newest_unfinished().is_none());
    assert!(saves.newest_unfinished().is_none(), "nor when both files are known");
}

#[test]
fn export_overwrites_nothing_and_delete_touches_only_saves() {
    let (home, saves) = home();
    let path = put(&saves, "a.ron", 1, "the game");
    let exports = [(); 2].map(|()| saves.export(&path, home.path()).unwrap());
    assert_eq!(exports, ["ludo-a.ron", "ludo-a-2.ron"].map(|name| home.path().join(name)));

    assert!(saves.delete(&exports[0]).is_err());
    saves.delete(&path).unwrap();
    assert_eq!(saves.list().len(), 0);
    assert!(exports.iter().all(|export| fs::read_to_string(export).unwrap() == "the game"));
    assert_eq!(saves.export(&path, home.path()).unwrap_err().path, path);
}

/// Texts of one length: a finished game, a file that is no save, and an unfinished game. Swapped under one date, they
/// show whether a file is read again.
fn lookalikes() -> [String; 3] {
    let unfinished = random("classic", 1, 90);
    let mut finished = unfinished.clone();
    finished.finish_now();
    let texts =
        [ludo_store::save_text(&finished).unwrap(), "(version: 9)".into(), ludo_store::save_text(&unfinished).unwrap()];
    let length = texts[0].len();
    texts.map(|text| format!("{text:length$}"))
}

#[test]
fn continue_reads_a_file_that_it_has_passed_over_only_once_it_has_changed() {
    let [finished, broken, unfinished] = lookalikes();
    for passed_over in [finished, broken] {
        for (day, padding) in [(2, ""), (1, " ")] {
            let (_home, saves) = home();
            put(&saves, "a.ron", 1, &passed_over);
            assert!(saves.newest_unfinished().is_none());
            put(&saves, "a.ron", 1, &unfinished);
            assert!(saves.newest_unfinished().is_none(), "it was read again");
            put(&saves, "a.ron", day, &(unfinished.clone() + padding));
            assert!(saves.newest_unfinished().is_some(), "a new date or size is a change");
        }
    }
}

#[test]
fn reading_ahead_reads_each_save_once_and_goes_on_where_it_was_stopped() {
    let (_home, saves) = home();
    let [finished, broken, unfinished] = lookalikes();
    for (day, text) in [&finished, &broken, &finished, &finished, &unfinished].into_iter().enumerate() {
        put(&saves, &format!("{day}.ron"), day as u64, text);
    }
    let read = |most: usize| {
        let mut asked = 0;
        saves.read_ahead(|| {
            asked += 1;
            asked <= most
        });
        asked.min(most)
    };
    assert_eq!([read(2), read(9), read(9)], [2, 3, 0]);
    assert_eq!(saves.list().len(), 5, "the index is not listed");
    assert_eq!(saves.newest_unfinished().unwrap().path(), saves.path().join("4.ron"));
}

#[test]
fn an_index_that_is_damaged_or_cannot_be_written_costs_only_time() {
    let (_home, saves) = home();
    let [finished, _, unfinished] = lookalikes();
    let wanted = put(&saves, "a.ron", 1, &unfinished);
    put(&saves, "b.ron", 2, &finished);
    let index = put(&saves, ".index.ron", 3, "{1: Fini");
    assert_eq!(saves.newest_unfinished().unwrap().path(), wanted);
    saves.read_ahead(|| panic!("the index is not mended"));

    fs::remove_file(&index).unwrap();
    fs::create_dir(&index).unwrap();
    assert_eq!(saves.newest_unfinished().unwrap().path(), wanted);
}

#[test]
fn looking_for_a_game_makes_no_folder() {
    let (_home, saves) = home();
    assert!(saves.newest_unfinished().is_none());
    saves.read_ahead(|| true);
    assert!(!saves.path().exists());
}
