//! What the program says when it cannot start. Its window is tested in the workspace's `tests` package.

use std::process::Command;

/// The exit code and the complaint, where there is no display. Nothing may have been stored.
fn refusal(arguments: &[&str]) -> (Option<i32>, String) {
    let home = tempfile::tempdir().unwrap();
    let mut ludo = Command::new(env!("CARGO_BIN_EXE_ludo"));
    ludo.env("LUDO_HOME", home.path()).env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = ludo.args(arguments).output().unwrap();
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    let two = "red yard yard yard yard / yellow yard yard yard yard / turn red";
    let cases: [(&[&str], &str); 9] = [
        (&["--seats", "human,easy"], "four seats are needed"),
        (&["--seats", "human,-,-,-"], "at least two players"),
        (&["--seats", "-,hmuan,easy,-"], "`hmuan`"),
        (&["--speed", "warp"], "instant"),
        (&["--seed", "many"], "--seed"),
        (&["--rules", "clasic"], "`classic`"),
        (&["--position", "red T99 yard yard yard / turn red"], "T99"),
        (&["--seats", "human,easy,-,-", "--position", two], "--seats has red, green and --position has red, yellow"),
        (&["no-such-save.ron"], "no-such-save.ron"),
    ];
    for (arguments, cause) in cases {
        let (code, complaint) = refusal(arguments);
        assert!(code == Some(2) && complaint.contains(cause), "{arguments:?}: {code:?} {complaint}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_is_told_in_a_sentence() {
    assert_eq!(refusal(&[]), (Some(1), "Ludo cannot open its window, because it finds no display.\n".into()));
}
