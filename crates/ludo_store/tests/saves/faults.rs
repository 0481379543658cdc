use std::fs;

use ludo_rules::Colour::Red;
use ludo_store::{FileProblem, SavedGame};
use ludo_table::{NoUndo, Record, Seat, UndoMode};

use crate::games::*;

const START: &str = "red yard yard T3 T17 / green yard yard yard T30 / turn red";
const ACTIONS: &str = "roll; die 1; move T3 T4; roll; die 2; move T30 T32; roll; die 3; move T4 T7; roll; die 4";

fn text() -> String {
    ludo_store::save_text(&scripted("classic", START, &[Red], UndoMode::Free, ACTIONS)).unwrap()
}

fn edited(from: &str, to: &str) -> String {
    assert!(text().contains(from), "{from}");
    text().replacen(from, to, 1)
}

fn messages(saved: &SavedGame) -> Vec<String> {
    saved.faults.iter().map(ToString::to_string).collect()
}

#[test]
fn a_file_cut_anywhere_gives_its_whole_turns() {
    let record = random("extreme", 1, 60);
    let text = ludo_store::save_text(&record).unwrap();
    for cut in 1..text.trim_end().len() {
        let whole_turns =
            text[..cut].matches("\")").count() - text[..cut.min(text.find("turns: [").unwrap())].matches("\")").count();
        match parse(&text[..cut]) {
            Ok(saved) => {
                assert_eq!(messages(&saved), ["game.ron: the file is cut short"], "at {cut}");
                assert_eq!(*saved.record.game(), record.game_at(saved.record.len()));
                assert!(ludo_store::save_text(&saved.record).unwrap().matches("actions:").count() >= whole_turns);
            }
            Err(fault) => assert_eq!((fault.problem, whole_turns), (FileProblem::CutShort, 0), "at {cut}"),
        }
    }
}

#[test]
fn a_finished_game_that_is_cut_short_is_not_finished() {
    let mut record = random("classic", 1, 60);
    record.finish_now();
    let text = ludo_store::save_text(&record).unwrap();
    assert_eq!(parse(&text[..text.len() - 400]).unwrap().record.result(), None);
}

#[test]
fn a_refused_action_steps_over_its_turn() {
    let whole = parse(&text()).unwrap().record;
    for (from, to, cause) in [
        ("move T30 T32", "move T30 T33", "`move T30 T33` is refused: it is not among the choices of green"),
        ("roll; die 2", "again; die 2", "`again` is refused: it is not among the choices of green"),
        ("move T30 T32", "move T30 T32; roll", "`roll` is refused: the turn is over"),
        ("; move T30 T32", "", "its actions do not lead to the next turn's position"),
    ] {
        let saved = parse(&edited(from, to)).unwrap();
        assert_eq!(messages(&saved), [format!("game.ron: turn 2 is stepped over, because {cause}")]);
        let mut record = saved.record;
        assert_eq!((record.game(), record.dice()), (whole.game(), whole.dice()));
        assert_eq!(record.timeline().iter().filter(|step| step.is_jump).count(), 1);
        assert!(reloaded(&record) == record, "it is said once, and the turn is kept");
        let branch = record.play_on_from(record.len(), 3);
        assert!(reloaded(&branch) == branch);
        assert_eq!([record.undo(), record.undo()], [Ok(Red), Err(NoUndo::NoChoice)]);
    }
}

#[test]
fn a_corrected_rule_that_changes_an_outcome_keeps_the_game_as_it_was_played() {
    let saved = parse(&edited("jumps: []", "jumps: [(T4, T9)]")).unwrap();
    assert!(matches!(saved.faults[..], [ref only] if matches!(only.problem, FileProblem::SteppedOver { turn: 1, .. })));
    assert_eq!(position(&saved.record), "red yard yard T7 T17 / green yard yard yard T32 / turn green");
}

#[test]
fn a_refusal_in_the_last_turn_stops_there() {
    let saved = parse(&edited("die 4", "die 7")).unwrap();
    let cause = "`die 7` is refused: `7` is not a face of the die (1 to 6)";
    assert_eq!(messages(&saved), [format!("game.ron: the game stops in turn 4, because {cause}")]);
    assert_eq!(saved.record.len(), 10);
}

#[test]
fn a_wrong_position_costs_nothing_where_the_actions_are_good() {
    let saved = parse(&edited("yard yard T4 T17", "yard T4 T17")).unwrap();
    assert_eq!(messages(&saved), ["game.ron: the position of turn 2 cannot be used: red needs 4 pieces, but has 3"]);
    assert_eq!(saved.record.len(), 11);
}

#[test]
fn broken_syntax_gives_the_turns_before_it_and_names_the_line() {
    let text = edited("actions: \"roll; die 3", "action: \"roll; die 3");
    let line = 1 + text.lines().position(|line| line.contains("action:")).unwrap();
    let saved = parse(&text).unwrap();
    assert!(
        matches!(&saved.faults[0].problem, FileProblem::Malformed { line: at, cause, .. } if *at == line && cause.contains("`action`"))
    );
    assert_eq!(saved.record.len(), 6);
}

#[test]
fn a_file_with_no_good_part_is_refused_with_the_cause() {
    let problem = |from, to| parse(&edited(from, to)).unwrap_err().problem;
    assert_eq!(problem("version: 4,", "version: 5, hexagons: <>,"), FileProblem::Newer { found: 5, known: 4 });
    assert!(matches!(problem("pieces_to_finish: 4", "pieces_to_finish: 9"), FileProblem::Rules(_)));
    assert!(matches!(problem("Green:", "Blue:"), FileProblem::Start(_)));
    assert!(matches!(problem("seed: 1", "seed: one"), FileProblem::Malformed { line: 5, .. }));
}

#[test]
fn a_missing_option_takes_the_older_behaviour() {
    let saved = parse(&edited("bounce: false,", "")).unwrap();
    assert_eq!((saved.record.rules(), saved.faults), (&rules("classic"), vec![]));
}

#[test]
fn a_file_as_an_editor_saves_it_opens_like_a_clean_one() {
    let (home, _) = home();
    let path = home.path().join("game.ron");
    let text = text();
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}// mine\r\n{}", text.replace('\n', "\r\n")).into_bytes(), utf16] {
        fs::write(&path, bytes).unwrap();
        let saved = SavedGame::open(&path).unwrap();
        assert_eq!((saved.record, saved.faults), (parse(&text).unwrap().record, vec![]));
    }
}

#[test]
fn no_break_spaces_are_spaces_except_in_a_name() {
    let text = format!("// 5\" disk\n{}", edited(r#"name: """#, r#"name: "a\" b\\""#));
    let saved = parse(&text.replace(' ', "\u{a0}")).unwrap();
    assert_eq!((saved.record.len(), saved.faults), (11, vec![]));
    assert_eq!(saved.record.seats().0[Red], Some(Seat::named("a\"\u{a0}b\\")));
}

#[test]
fn files_past_the_limits_are_refused() {
    let too_many = "pass;".repeat(Record::MAX_ACTIONS);
    assert_eq!(parse(&edited("die 4", &too_many)).unwrap_err().problem, FileProblem::TooLong);

    let (home, _) = home();
    let path = home.path().join("huge.ron");
    fs::write(&path, text() + &" ".repeat(SavedGame::MAX_BYTES as usize)).unwrap();
    assert_eq!(SavedGame::open(&path).unwrap_err().problem, FileProblem::TooLarge { limit: SavedGame::MAX_BYTES });
}

#[test]
fn the_longest_game_that_is_written_opens() {
    let mut record =
        scripted("classic", "red yard yard yard yard / green yard yard yard yard / turn red", &[], UndoMode::Off, "");
    let turn = ["roll", "die 1", "pass"].map(|text| ludo_rules::Action::parse(text, record.rules()).unwrap());
    let mut actions = turn.into_iter().cycle();
    actions.by_ref().take(Record::MAX_ACTIONS).for_each(|action| record.apply(action, &mut ()).unwrap());
    assert_eq!(reloaded(&record).len(), Record::MAX_ACTIONS);
    record.apply(actions.next().unwrap(), &mut ()).unwrap();
    assert_eq!(ludo_store::save_text(&record), Err(FileProblem::TooLong));
}

#[test]
fn bytes_that_are_no_text_cost_only_the_turns_after_them() {
    let (home, _) = home();
    let path = home.path().join("game.ron");
    let text = edited("name: \"\"", "name: \"Åse\"");
    let (good, rest) = text.split_at(text.find("die 3").unwrap());
    let utf16: Vec<_> =
        format!("\u{feff}{good}").replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let damaged = [
        [good.as_bytes(), &[0; 512]].concat(),
        [good.as_bytes(), b"\xff", rest.as_bytes()].concat(),
        [utf16, vec![b'd']].concat(),
    ];
    for bytes in damaged {
        fs::write(&path, bytes).unwrap();
        let saved = SavedGame::open(&path).unwrap();
        assert_eq!(position(&saved.record), "red yard yard T4 T17 / green yard yard yard T32 / turn red");
        let cure = "if you have edited the file, save it as plain text, with the encoding UTF-8";
        let cause = format!("line {} is not plain text in UTF-8; {cure}", good.lines().count());
        assert_eq!(messages(&saved), [format!("{}: {cause}", path.display())]);
    }
}

#[test]
fn another_kind_of_file_is_not_called_a_damaged_save() {
    for text in ["(version: 1, base: \"extreme\")", "// Ours\n(tries: 3)", "(version: 1, data: ())", "Dear Åse,"] {
        assert_eq!(parse(text).unwrap_err().problem, FileProblem::NotASave, "{text}");
    }
    let misspelt = parse(&edited("game:", "gmae:")).unwrap_err().problem;
    assert!(matches!(misspelt, FileProblem::Malformed { line: 3, .. }), "{misspelt}");
}
