//! `ludo-cli replay`, and "Copy position" piped into `ludo-cli engine`.

use std::{
    fs::{self, File},
    path::Path,
    process::{Command, Output},
    sync::Arc,
};

use ludo_ai::Level;
use ludo_rules::{Decider, PerColour, RuleSet};
use ludo_table::{Player, Record, Seat, Seats, UndoMode};

fn random_game(rule_set: &str, len: u64) -> Record {
    let rules = Arc::new(RuleSet::shipped(rule_set).unwrap());
    let mut seat = Seat::new(Player::Human);
    seat.name = "two\nlines".into();
    let mut record =
        Record::new(rules.clone(), Seats(PerColour::from_iter(vec![Some(seat); 4])), 3, None, UndoMode::Off).unwrap();
    for seed in 0..len {
        let action = match record.game().decider() {
            Decider::Player(seat) => Level::Random.choose(&rules, &record.game().view(&rules, seat), seed),
            _ => record.dice().decide(&rules, record.game()),
        };
        let Some(action) = action else { break };
        record.apply(action, &mut ()).unwrap();
    }
    record
}

fn cli() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
    command.env("LUDO_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// The exit code, the lines of standard output, and standard error.
fn outcome(output: Output) -> (i32, Vec<String>, String) {
    let lines = String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect();
    (output.status.code().unwrap(), lines, String::from_utf8(output.stderr).unwrap())
}

fn replay(path: &Path) -> (i32, Vec<String>, String) {
    outcome(cli().arg("replay").arg(path).output().unwrap())
}

#[test]
fn replay_prints_the_position_last_and_names_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("evening.ron");
    let (code, lines, error) = replay(&path);
    assert!(code == 1 && lines.is_empty() && error.contains("evening.ron"), "{error}");

    let record = random_game("extreme", 500);
    let text = ludo_store::save_text(&record).unwrap();
    let position = record.game().position().notation(record.rules());
    fs::write(&path, &text).unwrap();
    let (code, lines, error) = replay(&path);
    assert_eq!((code, lines.last(), error.as_str()), (0, Some(&position), ""));
    assert_eq!((lines[1].as_str(), lines[5].as_str()), (r#"red: human "two\nlines""#, "actions: 500"));

    fs::write(&path, text.replacen("; end", "; draw", 1)).unwrap();
    let (code, lines, error) = replay(&path);
    assert_eq!((code, lines.last()), (1, Some(&position)));
    assert!(error.contains("evening.ron: turn 2 is stepped over, because `draw` is refused"), "{error}");
}

#[test]
fn copied_commands_lead_the_engine_to_the_same_decision() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("commands");
    for rule_set in RuleSet::shipped_names() {
        let record = random_game(rule_set, 1500);
        let rules = record.rules();
        let moments = || (0..=record.len()).step_by(13);
        let script: String = moments().map(|len| record.engine_commands(len, None).text + "actions\nshow\n").collect();
        fs::write(&path, &script).unwrap();
        let (_, answers, _) = outcome(cli().arg("engine").stdin(File::open(&path).unwrap()).output().unwrap());
        assert_eq!(answers.iter().find(|answer| !answer.starts_with("ok")), None);

        let mut shown = script.lines().zip(&answers).filter(|(command, _)| ["actions", "show"].contains(command));
        for len in moments() {
            let mut game = record.game_at(len);
            let choices: Vec<_> =
                game.take_forced(rules, &mut ()).iter().map(|action| action.notation(rules)).collect();
            assert!(shown.next().unwrap().1.ends_with(&choices.join("; ")), "{rule_set} after {len}");
            assert_eq!(*shown.next().unwrap().1, format!("ok {}", game.position().notation(rules)));
        }
    }
}

#[test]
fn replay_cuts_a_name_that_is_too_long_to_type() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.ron");
    let text = ludo_store::save_text(&random_game("classic", 20)).unwrap();
    fs::write(&path, text.replacen("two\\nlines", &"x".repeat(15_000_000), 1)).unwrap();
    let (code, lines, _) = replay(&path);
    assert!(code == 0 && lines[1] == format!("red: human \"{}\"…", "x".repeat(Seat::MAX_NAME)));
}
