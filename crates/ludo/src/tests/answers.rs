use bevy::prelude::*;
use ludo_ai::Level;
use ludo_rules::Colour::{self, Blue, Green, Red, Yellow};
use ludo_store::{Player, Seat};

use super::rig::{Rig, TICK};
use crate::{
    kit::{
        schedule::Overlay,
        settings::{Speed, Stops},
    },
    play::{
        answers::{Buzzed, Length},
        input::{Button, Spot, Topic},
        referee::Request,
    },
};

/// Red has played Arrest on Yellow. Green and Yellow hold these cards.
fn arrest(seats: &str, green: &str, yellow: &str) -> Rig {
    let position = format!(
        "red rear front left T20 hand:arrest / green rear front left right hand:{green} \
         / yellow rear front left T21 hand:{yellow} / turn red"
    );
    Rig::at("extreme", seats, &position, &["play arrest yellow T21"])
}

const HUMANS: &str = "human,human,human,-";

fn is_settled(rig: &Rig) -> bool {
    rig.actions().len() > 1
}

fn asked(rig: &Rig) -> Option<Colour> {
    if let Topic::Answer(asked) = rig.topic() { Some(asked.colour) } else { None }
}

#[test]
fn play_stops_with_no_timer_for_a_lone_human_who_is_harmed_and_can_answer() {
    let mut rig = arrest("easy,easy,human,-", "hop", "nope");
    rig.wait(60.0);
    assert_eq!(asked(&rig), Some(Yellow));
    rig.press(Button::Nope);
    rig.until(is_settled);
    assert_eq!(rig.actions()[1..3], ["pass", "play nope"]);
}

#[test]
fn play_does_not_stop_for_a_lone_human_who_cannot_answer_or_need_not() {
    let never = arrest("easy,easy,human,-", "hop", "nope").with(|settings| settings.stops = Stops::Never);
    for mut rig in [arrest("easy,easy,human,-", "hop", "hop"), arrest("easy,human,easy,-", "nope", "hop"), never] {
        rig.wait(0.2);
        rig.until(|rig| is_settled(rig) || asked(rig).is_some());
        assert!(is_settled(&rig));
    }
}

#[test]
fn several_humans_see_the_same_at_the_same_moments_whatever_they_hold() {
    let film = |mut rig: Rig| {
        let frame = |_| {
            rig.update();
            (rig.topic(), rig.choices(), rig.question().hand_on_show(), rig.sitting().history())
        };
        (0..80).map(frame).collect::<Vec<_>>()
    };
    let with_answers = film(arrest(HUMANS, "extreme_nope", "nope"));
    assert!(with_answers.iter().any(|frame| frame.0 == Topic::Window(Length::Ring(3.0))));
    assert_eq!(with_answers, film(arrest(HUMANS, "hop", "bomb")));
}

#[test]
fn a_hidden_hand_ends_its_turn_by_hand_whether_or_not_it_holds_a_shoulder() {
    for card in ["shoulder", "hop"] {
        let position = format!("red rear front left T19 hand:{card} / yellow rear front left L3 / turn red");
        let mut rig = Rig::at("extreme", "human,-,human,-", &position, &["roll", "die 1", "move T19 T20"]);
        rig.press(Button::End);
    }
}

#[test]
fn a_bluff_gets_the_same_offer_and_is_never_mind() {
    let offer = |card| {
        let mut rig = arrest(HUMANS, "hop", card);
        rig.send(Buzzed(Yellow));
        rig.wait(60.0);
        let choices = rig.choices();
        rig.press(Button::Nope);
        rig.until(is_settled);
        (choices, rig.actions()[2].clone())
    };
    let (honest, bluff) = (offer("nope"), offer("bomb"));
    assert_eq!(honest.0, bluff.0);
    assert_eq!([honest.1, bluff.1], ["play nope", "pass"]);
}

#[test]
fn two_buzzes_go_clockwise_and_each_seat_has_one() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    rig.world_mut().write_message(Buzzed(Yellow));
    rig.send(Buzzed(Green));
    for colour in [Green, Yellow] {
        assert_eq!(asked(&rig), Some(colour));
        rig.press(Button::NeverMind);
    }
    rig.send(Buzzed(Yellow));
    assert_eq!(asked(&rig), None);
}

#[test]
fn a_buzzers_card_stays_in_the_hand_if_an_earlier_seat_answers() {
    let position = "red rear front left T20 hand:rocket / green rear goal goal T46 hand:nope \
                    / yellow rear front left right / blue rear front left right hand:nope / turn red";
    let mut rig = Rig::at("extreme", "human,medium,human,human", position, &["play rocket T20"]);
    rig.send(Buzzed(Blue));
    rig.press(Button::Nope);
    assert!(rig.until(is_settled) as f32 * TICK > 2.0, "the ring must run on, as after a bluff");
    assert_eq!(rig.actions()[1..], ["play nope"]);
    assert_eq!([Green, Blue].map(|colour| rig.sitting().view(colour).hand().len()), [0, 1]);
}

#[test]
fn the_ring_lasts_three_seconds_and_stands_still_in_a_menu_or_without_focus() {
    let mut rig = arrest(HUMANS, "hop", "nope");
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
fn a_winning_move_waits_for_a_key() {
    let position = "red L5 goal goal goal / yellow rear front left right hand:hop / turn red";
    let mut rig = Rig::at("extreme", "human,-,human,-", position, &["roll", "die 1", "move L5 goal"]);
    rig.wait(60.0);
    assert!(rig.sitting().is_live());
    rig.press(Button::GoOn);
    rig.until(Rig::is_over);
}

#[test]
fn a_look_warns_first_and_the_target_is_chosen_with_the_hand_hidden() {
    let position = "red rear front left T20 hand:arrest / yellow rear front left T21 / turn red";
    let mut rig = Rig::at("extreme", "human,-,human,-", position, &[]);
    assert!(!rig.choices().iter().any(|spot| matches!(spot, Spot::Card { .. })));
    rig.send(Buzzed(Red));
    assert_eq!((rig.topic(), rig.question().hand_on_show()), (Topic::LookAway(Red), None));
    rig.send(Buzzed(Red));
    assert_eq!(rig.question().hand_on_show(), Some(Red));
    rig.click(rig.card("arrest"));
    assert_eq!(rig.question().hand_on_show(), None);
    rig.click(Rig::piece(Yellow, "T21"));
    assert_eq!(rig.actions()[0], "play arrest yellow T21");
}

#[test]
fn after_the_deal_each_human_looks_in_turn() {
    let mut rig = Rig::at("extreme", "human,easy,human,-", "", &[]).with(|settings| settings.speed = Speed::Instant);
    while !matches!(rig.topic(), Topic::LookAway(_)) {
        rig.press(Button::Roll);
        rig.until_asked();
    }
    for colour in [Red, Yellow] {
        assert_eq!(rig.topic(), Topic::LookAway(colour));
        rig.press(Button::Show);
        assert_eq!(rig.question().hand_on_show(), Some(colour));
        rig.press(Button::Hide);
    }
}

#[test]
fn a_buzzers_card_is_played_at_once_if_it_is_the_first() {
    let mut rig = arrest(HUMANS, "hop", "nope");
    rig.send(Buzzed(Yellow));
    rig.press(Button::Nope);
    assert!(rig.until(is_settled) < 3);
}

#[test]
fn handing_the_looker_to_a_computer_shows_nobody_elses_cards() {
    let mut rig = Rig::at("extreme", HUMANS, "", &[]);
    while rig.question().hand_on_show().is_none() {
        rig.until_asked();
        rig.key(KeyCode::Space, false);
    }
    rig.send(Request::Reseat(Red, Seat::new(Player::Computer(Level::Easy))));
    assert_eq!(rig.question().hand_on_show(), None);
}
