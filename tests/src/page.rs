//! Running the page's tests, which are in `crates/ludo_web/page/tests`.

use std::{path::Path, process::Command};

use crate::program;

/// A command that runs one `file` of them.
pub fn node(file: &str) -> Command {
    let mut node = Command::new("node");
    node.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/ludo_web/page"))
        .arg(format!("tests/{file}"));
    node.env("LUDO_CLI", program("ludo-cli").get_program());
    node
}

/// Runs it, and fails with what it has printed unless it succeeds.
pub fn passes(node: &mut Command) {
    let output = node.output().expect("Node is needed: `scripts/test` installs it");
    println!("{}{}", String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success());
}
