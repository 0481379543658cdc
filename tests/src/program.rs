//! The programs that cargo has built.

use std::{env, process::Command};

/// A command that runs the built program `name`.
///
/// Cargo builds a program only for the tests of its own package, so that package must be part of the
/// same `cargo test`, as it is with `--workspace`.
pub fn program(name: &str) -> Command {
    let test = env::current_exe().expect("a test knows its own path");
    let profile = test.ancestors().nth(2).expect("a test lies in the profile's `deps` folder");
    let path = profile.join(name).with_extension(env::consts::EXE_EXTENSION);
    assert!(path.exists(), "{} is not built: run `cargo test --workspace`", path.display());
    Command::new(path)
}
