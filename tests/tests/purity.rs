//! The pure crates can run anywhere, since nothing that they depend on asks the system for anything.

// The answer is the same on every system, and a test under Wine cannot run cargo.
#![cfg(unix)]

use std::{fs, path::Path, process::Command};

const PURE: [&str; 8] =
    ["ludo_files", "ludo_web", "ludo_rules", "ludo_ai", "ludo_table", "ludo_look", "ludo_scene", "ludo_party"];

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
    for package in PURE {
        assert_eq!(impure_dependencies(package), [""; 0], "{package}");
    }
}

/// The files under `path` that ask the standard library for a file, the clock, a socket, a thread or the environment.
fn impure_sources(path: &Path) -> Vec<String> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.flat_map(|entry| impure_sources(&entry.unwrap().path())).collect();
    }
    let is_only_for_tests =
        path.ends_with("tests.rs") || path.ends_with("page/types.rs") || path.ends_with("wire/types.rs");
    let source = fs::read_to_string(path).unwrap_or_default();
    let signs = ["fs::", "File::open", "Instant::now", "SystemTime", "TcpStream", "thread::", "env::"];
    let is_impure = !is_only_for_tests && signs.iter().any(|sign| source.contains(sign));
    Vec::from_iter(is_impure.then(|| path.display().to_string()))
}

#[test]
fn the_pure_crates_ask_the_system_for_nothing_themselves() {
    let in_crate =
        |package| impure_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../crates/{package}/src")));
    assert!(!in_crate("ludo_store").is_empty());
    assert_eq!(PURE.map(in_crate).concat(), [""; 0]);
}
