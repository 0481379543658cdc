//! Hidden hands by the keys. When a table stops and whom it hears is tested in `ludo_table`.

use bevy::{input::ButtonState, prelude::*};
use ludo_rules::Colour::{Red, Yellow};
use ludo_table::{Claim, LogEntry, Remark, Topic};

use super::rig::{Rig, TICK};
use crate::{
    kit::{schedule::Overlay, settings::Stops},
    play::input::{Button, Gesture, Spot},
};

const HUMANS: &str = "human,-,human,-";
const REDS_KEY: KeyCode = KeyCode::KeyQ;
const YELLOWS_KEY: KeyCode = KeyCode::KeyM;
const AMBUSH: &str = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:nope / turn red";

/// Red has played Arrest on Yellow, who holds a Nope.
fn arrest(seats: &str) -> Rig {
    Rig::at("extreme", seats, AMBUSH, &["play arrest yellow T21"])
}

fn is_settled(rig: &Rig) -> bool {
    rig.actions().len() > 1
}

#[test]
fn ones_own_key_twice_says_nope() {
    let mut rig = arrest(HUMANS);
    rig.tap_key(YELLOWS_KEY);
    rig.wait(60.0);
    assert!(rig.selection().offers(Spot::Button(Button::Say(Claim::Nope))));
    rig.tap_key(YELLOWS_KEY);
    assert_eq!(rig.actions()[1..], ["play nope"]);
}

#[test]
fn a_click_on_the_nope_in_a_hand_that_is_held_open_plays_it() {
    let mut rig = arrest(HUMANS);
    rig.key(YELLOWS_KEY, false);
    rig.until(|rig| rig.seen().hand_on_show == Some(Yellow));
    rig.click(rig.card("nope"));
    assert_eq!((rig.actions()[1].as_str(), rig.seen().hand_on_show), ("play nope", None));
}

#[test]
fn space_never_plays_a_lone_humans_nope_while_play_runs_on() {
    let mut rig = arrest("easy,-,human,-").with(|settings| settings.stops = Stops::Never);
    rig.until_asked();
    assert!(rig.selection().offers(rig.card("nope")));
    rig.key(KeyCode::Space, false);
    rig.until(is_settled);
    assert_eq!(rig.actions()[1], "pass");
}

#[test]
fn a_click_on_a_nope_just_after_its_window_has_closed_is_too_late_and_says_so() {
    let mut rig = arrest("easy,-,human,-").with(|settings| settings.stops = Stops::Never);
    rig.until(is_settled);
    rig.wait(0.2);
    rig.send(Gesture::Click(rig.card("nope")));
    assert!(rig.seen().log.contains(&LogEntry::Remark(Remark::TooLate(Yellow))));
    assert_eq!(rig.seen().hands[Yellow].size, 1);
}

#[test]
fn the_ring_lasts_three_seconds_and_stands_still_in_a_menu_or_without_focus() {
    let mut rig = arrest(HUMANS);
    let window = rig.world_mut().spawn(Window { focused: false, ..default() }).id();
    rig.wait(60.0);
    rig.world_mut().resource_mut::<NextState<Overlay>>().set(Overlay::Pause);
    rig.wait(0.2);
    rig.world_mut().despawn(window);
    rig.wait(60.0);
    rig.world_mut().resource_mut::<NextState<Overlay>>().set(Overlay::None);
    let seconds = rig.until(is_settled) as f32 * TICK;
    assert!((2.9..3.3).contains(&seconds), "{seconds}");
}

#[test]
fn a_held_key_warns_and_shows_the_hand_and_the_target_is_chosen_with_it_hidden() {
    let mut rig = Rig::at("extreme", HUMANS, AMBUSH, &[]);
    assert!(!rig.choices().iter().any(|spot| matches!(spot, Spot::Card { .. })));
    rig.key(REDS_KEY, false);
    rig.until(|rig| rig.topic() == Topic::LookAway(Red));
    assert_eq!(rig.seen().hand_on_show, None);
    rig.until(|rig| rig.seen().hand_on_show == Some(Red));
    rig.click(rig.card("arrest"));
    rig.stroke(REDS_KEY, ButtonState::Released, false);
    assert_eq!(rig.seen().hand_on_show, None);
    rig.click(Rig::piece(Yellow, "T21"));
    assert_eq!(rig.actions()[0], "play arrest yellow T21");
}

#[test]
fn a_card_that_is_put_back_is_hidden_again() {
    let mut rig = Rig::at("extreme", HUMANS, AMBUSH, &[]);
    [Button::Look, Button::Show].into_iter().for_each(|button| rig.press(button));
    rig.until(|rig| rig.seen().hand_on_show == Some(Red));
    rig.click(rig.card("arrest"));
    rig.press(Button::Cancel);
    assert_eq!((rig.seen().look, rig.seen().hands[Red].known.len(), rig.selection().picked_card()), (None, 0, None));
}
