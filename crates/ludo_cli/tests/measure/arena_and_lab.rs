//! `ludo-cli arena` and `ludo-cli lab`.

use std::fs;

use serde_json::Value;

use crate::{FOLDER, assert_refused, json, keys, printed, run};

#[test]
fn the_arena_gives_each_players_wins_with_an_interval() {
    assert_eq!(
        printed("arena --seats medium,medium --games 20"),
        "Rules classic, games 20, seed 0. An even share is 50.0%.\n\
         \n\
         player   wins   share (95% interval)\n\
         medium   10     50.0% (29.9 to 70.1)\n\
         medium   10     50.0% (29.9 to 70.1)\n"
    );
}

#[test]
fn the_arena_and_the_lab_know_that_a_team_wins_together() {
    let arena = printed("arena --rules teams --seats medium,easy,medium,easy --games 8");
    assert!(arena.contains("An even share is 50.0%.\nThe first and the third player win together"), "{arena}");
    let lab = printed("lab --rules teams --against classic --games 4");
    assert!(lab.contains("a team of two") && lab.contains("wins 50% if all is luck"), "{lab}");
    assert!(lab.contains("in classic, luck alone wins 25%"), "{lab}");
}

#[test]
fn the_arenas_json_lists_the_players_as_they_were_given() {
    let arena = json("arena --rules extreme-short --seats -,random,medium,random --games 12 --seed 3");
    assert_eq!(keys(&arena), "games players rules seed unfinished");
    assert_eq!(keys(&arena["players"][0]), "level share wins");
    assert_eq!(keys(&arena["players"][0]["share"]), "high low value");
    let players = arena["players"].as_array().unwrap();
    assert_eq!(players.iter().map(|player| &player["level"]).collect::<Vec<_>>(), ["random", "medium", "random"]);
    assert_eq!(players.iter().filter_map(|player| player["wins"].as_u64()).sum::<u64>(), 12);
    assert!(players[1]["wins"].as_u64() > Some(8));
}

#[test]
fn the_labs_json_compares_two_rule_sets_on_the_same_seed() {
    let lab = json("lab --rules extreme-short --against classic --games 6");
    let report = "captures cards first_player_advantage games minutes players rules skill throws unfinished";
    assert_eq!(keys(&lab["against"]), report);
    assert_eq!(keys(&lab["against"]["throws"]), "histogram long mean median short");
    assert_eq!(keys(&lab["skill"]), "strong weak wins");
    assert_eq!(keys(&lab["cards"][13]), "id plays worth");
    assert_eq!(keys(&lab["difference"]), "captures first_player_advantage minutes skill throws");

    let throws = |report: &Value| report["throws"]["mean"]["value"].as_f64().unwrap();
    let difference = lab["difference"]["throws"]["value"].as_f64().unwrap();
    assert!((difference - (throws(&lab) - throws(&lab["against"]))).abs() < 1e-6);
    assert_eq!(lab["against"]["throws"], json("lab --rules classic --games 6")["throws"]);
    assert_ne!(lab["against"]["throws"], json("lab --rules classic --games 6 --seed 1")["throws"]);
}

#[test]
fn the_labs_text_lists_cards_only_where_there_are_any() {
    let text = printed("lab --rules classic --against extreme-short --games 4");
    for words in ["difference", "minutes, estimated", "first player's advantage", "cards of extreme-short", "rocket"] {
        assert!(text.contains(words), "no `{words}` in:\n{text}");
    }
    assert!(!text.contains("cards of classic"), "{text}");
}

#[test]
fn games_that_never_end_are_given_up_with_a_warning() {
    // Only a 6 gets past each five squares, which all lead back to the start.
    let jumps: String = (1..52).filter(|square| square % 6 != 0).map(|square| format!("(T{square}, T0), ")).collect();
    let swamp = format!("(base: \"classic\", sharing: true, jumps: [{}])", jumps.replace("(T50, T0), ", ""));
    fs::write(format!("{FOLDER}/swamp.ron"), swamp).unwrap();
    for arguments in ["lab --rules swamp.ron --games 2", "arena --rules swamp.ron --seats easy,-,easy --games 2"] {
        let output = run(&format!("{arguments} --json"));
        let warning = "warning: 2 of 2 games of swamp.ron did not finish in 5000 turns\n";
        assert_eq!(String::from_utf8_lossy(&output.stderr), warning, "{arguments}");
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["unfinished"], 2);
    }
}

#[test]
fn a_broken_rule_file_is_shown_with_its_line() {
    fs::write(format!("{FOLDER}/misspelt.ron"), "(base: \"classic\", bounse: true)").unwrap();
    let output = run("lab --rules misspelt.ron");
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success());
    assert!(error.contains("misspelt.ron:1:19") && error.contains("bounse: true)"), "{error}");
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (arguments, cause) in [
        ("arena --seats medium", "two players or more"),
        ("arena --seats medium,-,-,-", "two players or more"),
        ("arena --seats easy,easy,easy,easy,easy,easy,easy", "6 seats at most, not 7"),
        ("arena --seats medium,human", "`human` is not a level"),
        ("arena --seats easy,easy --games 0", "--games"),
        ("arena --seats easy,easy --rules chess", "chess"),
        ("lab --rules classic --games 1", "--games"),
        ("lab --rules extreme --games 200000 --against chess", "chess"),
    ] {
        assert_refused(&run(arguments), cause);
    }
}
