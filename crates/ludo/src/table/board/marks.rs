//! Rings around what can be chosen, and the outcome of the choice in focus or of the action that is pending.

use bevy::prelude::*;
use ludo_rules::{Cause, Colour, Effect, Event, Place, Route, Way};

use super::{
    Board, depth,
    geometry::{centre, goal_slot, local},
    motion::LEVEL_HEIGHT,
    pieces::{Rest, Token},
};
use crate::{
    kit::{
        art::{Drawn, Picture, Unit},
        theme::{Palette, darker, tint},
    },
    play::{
        input::{Button, Question, Spot},
        referee::Sitting,
        stage::Stage,
    },
    table::coach::Hint,
};

/// A sprite that says something about the question at hand.
#[derive(Component, Clone, PartialEq)]
pub struct Mark {
    drawn: Drawn,
    at: Vec2,
    depth: f32,
    tint: Color,
}

struct Marker<'a> {
    tokens: Vec<(Token, Rest)>,
    palette: &'a Palette,
    marks: Vec<Mark>,
}

pub fn mark(
    (question, sitting, stage, hint): (Res<Question>, Option<Res<Sitting>>, Res<Stage>, Res<Hint>),
    tokens: Query<(&Token, &Rest)>,
    palette: Res<Palette>,
    (board, old): (Single<Entity, With<Board>>, Query<Entity, With<Mark>>),
    mut commands: Commands,
    mut shown: Local<Vec<Mark>>,
) {
    let tokens = tokens.iter().map(|(token, rest)| (*token, *rest)).collect();
    let mut marker = Marker { tokens, palette: &palette, marks: Vec::new() };
    if let Some(sitting) = sitting.filter(|sitting| sitting.result().is_none()) {
        marker.blocks(&sitting);
        if stage.is_up_to_date() {
            marker.pending(&sitting);
        }
        marker.question(&question, &sitting);
        for spot in hint.spots() {
            marker.pin(*spot);
        }
    }
    if marker.marks != *shown {
        old.iter().for_each(|mark| commands.entity(mark).despawn());
        for mark in &marker.marks {
            let sprite = Sprite { color: mark.tint, ..default() };
            let transform = Transform::from_translation(local(mark.at).extend(mark.depth));
            commands.spawn((mark.clone(), mark.drawn.clone(), sprite, transform, ChildOf(*board)));
        }
        *shown = marker.marks;
    }
}

impl Marker<'_> {
    fn add(&mut self, picture: Picture, size: f32, at: Vec2, depth: f32, tint: Color) {
        let mark = Mark { drawn: Drawn::cells(picture, size), at, depth, tint };
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// The middle and size of each group of `colour`'s pieces on `place`.
    fn groups(&self, colour: Colour, place: Place) -> Vec<(Vec2, f32, bool)> {
        let here = self
            .tokens
            .iter()
            .filter(|(token, rest)| (token.colour, token.piece.place, rest.level) == (colour, place, 0));
        let middle = |rest: &Rest| rest.at - Vec2::Y * (0.04 + f32::from(rest.tower - 1) * LEVEL_HEIGHT / 2.0);
        here.map(|(token, rest)| (middle(rest), rest.size + 0.08 * f32::from(rest.tower - 1), token.piece.is_free()))
            .collect()
    }

    fn ring(&mut self, spot: Spot, picture: &Picture) {
        let rings = match spot {
            Spot::Piece(colour, place) => {
                let mut groups = self.groups(colour, place);
                if groups.iter().any(|group| group.2) {
                    groups.retain(|group| group.2);
                }
                groups
            }
            Spot::Square(colour, place) => {
                vec![(centre(colour, place), if place.is_bedroom() { 1.1 } else { 0.92 }, true)]
            }
            _ => Vec::new(),
        };
        rings.into_iter().for_each(|(at, size, _)| {
            self.add(picture.clone(), size * 1.34, at, depth::UNDER_PIECES + 3.0, Color::WHITE)
        });
    }

    fn pin(&mut self, spot: Spot) {
        let at = match spot {
            Spot::Piece(colour, place) => self.groups(colour, place).first().map(|group| group.0),
            Spot::Square(colour, place) => Some(centre(colour, place)),
            _ => None,
        };
        at.into_iter().for_each(|at| {
            self.add(Picture::HintPin, 0.85, at - Vec2::Y * 0.62, depth::OVER_PIECES + 1.0, Color::WHITE)
        });
    }

    fn question(&mut self, question: &Question, sitting: &Sitting) {
        for choice in question.choices() {
            self.ring(choice.spot, if question.has_focus(choice.spot) { &Picture::FocusRing } else { &Picture::Ring });
        }
        let Some(focused) = question.focused() else { return };
        // An entry from the yard marks four pieces, and a card marks its targets' outcomes only one at a time.
        if focused.spot.is_on_board() || focused.outcomes.len() == 1 {
            focused.outcomes.iter().flatten().for_each(|&event| self.outcome(event));
        }
        let card = match focused.spot {
            Spot::Card { card, .. } => Some(card),
            Spot::Button(Button::Confirm) => question.picked_card(),
            _ => None,
        };
        if card.is_some_and(|card| sitting.rules().effect(card) == Effect::Crossover) {
            self.diagonal(sitting.table().turn());
        }
    }

    fn pending(&mut self, sitting: &Sitting) {
        let table = sitting.table();
        if table.round().is_some() {
            sitting
                .screen_view(table.turn())
                .pending(sitting.rules())
                .into_iter()
                .for_each(|event| self.outcome(event));
        }
        if table.throw().effect == Some(Effect::Crossover) && table.throw().face.is_none() {
            self.diagonal(table.turn());
        }
        // The one that is put to bed next.
        if let Some((colour, piece)) = table.victims().next() {
            self.victim(colour, piece.place);
        }
    }

    fn blocks(&mut self, sitting: &Sitting) {
        for (token, rest) in self.tokens.clone() {
            if rest.tower > 1 && sitting.table().is_block(sitting.rules(), token.colour, token.piece.place) {
                let at = centre(token.colour, token.piece.place);
                self.add(Picture::Wall, 1.12, at, depth::UNDER_PIECES, Color::WHITE);
            }
        }
    }

    fn diagonal(&mut self, colour: Colour) {
        Place::DIAGONAL.into_iter().for_each(|place| self.dot(colour, centre(colour, place), 0.36));
    }

    fn dot(&mut self, colour: Colour, at: Vec2, size: f32) {
        self.add(Picture::Dot, size + 0.12, at, depth::UNDER_PIECES + 1.0, Color::WHITE);
        self.add(Picture::Dot, size, at, depth::UNDER_PIECES + 2.0, tint(darker(self.palette.of(colour), 0.2)));
    }

    fn victim(&mut self, colour: Colour, place: Place) {
        for (at, size, _) in self.groups(colour, place) {
            self.add(Picture::DangerRing, size * 1.3, at, depth::OVER_PIECES, Color::WHITE);
        }
    }

    fn outcome(&mut self, event: Event) {
        match event {
            Event::Moved { route, .. } => self.route(route),
            Event::Hit { colour, place, cause: Cause::Repelled, .. } => {
                self.add(Picture::DangerRing, 1.3, centre(colour, place), depth::OVER_PIECES, Color::WHITE);
            }
            Event::Hit { colour, place, .. } => self.victim(colour, place),
            Event::SentHome { colour, to, .. } if to != Place::YARD => self.ghost(colour, to),
            Event::Exploded { colour, place, reach } => {
                let (middle, half) = (centre(colour, place), f32::from(reach) + 0.5);
                let area =
                    Rect::from_center_half_size(middle, Vec2::splat(half)).intersect(Rect::new(0.0, 0.0, 15.0, 15.0));
                let picture = Picture::Area(area.width().round() as u8, area.height().round() as u8);
                let drawn = Drawn { picture, size: area.size(), unit: Unit::Cells };
                self.marks.push(Mark { drawn, at: area.center(), depth: depth::UNDER_PIECES, tint: Color::WHITE });
            }
            Event::Cupped { colour, place, .. } => {
                let at = centre(colour, place) - Vec2::Y * 0.45;
                self.add(Picture::File("effects/cup"), 0.8, at, depth::OVER_PIECES, Color::WHITE.with_alpha(0.75));
            }
            _ => {}
        }
    }

    fn route(&mut self, route: Route) {
        let point = |place| centre(route.colour, place);
        route.steps().filter(|&place| place != route.to).for_each(|place| self.dot(route.colour, point(place), 0.24));
        let leap = if route.jumps() {
            Some(route.landing)
        } else {
            matches!(route.way, Way::Rocket | Way::Hop).then_some(route.from)
        };
        if let Some((from, to)) = leap.map(|from| (point(from), point(route.to))) {
            let count = (from.distance(to) * 2.0) as u8;
            (1..count).for_each(|nth| self.dot(route.colour, from.lerp(to, f32::from(nth) / f32::from(count)), 0.12));
        }
        self.ghost(route.colour, route.to);
    }

    /// A faint piece where one would come to rest.
    fn ghost(&mut self, colour: Colour, place: Place) {
        let (at, size) = match place {
            Place::GOAL => (goal_slot(colour, self.groups(colour, place).len()), 0.62),
            _ => (centre(colour, place), 0.95),
        };
        self.add(Picture::Piece(colour), size, at, depth::UNDER_PIECES + 4.0, Color::WHITE.with_alpha(0.6));
    }
}
