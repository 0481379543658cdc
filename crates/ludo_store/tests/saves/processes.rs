//! What only another process can show: being killed, and a disk that takes no more.

use std::{
    env,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use ludo_ai::computer_seed;
use ludo_store::{Autosaver, Folder, Saves};

use crate::games::*;

const PLAYER: [&str; 5] = ["processes::player", "--exact", "--ignored", "--nocapture", "--quiet"];

/// Continues the game in `PLAYER_HOME` and prints the length of each save, until one fails.
#[test]
#[ignore = "the other tests here run it as a process"]
fn player() {
    let Some(home) = env::var_os("PLAYER_HOME") else { return };
    let saves = Saves::new(&Folder::new(home));
    let (saver, mut record) = match saves.newest_unfinished() {
        Some(saved) => (Autosaver::resume(&saves, &saved), saved.record),
        None => (Autosaver::new(&saves), random("extreme", 2, 0)),
    };
    while record.result().is_none() && saver.flush().is_ok() {
        println!("saved {}", record.len());
        play(&mut record, 1);
        saver.save(&record);
    }
}

fn saved_length(line: &str) -> Option<usize> {
    line.strip_prefix("saved ")?.parse().ok()
}

#[test]
fn a_save_survives_a_hundred_kills() {
    let (home, saves) = home();
    for round in 0..100 {
        let mut command = Command::new(env::current_exe().unwrap());
        let mut child = command.args(PLAYER).env("PLAYER_HOME", home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut lengths = lines.filter_map(|line| saved_length(&line));
        let early = lengths.nth(1).unwrap();
        thread::sleep(Duration::from_micros(computer_seed(0, round) % 3000));
        child.kill().unwrap();
        child.wait().unwrap();

        let saved = saves.newest_unfinished().unwrap();
        assert_eq!((saved.faults, saves.list().len()), (vec![], 1));
        assert!(saved.record.len() >= lengths.last().unwrap_or(early));
        assert!(saved.record.actions().eq(random("extreme", 2, saved.record.len()).actions()), "the dice are the same");
        let files = saves.path().read_dir().unwrap().filter(|file| file.as_ref().unwrap().file_name() != ".index.ron");
        assert!(files.count() <= 3, "the save, the lock, and at most the last leftover");
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_halfway_leaves_the_last_good_save() {
    let (home, saves) = home();
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; ulimit -f 12; exec "$@""#, "sh"]).arg(env::current_exe().unwrap());
    let output = command.args(PLAYER).env("PLAYER_HOME", home.path()).output().unwrap();
    let last_good = String::from_utf8(output.stdout).unwrap().lines().filter_map(saved_length).next_back().unwrap();

    let saved = saves.newest_unfinished().unwrap();
    assert!(output.status.success() && last_good > 0);
    assert_eq!((saved.record.len(), saved.faults), (last_good, vec![]));
}
