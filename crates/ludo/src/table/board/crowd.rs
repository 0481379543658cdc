//! Where each piece stands, so that every one can be told apart and chosen.

use bevy::prelude::*;
use ludo_rules::{Cause, Place};

use super::{motion::Journey, pieces::Token};
use crate::kit::layout::Layout;

/// Where a token stands when it is not on a journey.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rest {
    pub at: Vec2,
    pub size: f32,
}

/// A piece's foot is a little nearer than the middle of its square, so that its body seems to be on it.
pub const FOOTHOLD: Vec2 = Vec2::new(0.0, 0.1);

/// The offset and the size of the `nth` of `count` pieces on one square: in rows, with every head in sight.
fn share(nth: usize, count: usize) -> (Vec2, f32) {
    let (per_row, size) = match count {
        0 | 1 => return (Vec2::ZERO, 1.0),
        2 => (2, 0.8),
        3 | 4 => (2, 0.68),
        5 | 6 => (3, 0.56),
        _ => (4, 0.46),
    };
    let (row, rows) = (nth / per_row, count.div_ceil(per_row));
    let in_row = per_row.min(count - row * per_row);
    let from_middle = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
    (Vec2::new(from_middle(nth % per_row, in_row) * 0.66, -from_middle(row, rows) * 0.7) * size, size)
}

pub fn arrange(mut tokens: Query<(&Token, &mut Rest, Has<Journey>)>, layout: Res<Layout>) {
    let geometry = layout.geometry();
    let mut all: Vec<_> = tokens.iter().map(|(token, _, is_travelling)| (*token, is_travelling)).collect();
    all.sort_by_key(|(token, _)| (token.arrival, token.colour, token.number));
    for (token, mut rest, is_travelling) in &mut tokens {
        let (colour, place) = (token.colour, token.piece.place);
        // Nobody makes room for a piece until it has landed, nor for one that is knocked over.
        let here = all
            .iter()
            .filter_map(|(other, is_on_its_way)| (is_travelling || !is_on_its_way).then_some(other))
            .filter(|other| other.piece.place == place && (other.colour == colour || place.square().is_some()))
            .filter(|other| other.is_toppled() == token.is_toppled());
        let nth = here.clone().position(|other| (other.colour, other.number) == (colour, token.number)).unwrap_or(0);
        let ((offset, size), centre) = (share(nth, here.count()), geometry.centre(colour, place));
        rest.set_if_neq(match place {
            Place::YARD => Rest { at: geometry.yard_slot(colour, token.number) + FOOTHOLD, size: 1.1 },
            Place::GOAL => Rest { at: geometry.goal_slot(colour, nth) + FOOTHOLD, size: 0.66 },
            Place::PRISON => Rest { at: centre + offset * 0.7 + Vec2::Y * 0.42, size: size * 0.8 },
            _ if place.is_bedroom() => Rest { at: centre + offset, size },
            _ if token.struck.is_some_and(|cause| cause != Cause::Arrested) => {
                Rest { at: centre + offset + Vec2::new(0.42, 0.2), size: size * 0.9 }
            }
            _ => Rest { at: centre + offset + FOOTHOLD, size },
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_any_crowd_heads_are_a_heads_width_apart_and_feet_on_the_square() {
        for count in 1..=16 {
            let crowd: Vec<_> = (0..count).map(|nth| share(nth, count)).collect();
            for (nth, &(offset, size)) in crowd.iter().enumerate() {
                assert!(offset.abs().max_element() < 0.5, "{nth} of {count}");
                assert!(crowd[..nth].iter().all(|other| other.0.distance(offset) > 0.65 * size), "{nth} of {count}");
            }
        }
    }
}
