//! Two games that differ only in a card of Yellow's give everybody else the same frames.

use serde_json::{Value, json};

use crate::rig::{Rig, play, steady};

/// What Red, Green and a watcher get, when all are guests of this kind.
fn frames(secret: &str, kind: &str) -> Vec<Vec<Value>> {
    let position = format!(
        "red rear T5 T20 T31 hand:arrest,nope / green rear front T22 L2 hand:suction \
         / yellow rear front T14 T30 hand:{secret} / turn red"
    );
    let rig = Rig::table("extreme", "human,human,human,-", &position);
    let join = |seat: Option<&str>| rig.connect().welcomed(json!({"invite": rig.invite(), "seat": seat, kind: true}));
    let mut guests = vec![join(None), join(Some("red")), join(Some("green")), join(Some("yellow"))];
    play(&mut guests, |state| state["ticket"].as_u64() >= Some(120));
    guests[..3].iter().map(|guest| guest.heard.iter().map(steady).collect()).collect()
}

#[test]
fn every_frame_is_the_same_for_programs_pages_and_desktops() {
    for (kind, secret) in [("program", "nope"), ("page", "extreme_nope"), ("desktop", "six")] {
        let one = frames("hop", kind);
        let other = frames(secret, kind);
        assert!(one[0].len() > 50);
        for (one, other) in one.iter().zip(&other) {
            one.iter().zip(other).for_each(|(one, other)| assert_eq!(one, other, "{kind}"));
            assert_eq!(one.len(), other.len());
        }
    }
}
