use bevy::prelude::*;
use ludo_party::Lesson;
use ludo_rules::{Action, RuleSet};

use super::rig::Rig;
use crate::play::referee::RefereeRequest;

/// Plays `lesson` with Space alone, and tells which cards came up.
fn play(lesson: &Lesson) -> Vec<String> {
    let mut rig = Rig::empty();
    let (record, script) = lesson.begin(ludo_table::Seat::named("Ada")).unwrap();
    rig.send(RefereeRequest::Teach(Box::new(record), script));
    for _ in 0..200 {
        rig.until_asked();
        rig.key(KeyCode::Space, false);
        if rig.is_over() {
            break;
        }
    }
    assert_eq!(
        rig.seen().activity,
        ludo_table::Activity::Lesson { left: 0 },
        "{} stops at {}",
        lesson.id,
        rig.position()
    );
    let id = |action| match action {
        Action::Play(ludo_rules::Play { card, .. }) | Action::Card(card) => {
            Some(rig.seen().rules.card(card).id.clone())
        }
        _ => None,
    };
    rig.record().actions().filter_map(id).collect()
}

#[test]
fn every_lesson_plays_to_its_end_and_every_card_has_one() {
    let taught: Vec<_> = Lesson::all().iter().flat_map(play).collect();
    for card in &RuleSet::shipped("extreme").unwrap().rules().cards {
        assert!(taught.contains(&card.id), "no lesson has {}", card.id);
    }
}
