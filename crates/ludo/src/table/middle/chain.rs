//! What it takes to animate the scene's chain: how long its last card has lain there, and which cards leave it.

use std::mem::discriminant;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use ludo_rules::{Card, Cards, Event};
use ludo_scene::{Chain, ChainPlace};

use crate::{
    kit::{layout::Layout, schedule::FrameSet},
    play::stage::{Cue, Jumped},
    table::scene::{CurrentScene, point_on_screen},
};

/// The radius of the ring round a card at its usual size, in points.
pub const RING_RADIUS: f32 = 108.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Middle>().add_message::<Swept>();
    app.add_systems(Update, follow.in_set(FollowChain).in_set(FrameSet::Show));
}

/// Brings the [`Middle`] up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowChain;

/// These cards leave the middle for the discard pile.
#[derive(Message)]
pub struct Swept(pub Vec<Card>);

#[derive(Resource, Default)]
pub struct Middle {
    chain: Option<Chain>,
    /// Where the last chain has lain. Its cards fly from there after it has gone.
    place: Option<ChainPlace>,
    /// For how many seconds the chain's last card has lain there.
    pub(super) age: f32,
}

impl Middle {
    /// The cards that are discarded already, but lie here.
    pub fn cards(&self) -> Cards {
        self.chain.iter().flat_map(Chain::cards).collect()
    }

    /// Where on the screen its first card lies, and at what scale.
    pub fn place(&self, layout: &Layout) -> (Pos2, f32) {
        match self.place {
            Some(place) => (point_on_screen(layout, place.centre), place.width * layout.cell / (2.0 * RING_RADIUS)),
            None => (layout.origin, 1.0),
        }
    }
}

fn follow(
    mut cues: MessageReader<Cue>,
    mut jumped: MessageReader<Jumped>,
    scene: Res<CurrentScene>,
    time: Res<Time<Real>>,
    mut middle: ResMut<Middle>,
    mut swept: MessageWriter<Swept>,
) {
    middle.age += time.delta_secs();
    if jumped.read().count() > 0 {
        *middle = Middle { age: f32::INFINITY, ..default() };
    }
    let mut has_begun_anew = false;
    for cue in cues.read() {
        let begins = matches!(
            cue.event,
            Event::CardAnnounced { .. } | Event::DrawAnnounced { .. } | Event::ThrowAnnounced { .. }
        );
        has_begun_anew |= begins;
        if begins || matches!(cue.event, Event::Answered { .. }) {
            middle.age = 0.0;
        }
    }
    if !scene.is_changed() {
        return;
    }
    if let Some(old) = &middle.chain {
        let goes_on = scene.chain.as_ref().is_some_and(|new| discriminant(&new.matter) == discriminant(&old.matter));
        if has_begun_anew || !goes_on {
            swept.write(Swept(old.cards()));
        }
    }
    middle.chain.clone_from(&scene.chain);
    middle.place = scene.chain_place.or(middle.place);
}
