//! Modified keys, and gamepads that come and go.

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    winit::RawWinitWindowEvent,
};
use ludo_rules::Colour::{self, Blue, Green, Red};
use winit::{event::WindowEvent, keyboard::ModifiersState, window::WindowId};

use super::rig::Rig;
use crate::play::referee::Signalled;

const THREE_HUMANS: &str = "human,human,-,human";
const WAITING: &str = "red yard yard yard yard / green yard yard yard yard / blue yard yard yard yard / turn red";

fn table() -> Rig {
    let mut rig = Rig::at("classic", THREE_HUMANS, WAITING, &[]);
    rig.until_asked();
    rig
}

impl Rig {
    /// Who has buzzed since this was last asked.
    fn buzzers(&mut self) -> Vec<Colour> {
        let buzzer =
            |Signalled(command)| if let ludo_table::Command::Press(seat) = command { Some(seat) } else { None };
        self.world_mut().resource_mut::<Messages<Signalled>>().drain().filter_map(buzzer).collect()
    }

    fn chord(&mut self, held: ModifiersState, key_code: KeyCode, logical_key: Key) {
        let event = WindowEvent::ModifiersChanged(held.into());
        self.world_mut().write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
        let state = ButtonState::Pressed;
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
    }

    fn connect(&mut self, pad: Entity) {
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
    }

    fn new_pad(&mut self) -> Entity {
        let pad = self.world_mut().spawn_empty().id();
        self.connect(pad);
        pad
    }

    fn let_sleep(&mut self, pad: Entity) {
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
    }

    /// Whom the pad buzzes for. The press begins and ends within one frame.
    fn buzz_with(&mut self, pad: Entity) -> Vec<Colour> {
        let change =
            |value| RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, GamepadButton::North, value));
        self.world_mut().write_message(change(1.0));
        self.send(change(0.0));
        self.buzzers()
    }
}

#[test]
fn a_modified_key_neither_buzzes_nor_plays() {
    let mut rig = table();
    for held in [ModifiersState::CONTROL, ModifiersState::ALT, ModifiersState::SUPER] {
        rig.chord(held, KeyCode::KeyZ, Key::Character("z".into()));
        assert_eq!(rig.buzzers(), []);
        rig.chord(held, KeyCode::Enter, Key::Enter);
        assert!(rig.actions().is_empty());
    }
    rig.chord(ModifiersState::SHIFT, KeyCode::KeyZ, Key::Character("Z".into()));
    assert_eq!(rig.buzzers(), [Blue]);
    rig.chord(ModifiersState::empty(), KeyCode::Enter, Key::Enter);
    assert_eq!(rig.actions()[0], "roll");
}

#[test]
fn a_pad_keeps_its_seat_while_it_or_another_sleeps() {
    let mut rig = table();
    let [reds, greens, blues, spare] = [(); 4].map(|()| rig.new_pad());
    rig.let_sleep(reds);
    rig.let_sleep(spare);
    rig.connect(spare);
    assert_eq!([greens, blues, spare].map(|pad| rig.buzz_with(pad)), [vec![Green], vec![Blue], vec![]]);
    rig.let_sleep(greens);
    rig.connect(greens);
    rig.connect(reds);
    assert_eq!([reds, greens].map(|pad| rig.buzz_with(pad)), [[Red], [Green]]);
}

#[test]
fn a_new_pad_takes_a_seat_that_has_none_and_only_then_one_whose_pad_sleeps() {
    let mut rig = table();
    let [reds, greens] = [(); 2].map(|()| rig.new_pad());
    rig.let_sleep(reds);
    let [third, fourth] = [(); 2].map(|()| rig.new_pad());
    rig.connect(reds);
    let seats = [reds, greens, third, fourth].map(|pad| rig.buzz_with(pad));
    assert_eq!(seats, [vec![], vec![Green], vec![Blue], vec![Red]]);
}

#[test]
fn a_pad_that_falls_asleep_during_a_tap_shows_no_hand() {
    let position = "red rear front left T20 hand:hop / yellow rear front left T21 / turn red";
    let mut rig = Rig::at("extreme", "human,-,human,-", position, &[]);
    let pad = rig.new_pad();
    rig.until_asked();
    rig.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, GamepadButton::North, 1.0)));
    assert_eq!(rig.buzzers(), [Red]);
    rig.let_sleep(pad);
    rig.wait(5.0);
    assert_eq!(rig.seen().look, None);
}
