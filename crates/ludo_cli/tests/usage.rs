//! The program's own flags. The tests of its subcommands are in the workspace's `tests` package.

use std::process::{Command, Output};

fn run(argument: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_ludo-cli")).arg(argument).output().unwrap()
}

#[test]
fn it_tells_its_version() {
    let output = run("--version");
    assert!(output.status.success());
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), concat!("ludo-cli ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_misspelt_subcommand_gets_the_right_one() {
    let output = run("engin");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("'engine'"));
}

#[test]
fn its_help_fits_the_terminal() {
    for subcommand in ["help", "serve", "arena", "lab", "train"] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_ludo-cli"));
        let output = program.args(["help", subcommand]).env("COLUMNS", "80").output().unwrap();
        let help = String::from_utf8_lossy(&output.stdout);
        assert!(help.lines().count() > 3 && help.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
}
