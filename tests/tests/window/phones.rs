use ludo_tests::window::Display;
use tempfile::tempdir;

use crate::open;

#[test]
fn a_table_that_nobody_reaches_offers_help_and_can_be_played_at_the_screen() {
    let (display, home) = (Display::default(), tempdir().unwrap());
    let mut window = open(&display, home.path(), &[]);
    window.click("New game");
    window.click("Play with phones");
    window.until_page("Table Phones");
    window.until(|window| window.last_said("nobody has come").is_some());
    assert!(window.actions.is_empty());
    // Not by a click, for the help moves the button.
    window.choose_by_keys("Play now");
    window.until(|window| !window.actions.is_empty());
}
