use bevy::{
    input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
    prelude::*,
};
use ludo_rules::Colour::{Red, Yellow};
use ludo_table::Topic;

use super::rig::Rig;
use crate::{
    kit::settings::Speed,
    play::input::{Button, Gesture, Spot},
};

const RACE: &str = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";
const HUMANS: &str = "human,-,human,-";

#[test]
fn a_second_click_on_the_die_never_rolls_again() {
    // Nobody can move without a 6, so the next question is another roll.
    let waiting = "red yard yard yard yard / yellow yard yard yard yard / turn red";
    for speed in [Speed::Normal, Speed::Instant] {
        let mut rig = Rig::at("classic", HUMANS, waiting, &[]).with(|settings| settings.speed = speed);
        rig.press(Button::Roll);
        rig.update();
        rig.send(Gesture::Click(Spot::Button(Button::Roll)));
        rig.until_asked();
        assert_eq!(rig.actions().iter().filter(|action| *action == "roll").count(), 1);
    }
}

#[test]
fn a_held_key_counts_once() {
    let mut rig = Rig::at("classic", HUMANS, RACE, &[]);
    rig.until_asked();
    rig.key(KeyCode::Space, false);
    (0..100).for_each(|_| rig.key(KeyCode::Space, true));
    assert_eq!(rig.actions().len(), 2);
}

#[test]
fn space_alone_plays_a_game_to_its_end() {
    for (rules, seats) in [("quick", HUMANS), ("extreme-short", "human,-,easy,-"), ("extreme-short", HUMANS)] {
        let mut rig = Rig::at(rules, seats, "", &[]).with(|settings| settings.speed = Speed::Instant);
        rig.play_with_space();
        assert!(rig.seen().result.is_some());
    }
}

#[test]
fn arrows_move_the_focus_among_the_pieces() {
    let mut rig = Rig::at("classic", HUMANS, RACE, &["roll", "die 5"]);
    rig.until_asked();
    rig.key(KeyCode::ArrowRight, false);
    rig.key(KeyCode::Enter, false);
    assert_eq!(rig.actions()[2], "move T3 T8");
}

#[test]
fn a_piece_with_several_outcomes_asks_for_the_square_and_then_for_how_many() {
    let position = "red rear front T49 T49 / yellow rear front left right / turn red";
    let mut rig = Rig::at("extreme", "human,-,easy,-", position, &["roll", "die 4"]);
    let place = rig.seen().rules.board().place("T1").unwrap();
    rig.click(Rig::piece(Red, "T49"));
    rig.click(Spot::Square(Red, place));
    rig.click(Spot::Button(Button::All));
    assert_eq!(rig.actions()[2], "move T49 T1 all");
}

#[test]
fn a_picked_card_can_be_backed_out_of() {
    let position = "red rear front left T20 hand:bomb / yellow rear front left T21 / turn red";
    let mut rig = Rig::at("extreme", "human,-,easy,-", position, &[]);
    rig.click(rig.card("bomb"));
    assert!(rig.selection().picked_card().is_some());
    rig.key(KeyCode::Escape, false);
    assert_eq!((rig.selection().picked_card(), rig.actions().len()), (None, 0));
}

#[test]
fn a_real_die_is_entered_by_its_digit() {
    let mut rig = Rig::at("classic", HUMANS, RACE, &[]).with(|settings| settings.real_dice = true);
    rig.until_asked();
    rig.key(KeyCode::Digit4, false);
    assert_eq!(rig.actions(), ["roll", "die 4"]);
}

#[test]
fn automatic_play_makes_forced_choices_only() {
    let automatic = |position| {
        let mut rig = Rig::at("classic", HUMANS, position, &["roll", "die 2"])
            .with(|settings| (settings.auto_roll, settings.auto_move) = (true, true));
        rig.wait(2.0);
        rig.actions()
    };
    assert_eq!(automatic(RACE).len(), 2);
    assert_eq!(automatic("red yard yard yard T3 / yellow yard yard yard T8 / turn red")[2..4], ["move T3 T5", "roll"]);
}

impl Rig {
    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        pad
    }

    pub fn tap(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        }
    }
}

#[test]
fn a_gamepad_points_and_chooses_for_its_own_seat_only() {
    let mut rig = Rig::at("classic", HUMANS, RACE, &["roll", "die 5"]);
    let reds = rig.plug_in_pad();
    let yellows = rig.plug_in_pad();
    rig.until_asked();
    rig.tap(yellows, GamepadButton::South);
    assert_eq!(rig.actions().len(), 2);
    rig.tap(reds, GamepadButton::DPadRight);
    rig.tap(reds, GamepadButton::South);
    assert_eq!(rig.actions()[2], "move T3 T8");
}

#[test]
fn a_gamepad_is_its_seats_buzzer() {
    let position = "red rear front left T20 hand:arrest / yellow rear front left T21 hand:nope / turn red";
    let mut rig = Rig::at("extreme", HUMANS, position, &["play arrest yellow T21"]);
    let _ = rig.plug_in_pad();
    let yellows = rig.plug_in_pad();
    rig.tap(yellows, GamepadButton::North);
    assert!(matches!(rig.topic(), Topic::Answer(asked) if asked.colour == Yellow));
    rig.until_asked();
    rig.tap(yellows, GamepadButton::DPadRight);
    rig.tap(yellows, GamepadButton::South);
    assert_eq!(rig.actions()[1], "play nope");
}
