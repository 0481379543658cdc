//! The ways in which a pawn travels, and the shares of a cue that its motion and its effects agree on.

use std::f32::consts::PI;

use bevy::prelude::*;
use ludo_rules::{Route, Way};

/// The share of its cue for which a bomb's fuse burns. Its victims fall in the cues after it, while the fire lasts.
pub const FUSE: f32 = 0.85;
/// The share of an arrest's cue after which the cage is down.
pub const CAGE_FALL: f32 = 0.55;
/// A jump at the end of a move takes as long as so many steps.
pub const JUMP_STEPS: f32 = 3.0;
/// The longest move that is hopped. A longer one is a dash.
const LONGEST_WALK: u8 = 9;

/// The manner of a journey.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    /// Hops that are so many cells high.
    Hopping(f32),
    /// So many steps that it skims over them.
    Dashing,
    Rocket,
    /// Up to the goal, in triumph.
    Soaring,
    /// Knocked off its feet.
    Falling,
    /// Head over heels.
    Flying,
    /// Standing still while a cage comes down.
    Caught,
    /// Carried off in the cage.
    Caged,
}

impl Gait {
    pub fn of(route: Route) -> Self {
        match route.way {
            Way::Promotion | Way::Swapped => Self::Soaring,
            Way::Rocket => Self::Rocket,
            Way::Hop | Way::Entry => Self::Hopping(1.2),
            Way::Diagonal => Self::Hopping(0.8),
            Way::Shouldered | Way::Pushed => Self::Hopping(0.1),
            _ if route.distance > LONGEST_WALK => Self::Dashing,
            _ => Self::Hopping(0.5),
        }
    }

    /// How far a piece has come and how high it is, a `share` of the way through one leap.
    pub fn leap(self, share: f32) -> (f32, f32) {
        let arc = |share: f32| 4.0 * share * (1.0 - share);
        match self {
            Self::Hopping(height) => {
                (EaseFunction::SineInOut.sample_clamped(share).midpoint(share), height * arc(share))
            }
            Self::Rocket => {
                let way = EaseFunction::QuadraticIn.sample_clamped(share);
                (way, 2.4 * arc(way))
            }
            Self::Dashing => (share, 0.12 + 0.06 * arc(share)),
            Self::Soaring => (EaseFunction::CubicInOut.sample_clamped(share), 2.2 * arc(share).max(0.0).sqrt()),
            Self::Falling => (EaseFunction::CubicOut.sample_clamped(share), 0.9 * arc((share * 1.4).min(1.0))),
            Self::Flying => (share, 2.5 * arc(share)),
            Self::Caught => (1.0, 0.0),
            Self::Caged => (EaseFunction::CubicInOut.sample_clamped(share), 1.6 * (share * PI).sin().max(0.0).sqrt()),
        }
    }
}
