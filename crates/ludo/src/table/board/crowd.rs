//! Where each piece stands, so that every one can be told apart and chosen.

use bevy::prelude::*;
use ludo_rules::Place;

use super::{motion::Journey, pieces::Token};
use crate::kit::layout::Layout;

/// Where a token stands when it is not on a journey.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rest {
    pub at: Vec2,
    pub size: f32,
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
        let (at, size) =
            geometry.stand(colour, place, if place == Place::YARD { token.number } else { nth }, here.count());
        let has_fallen = token.is_toppled() && place.is_out();
        rest.set_if_neq(if has_fallen {
            Rest { at: at + Vec2::new(0.42, 0.1), size: size * 0.9 }
        } else {
            Rest { at, size }
        });
    }
}
