//! Outside programs in the arena. The one that plays by the rules is `ludo-cli engine` itself.

use std::process::Output;

use serde_json::Value;

use crate::{assert_refused, json, run_with};

const ENGINE: &str = concat!("\"", env!("CARGO_BIN_EXE_ludo-cli"), "\" engine");

fn arena(rules: &str, seats: &str, timeout: &str) -> Output {
    run_with(["arena", "--rules", rules, "--seats", seats, "--games", "12", "--timeout", timeout, "--json"])
}

#[test]
fn a_program_wins_the_same_games_as_the_level_that_it_plays() {
    let wins = |arena: &Value| [0, 1, 2].map(|player| arena["players"][player]["wins"].as_u64().unwrap());
    for rules in ["classic", "extreme-short"] {
        let output = arena(rules, &format!("easy,medium@{ENGINE},-,hard@{ENGINE}"), "600");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let outside: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(outside["players"][1]["level"], format!("medium@{ENGINE}"));
        assert_eq!(
            wins(&outside),
            wins(&json(&format!("arena --rules {rules} --seats easy,medium,-,hard --games 12")))
        );
    }
}

#[test]
fn a_seat_that_cannot_play_is_refused_with_its_cause() {
    for (seat, cause) in [
        ("./bot", "an outside program is written LEVEL@COMMAND"),
        ("@./bot", "needs one word before the @"),
        ("hard@", "needs a command"),
        ("hard@\"./bot", "not closed"),
        ("hard@./no-such-bot", "cannot start `./no-such-bot`"),
        (&format!("genius@{ENGINE}"), "answered `best genius` with `error `genius` is not a level"),
    ] {
        assert_refused(&arena("classic", &format!("{seat},easy"), "600"), cause);
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_ends_hangs_or_cheats_stops_the_arena() {
    for (script, timeout, cause) in [
        ("exit", "600", "ended before it answered `rules classic`"),
        ("exec sleep 600", "0.1", "did not answer `rules classic` in 0.1 s"),
        (
            "while read line; do echo ok move yard goal; done",
            "600",
            "with `ok move yard goal`, but the choices are: move",
        ),
    ] {
        assert_refused(&arena("classic", &format!("any@sh -c \"{script}\",easy"), timeout), cause);
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_not_shown_the_deal() {
    // It repeats what it is told on standard error, up to its first `position`.
    let spy = "while read line; do echo $line >&2; case $line in position*) exit; esac; echo ok; done";
    let output = arena("extreme", &format!("any@sh -c \"{spy}\",easy"), "600");
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(told.contains("\nposition red ") && !told.contains("\ndo "), "{told}");
}
