//! The pure crates can run anywhere, since nothing that they depend on asks the system for anything.

use std::process::Command;

/// The crates through which Rust programs get system randomness, the clock, sockets or a command line, and Bevy.
const IMPURE: [&str; 8] = ["getrandom", "libc", "rustix", "windows-sys", "mio", "jiff", "clap", "bevy"];

/// The impure crates that `package` is built with when it is built alone.
fn impure_dependencies(package: &str) -> Vec<&'static str> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    cargo.args(["tree", "--locked", "--color=never", "--prefix=none", "--edges=normal", "--package", package]);
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let tree = String::from_utf8(output.stdout).unwrap();
    let is_in_tree = |name: &&str| tree.lines().any(|line| line.starts_with(&format!("{name} v")));
    IMPURE.into_iter().filter(is_in_tree).collect()
}

#[test]
fn the_pure_crates_depend_on_nothing_impure() {
    assert!(impure_dependencies("ludo_cli").contains(&"getrandom"), "the tree is not understood");
    for package in ["ludo_rules", "ludo_ai", "ludo_table", "ludo_look", "ludo_scene", "ludo_party"] {
        assert_eq!(impure_dependencies(package), [""; 0], "{package}");
    }
}
