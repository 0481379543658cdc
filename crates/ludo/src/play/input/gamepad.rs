//! Gamepads at the table. They go to the humans in colour order, and each is its seat's pointer and buzzer.

use bevy::{input::gamepad::GamepadSettings, prelude::*};
use ludo_rules::{Colour, ColourSet};
use ludo_scene::{Button, Spot};
use ludo_table::Command;

use super::{gesture::Gesture, selection::Selection};
use crate::{
    kit::schedule::{FrameSet, Overlay},
    play::referee::{CurrentSeen, Signalled},
};

pub fn plugin(app: &mut App) {
    let at_table = resource_exists::<CurrentSeen>.and_then(in_state(Overlay::None));
    app.add_systems(Update, (seat_pads, read_pads.run_if(at_table), release_buzzers).chain().in_set(FrameSet::Gather));
}

const GESTURES: [(GamepadButton, Gesture); 7] = [
    (GamepadButton::South, Gesture::Confirm),
    (GamepadButton::East, Gesture::Back),
    (GamepadButton::West, Gesture::Shortcut(Spot::Button(Button::RollBack))),
    (GamepadButton::DPadRight, Gesture::Next),
    (GamepadButton::DPadDown, Gesture::Next),
    (GamepadButton::DPadLeft, Gesture::Previous),
    (GamepadButton::DPadUp, Gesture::Previous),
];
/// A stick counts as tilted from the first until it is back within the second, so that a tremble moves no focus.
const TILT_BEGINS: f32 = 0.6;
const TILT_ENDS: f32 = 0.3;
const BUZZERS: [GamepadButton; 3] = [GamepadButton::North, GamepadButton::LeftTrigger, GamepadButton::RightTrigger];

/// The seat of a pad. A pad that sleeps loses its `Gamepad`, but keeps its entity and this.
#[derive(Component, Clone, Copy)]
struct PadOwner(Colour);

fn seat_pads(
    seated: Query<(Entity, &PadOwner, Has<Gamepad>)>,
    spare: Query<(Entity, Ref<GamepadSettings>), (With<Gamepad>, Without<PadOwner>)>,
    seen: Option<Res<CurrentSeen>>,
    mut commands: Commands,
) {
    let humans = seen.map(|seen| seen.own()).unwrap_or_default();
    let (kept, freed): (Vec<_>, Vec<_>) = seated.iter().partition(|(_, owner, _)| humans.contains(owner.0));
    for (pad, ..) in freed {
        commands.entity(pad).remove::<PadOwner>();
    }
    let mut free = humans.iter().filter(|&colour| kept.iter().all(|(_, owner, _)| owner.0 != colour));
    let mut asleep = kept.iter().filter(|(.., is_awake)| !is_awake);
    let mut spare: Vec<_> = spare.iter().collect();
    spare.sort_by_key(|(pad, _)| pad.index());
    for (pad, settings) in spare {
        if let Some(colour) = free.next() {
            commands.entity(pad).insert(PadOwner(colour));
        } else if settings.is_added()
            && let Some(&(old, &owner, _)) = asleep.next()
        {
            // A pad that is new takes over from one that sleeps: that one's battery is probably flat.
            commands.entity(old).remove::<PadOwner>();
            commands.entity(pad).insert(owner);
        }
    }
}

fn read_pads(
    pads: Query<(Entity, &Gamepad, Option<&PadOwner>)>,
    selection: Res<Selection>,
    mut gestures: MessageWriter<Gesture>,
    mut signals: MessageWriter<Signalled>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut tilted: Local<Vec<Entity>>,
) {
    let owners: ColourSet = pads.iter().filter_map(|(.., owner)| Some(owner?.0)).collect();
    let asked = selection.topic().asked();
    for (entity, pad, owner) in &pads {
        let owner = owner.map(|owner| owner.0);
        if let Some(seat) = owner
            && pad.any_just_pressed(BUZZERS)
        {
            signals.write(Signalled(Command::Press(seat)));
        }
        if pad.just_pressed(GamepadButton::Start) {
            overlay.set(Overlay::Pause);
        }
        let tilt = pad.left_stick().x - pad.left_stick().y;
        let was_tilted = tilted.contains(&entity);
        let is_tilted = tilt.abs() > if was_tilted { TILT_ENDS } else { TILT_BEGINS };
        tilted.retain(|&other| other != entity);
        if is_tilted {
            tilted.push(entity);
        }
        // A seat with no pad awake may borrow any, though never as its buzzer.
        if asked.is_none_or(|asked| owner == Some(asked) || !owners.contains(asked)) {
            gestures
                .write_batch(GESTURES.into_iter().filter(|(button, _)| pad.just_pressed(*button)).map(|pair| pair.1));
            if is_tilted && !was_tilted {
                gestures.write(if tilt > 0.0 { Gesture::Next } else { Gesture::Previous });
            }
        }
    }
}

/// A buzzer also comes up under a menu, and when its pad falls asleep. Otherwise a tap would be taken for a hold.
fn release_buzzers(
    pads: Query<(&Gamepad, &PadOwner)>,
    mut signals: MessageWriter<Signalled>,
    mut down: Local<ColourSet>,
) {
    let mut still_down = ColourSet::default();
    for (pad, &PadOwner(seat)) in &pads {
        if pad.any_just_pressed(BUZZERS) {
            *down = down.with(seat);
        }
        if pad.any_pressed(BUZZERS) {
            still_down = still_down.with(seat);
        }
    }
    signals.write_batch(down.minus(still_down).iter().map(|seat| Signalled(Command::Release(seat))));
    *down = still_down;
}
