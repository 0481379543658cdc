//! What the program says when it cannot start. Its window is tested in the workspace's `tests` package.

use std::{path::Path, process::Command};

/// The exit code and the complaint, where there is no display.
fn refusal(home: &Path, arguments: &[&str]) -> (Option<i32>, String) {
    let mut ludo = Command::new(env!("CARGO_BIN_EXE_ludo"));
    ludo.env("LUDO_HOME", home).env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = ludo.args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    let two = "red yard yard yard yard / yellow yard yard yard yard / turn red";
    let cases: [(&[&str], &str); 12] = [
        (&["--seats", "human,easy"], "four to six seats are needed"),
        (&["--seats", "human,-,-,-"], "at least two players"),
        (&["--seats", "-,hmuan,easy,-"], "`hmuan`"),
        (&["--rules", "teams", "--seats", "human,easy,easy,-"], "must have 4 players"),
        (&["--speed", "warp"], "instant"),
        (&["--seed", "many"], "--seed"),
        (&["--rules", "clasic"], "`classic`"),
        (&["--position", "red T99 yard yard yard / turn red"], "T99"),
        (&["--seats", "human,easy,-,-", "--position", two], "--seats has red, green and --position has red, yellow"),
        (&["../ludo_store/tests/saves/frozen/save-1-mod.ron", "--seed", "1"], "cannot be used with"),
        (&["Cargo.toml"], "Cargo.toml:1:1"),
        (&["no-such-save.ron"], "no-such-save.ron"),
    ];
    for (arguments, cause) in cases {
        let home = tempfile::tempdir().unwrap();
        let (code, complaint) = refusal(home.path(), arguments);
        assert_eq!(home.path().read_dir().unwrap().count(), 0);
        assert!(code == Some(2) && complaint.contains(cause), "{arguments:?}: {code:?} {complaint}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_told_in_a_sentence_and_only_the_log_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let log = home.path().join("ludo.log");
    let message = format!(
        "Ludo cannot open its window, because it finds no display.\n\nIf you report this, please send the log: {}\n",
        log.display()
    );
    assert_eq!(refusal(home.path(), &[]), (Some(1), message));
    assert!(std::fs::read_to_string(log).unwrap().contains("DISPLAY"));
    assert_eq!(home.path().read_dir().unwrap().count(), 1);
}
