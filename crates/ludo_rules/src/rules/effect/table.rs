//! The table of effects. An effect without a row does not compile, nor does a row that leaves a column out.

use super::{Effect, EffectSpec, Parameter, ParameterKind, Role, TargetKind, Timing};
use crate::Face;

/// A row is `Effect(parameter: standard value, ParameterKind in range) { the fields of its EffectSpec }`.
macro_rules! effects {
    ($($effect:ident $(($key:ident: $standard:expr, $kind:ident in $range:expr))? { $($columns:tt)+ })+) => {
        impl Effect {
            /// Each effect as Extreme Ludo has it, in notation's order.
            pub(crate) const STANDARD: &[Self] = &[$(Self::$effect { $($key: $standard)? }),+];

            /// Its row in the table of effects.
            #[inline]
            #[expect(unused_variables, reason = "a row may use its parameter, and need not")]
            pub const fn spec(self) -> EffectSpec {
                match self {
                    $(Self::$effect { $($key)? } => EffectSpec { $($columns)+ },)+
                    Self::Composed { replaces_throw: true } => composed(Timing::InsteadOfThrow, Role::ReplacesThrow),
                    Self::Composed { replaces_throw: false } => composed(Timing::BeforeThrow, Role::Strikes),
                    Self::Triggered { by } => composed(Timing::After(by), Role::Strikes),
                }
            }

            /// The effect's word in rule files.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$effect { .. } => stringify!($effect),)+
                    Self::Composed { .. } | Self::Triggered { .. } => "Composed",
                }
            }

            /// Its parameter, if it has one.
            pub fn parameter(self) -> Option<Parameter> {
                match self {
                    $(Self::$effect { $($key)? } => {
                        None$(.or(Some(Parameter { kind: ParameterKind::$kind, value: $key.into(), range: $range })))?
                    })+
                    Self::Composed { .. } | Self::Triggered { .. } => None,
                }
            }

            /// The same effect with its parameter at `value`, if it has one and `value` is in its range.
            pub fn with_parameter(self, value: u8) -> Option<Self> {
                self.parameter().filter(|parameter| parameter.range.contains(&value))?;
                Some(match self {
                    $(Self::$effect { .. } => Self::$effect { $($key: value.try_into().ok()?)? },)+
                    Self::Composed { .. } | Self::Triggered { .. } => self,
                })
            }
        }
    };
}

/// What is true of every composed card. Its aim and its worth follow from its recipe.
const fn composed(timing: Timing, role: Role) -> EffectSpec {
    EffectSpec { id: "composed", rank: "★", timing, target: TargetKind::Nothing, role, worth: 0.0 }
}

effects! {
    RollAgain {
        id: "roll_again", rank: "2", timing: Timing::BeforeThrow, target: TargetKind::Nothing, role: Role::AddsThrow,
        worth: 6.0,
    }
    Speedboost(factor: 3, Factor in 1..=5) {
        id: "speedboost", rank: "3", timing: Timing::BeforeThrow, target: TargetKind::Nothing, role: Role::ShapesThrow,
        worth: 4.0 * (factor as f32 - 1.0),
    }
    Crossover {
        id: "crossover", rank: "4", timing: Timing::BeforeThrow, target: TargetKind::Nothing, role: Role::ShapesThrow,
        worth: 12.0,
    }
    Bomb(reach: 2, Reach in 0..=14) {
        id: "bomb", rank: "5", timing: Timing::InsteadOfThrow, target: TargetKind::OwnPiece, role: Role::ReplacesThrow,
        worth: if reach == 0 { 1.0 } else { 4.0 },
    }
    Six(face: Face::SIX, Face in 1..=6) {
        id: "six", rank: "6", timing: Timing::AfterDie, target: TargetKind::Nothing, role: Role::TurnsDie,
        worth: 15.0,
    }
    Arrest(reach: 1, Reach in 0..=14) {
        id: "arrest", rank: "7", timing: Timing::BeforeThrow, target: TargetKind::TheirPieces, role: Role::Strikes,
        worth: if reach == 0 { 1.0 } else { 9.0 },
    }
    Thief {
        id: "thief", rank: "8", timing: Timing::BeforeThrow, target: TargetKind::Opponent, role: Role::Strikes,
        worth: 7.0,
    }
    Suction(turns: 2, Turns in 1..=9) {
        id: "suction", rank: "9", timing: Timing::BeforeThrow, target: TargetKind::Nothing, role: Role::ShapesThrow,
        worth: 1.0,
    }
    Shoulder {
        id: "shoulder", rank: "10", timing: Timing::OwnTurn, target: TargetKind::OwnPiece, role: Role::Strikes,
        worth: 3.0,
    }
    Hop {
        id: "hop", rank: "J", timing: Timing::InsteadOfThrow, target: TargetKind::OwnPieceOrTower, role: Role::ReplacesThrow,
        worth: 3.0,
    }
    Queen(limit: 2, Limit in 1..=9) {
        id: "queen", rank: "Q", timing: Timing::Never, target: TargetKind::Nothing, role: Role::Burden,
        worth: -2.0,
    }
    Nope {
        id: "nope", rank: "K", timing: Timing::Answer, target: TargetKind::Nothing, role: Role::King,
        worth: 9.0,
    }
    ExtremeNope {
        id: "extreme_nope", rank: "A", timing: Timing::Answer, target: TargetKind::Nothing, role: Role::Ace,
        worth: 20.0,
    }
    Rocket(distance: 26, Distance in 1..=51) {
        id: "rocket", rank: "★", timing: Timing::InsteadOfThrow, target: TargetKind::OwnPieceOrTower, role: Role::ReplacesThrow,
        worth: (0.7 * distance as f32).min(18.0),
    }
}
