//! The checks that the packaging scripts make.

#![cfg(unix)]

use std::{
    io::Write,
    process::{Command, Stdio},
};

/// Whether a macOS program with these imports, as `nm -m -u` lists them, may be shipped.
fn passes(imports: &str) -> bool {
    let mut check = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../packaging/check-weak-audio"));
    let mut check = check.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    check.stdin.take().unwrap().write_all(imports.as_bytes()).unwrap();
    check.wait().unwrap().success()
}

#[test]
fn a_program_that_needs_macos_14_to_start_is_not_shipped() {
    let old = "(undefined) external _AudioObjectGetPropertyData (from CoreAudio)\n";
    assert!(passes(old));
    assert!(passes(&format!("{old}(undefined) weak external _AudioHardwareDestroyProcessTap (from CoreAudio)\n")));
    assert!(!passes(&format!("{old}(undefined) external _AudioHardwareDestroyProcessTap (from CoreAudio)\n")));
    assert!(!passes(""), "a failed `nm` must not pass");
}
