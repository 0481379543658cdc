//! The real window under Xvfb, with real clicks and keys.

#![cfg(target_os = "linux")]

mod cards;
mod desktop;
mod evenings;
mod files;
mod games;
mod keys;
mod menus;
mod mods;
mod phones;
mod rough;
mod services;

use std::path::Path;

use ludo_tests::{
    program,
    window::{Display, Window},
};

/// The game at instant speed, with the keyboard. Should it host, it does so on loopback.
fn open<'a>(display: &'a Display, home: &Path, arguments: &[&str]) -> Window<'a> {
    let window = Window::open(
        display,
        program("ludo").args(["--speed", "instant", "--listen", "127.0.0.1:0"]).args(arguments),
        home,
    );
    window.focus();
    window
}
