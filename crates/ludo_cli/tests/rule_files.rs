//! `ludo-cli check` and `ludo-cli rules`.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

/// The exit code, the output and the errors of a run in `folder`, which is also the user's.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
    let output = command.args(arguments).current_dir(folder).env("LUDO_HOME", folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("rules")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn the_first_start_converts_a_file_that_the_release_read_and_later_ones_are_refused() {
    let folder = folder_with(&[]);
    let western = b"(name: \"Bl\xe5\", base: \"quick\")";
    fs::write(folder.path().join("rules/old.ron"), western).unwrap();
    let (code, output, errors) = run(folder.path(), &["check", "old"]);
    assert!(code == 0 && output.contains("(Blå)") && errors.contains("old.ron.original"), "{output}{errors}");

    fs::write(folder.path().join("rules/new.ron"), western).unwrap();
    let (code, _, errors) = run(folder.path(), &["check", "new"]);
    assert!(code == 1 && errors.contains("with the encoding UTF-8"), "{errors}");
}

#[test]
fn check_judges_every_file_and_fails_if_one_is_broken() {
    let folder = folder_with(&[("bad.ron", "(\n  bonce: true,\n)"), ("good.ron", r#"(name: "Ours", base: "quick")"#)]);
    let (code, output, errors) = run(folder.path(), &["check", "bad.ron", "gone.ron", "good.ron"]);
    assert_eq!((code, output.as_str()), (1, "ok: good.ron (Ours)\n"));
    for words in ["--> bad.ron:2:3", "2 |   bonce: true,", "did you mean `bounce`?", "error: gone.ron: "] {
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn check_warns_of_games_that_do_not_finish() {
    // On each side of the board, all but an exact 6 send a piece back to where that side begins.
    let snakes =
        (0..52).filter(|square| square % 13 % 6 != 0).map(|square| format!("(T{square}, T{})", square / 13 * 13));
    let folder = folder_with(&[("slow.ron", &format!("(jumps: [{}])", snakes.collect::<Vec<_>>().join(", ")))]);
    let (code, _, errors) = run(folder.path(), &["check", "slow.ron"]);
    assert!(code == 0 && errors.starts_with("warning: ") && errors.contains("had not finished"), "{errors}");
}

#[test]
fn check_warns_of_an_option_that_the_file_sets_in_vain() {
    let folder = folder_with(&[
        ("forgot.ron", "(\n  deal: 3,\n  hand_limit: 7,\n)"),
        ("run.ron", "(third_six: Counts, sixes_carry_over: true)"),
        ("inherited.ron", r#"(base: "extreme-short", third_six: Counts, hand_limit: 7)"#),
    ]);
    let (code, _, errors) = run(folder.path(), &["check", "forgot.ron", "run.ron", "inherited.ron", "classic"]);
    assert_eq!((code, errors.matches("warning: ").count()), (0, 2), "{errors}");
    for words in ["`hand_limit` has no effect, because there are no cards", "--> forgot.ron:3:3", "--> run.ron:1:21"] {
        assert!(errors.contains(words), "{errors}");
    }
}

#[test]
fn the_example_mods_pass_without_a_warning() {
    let mods = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../mods");
    let [derby, snakes] = ["demolition-derby.ron", "snakes-and-ladders.ron"].map(|name| mods.join(name));
    let folder = folder_with(&[]);
    let (code, output, errors) = run(folder.path(), &["check", derby.to_str().unwrap(), snakes.to_str().unwrap()]);
    assert_eq!((code, output.lines().count(), errors.as_str()), (0, 2, ""));
}

#[test]
fn rules_gives_a_commented_copy_that_is_the_same_game() {
    let (_, copy, _) = run(folder_with(&[]).path(), &["rules", "norwegian"]);
    assert!(copy.starts_with("// ") && copy.contains("base: \"blocks\""));
    let folder = folder_with(&[("copy.ron", &copy)]);
    let in_full = run(folder.path(), &["rules", "copy.ron", "--full"]);
    assert!(in_full.1.contains("towers: Block,"));
    assert_eq!(in_full, run(folder.path(), &["rules", "norwegian", "--full"]));
}

#[test]
fn rules_lists_sound_and_broken_sets_and_refuses_an_unknown_one() {
    let folder = folder_with(&[("rules/bad.ron", "("), ("rules/ours.ron", r#"(name: "Our game")"#)]);
    let (code, list, _) = run(folder.path(), &["rules"]);
    assert!(
        code == 0 && list.starts_with("classic ") && list.contains("broken: ") && list.contains("Our game"),
        "{list}"
    );
    let (code, output, errors) = run(folder.path(), &["rules", "norwegain"]);
    assert!(code == 1 && output.is_empty() && errors.contains("did you mean `norwegian`?"), "{errors}");
}

#[test]
fn every_example_of_the_manual_works() {
    let folder = folder_with(&[]);
    let mut commands = Vec::new();
    for (nth, block) in include_str!("../../../docs/modding.md").split("```").skip(1).step_by(2).enumerate() {
        let (kind, text) = block.split_once('\n').unwrap();
        if kind == "sh" {
            commands.extend(text.lines().map(|line| line.strip_prefix("ludo-cli ").unwrap().to_owned()));
            continue;
        }
        // A comment on the first line names the file.
        let named =
            text.strip_prefix("// ").or(text.strip_prefix("<!-- ")).and_then(|rest| rest.split_whitespace().next());
        let name = named.map_or_else(|| format!("{nth}.ron"), String::from);
        fs::write(folder.path().join(&name), text).unwrap();
        commands.extend((kind == "ron").then(|| format!("check {name}")));
    }
    assert!(commands.len() >= 8, "{commands:?}");
    for command in commands {
        let (code, _, errors) = run(folder.path(), &command.split(' ').collect::<Vec<_>>());
        assert_eq!((code, errors.as_str()), (0, ""), "{command}");
    }
    let (code, _, errors) = run(folder.path(), &["pack", "frost.ron"]);
    assert!(code == 1 && errors.contains("this file exists"), "{errors}");
}

#[test]
fn check_tells_of_a_missing_picture_and_of_games_that_outlast_an_evening() {
    let mud: String = (5..71).map(|square| format!("T{square}: [Back(Mine, {})], ", 1 + square % 2)).collect();
    let folder = folder_with(&[
        ("typo.ron", r#"(base: "mischief", cards: {"nap": (picture: "slep.svg")})"#),
        ("sleep.svg", ""),
        ("long.ron", &format!("(board: (arm: 9), squares: {{{mud}}})")),
    ]);
    let (code, _, errors) = run(folder.path(), &["check", "typo.ron", "long.ron"]);
    assert!(code == 1 && errors.contains("did you mean `sleep.svg`?") && errors.contains("hours"), "{errors}");
}

/// It has 1 GB of address space and 20 s of processor time, which a file that is past a limit would need far more than.
#[test]
#[cfg(target_os = "linux")]
fn a_strangers_picture_is_refused_within_a_cap_on_memory_and_time() {
    let drawing = |body: String| format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{body}</svg>");
    let twice_clipped = |nth: u8| {
        let shape = format!("<rect width='1' height='1' clip-path='url(#c{})'/>", nth + 1);
        format!("<clipPath id='c{nth}'>{shape}{shape}</clipPath>")
    };
    for (picture, reason) in [
        (drawing("<rect x='-99' y='-99' width='999' height='999' opacity='.5'/>".repeat(1900)), "too long"),
        (drawing("<path d='M0 0H9' stroke='red' style='/**/stroke-dasharray:.0000001'/>".into()), "too long"),
        (drawing("<g>".repeat(80_000)), "2000 elements"),
        (drawing((0..40).map(twice_clipped).collect::<String>() + "<rect clip-path='url(#c0)'/>"), "cannot be clipped"),
        (" ".repeat(9 << 20), "256 kB"),
        (" ".repeat(33 << 20), "32 MB"),
    ] {
        let folder =
            folder_with(&[("a.ron", r#"(theme: "a.theme")"#), ("a.theme", r#"(board: "a.svg")"#), ("a.svg", &picture)]);
        let mut capped = std::process::Command::new("sh");
        capped.args([
            "-c",
            "ulimit -v 1000000 && ulimit -t 20 && exec \"$0\" check a.ron",
            env!("CARGO_BIN_EXE_ludo-cli"),
        ]);
        let output = capped.current_dir(folder.path()).env("LUDO_HOME", folder.path()).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && errors.contains(reason), "{reason}: {errors}");
    }
}
