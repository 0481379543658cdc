//! Laughs, groans and applause.

use serde_json::{Value, json};

use crate::rig::{ARREST, Rig, TWO};

#[test]
fn a_reaction_reaches_every_screen_and_leaves_nothing_behind() {
    let rig = Rig::table("extreme", TWO, ARREST);
    let [mut red, _yellow] = ["red", "yellow"].map(|seat| rig.sit(seat));
    red.until_offered("roll");
    let mut page = rig.connect().welcomed(json!({"invite": rig.invite(), "page": true}));
    let mut desktop = rig.connect().welcomed(json!({"invite": rig.invite(), "desktop": true}));
    let database = rig.database();
    let version = || database.query_row("PRAGMA data_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let before = red.refresh();
    let version_before = version();

    red.send(&json!({"type": "react", "reaction": "groan"}));
    page.until(|state| state["page"]["reactions"][0]["colour"] == "red");
    assert_eq!(page.state["page"]["reactions"][0]["sound"], "groan");
    desktop.until(|state| state["desktop"].to_string().contains("groan"));
    assert_eq!(red.refresh(), before);
    assert_eq!(version(), version_before);
}

#[test]
fn only_the_seated_react_with_no_words_of_their_own_and_not_too_often() {
    let rig = Rig::table("classic", TWO, "");
    let react = |reaction: &str| -> Value { json!({"type": "react", "reaction": reaction}) };
    let mut watcher = rig.watch();
    watcher.send(&react("laugh"));
    assert_eq!(watcher.error(), "not_seated");
    let mut red = rig.sit("red");
    red.send(&react("hello"));
    assert_eq!(red.error(), "unreadable");
    (0..20).for_each(|_| red.send(&react("applause")));
    assert_eq!(red.error(), "throttled");
}
