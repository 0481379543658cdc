//! Rings around what can be chosen, and the outcome of the choice in focus or of the action that is pending.

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_look::{
    art::{Mood, PAWN_MIDDLE, PAWN_SIDE},
    geometry::{FOOTHOLD, Style},
    lens::Lens,
    palette::Palette,
};
use ludo_rules::{Cause, Colour, Effect, Event, Place, Route, RuleSet, Table, Way};

use super::{
    crowd::Rest,
    pieces::Token,
    placed::{Board, Layer, Placed},
};
use crate::{
    kit::{
        art::{Drawn, Picture, SizeUnit},
        layout::Layout,
        theme::{CurrentPalette, darker, tint},
    },
    play::{
        input::{Button, Question, Spot},
        referee::CurrentSeen,
    },
    table::coach::Hint,
};

/// How far above its foot a sign floats over a piece, in cells.
const OVERHEAD: f32 = 1.35;

/// A sprite that says something about the question at hand.
#[derive(Component, Clone, PartialEq)]
pub struct Mark {
    drawn: Drawn,
    placed: Placed,
    tint: Color,
}

/// What the question at hand means for the pieces, each known by its colour and number.
#[derive(Resource, Default)]
pub struct Attention {
    offered: Vec<(Colour, usize)>,
    focused: Vec<(Colour, usize)>,
    threatened: Vec<(Colour, usize)>,
    /// The points that can be chosen, or where a piece would land.
    in_play: Vec<Vec2>,
}

fn id(token: &Token) -> (Colour, usize) {
    (token.colour, token.number)
}

impl Attention {
    pub fn is_offered(&self, token: &Token) -> bool {
        self.offered.contains(&id(token))
    }

    pub fn is_focused(&self, token: &Token) -> bool {
        self.focused.contains(&id(token))
    }

    pub fn is_threatened(&self, token: &Token) -> bool {
        self.threatened.contains(&id(token))
    }

    /// Whether a piece that has no part in the question stands in front of something that has.
    pub fn is_in_the_way(&self, token: &Token, at: Vec2) -> bool {
        let covers = |point: &Vec2| (at.x - point.x).abs() < 0.55 && (0.55..1.3).contains(&(at.y - point.y));
        !self.is_offered(token) && !self.is_threatened(token) && self.in_play.iter().any(covers)
    }
}

/// The marks that are on the board.
#[derive(SystemParam)]
pub struct Marks<'w, 's> {
    board: Single<'w, 's, Entity, With<Board>>,
    shown: Query<'w, 's, (Entity, &'static Mark)>,
    commands: Commands<'w, 's>,
}

impl Marks<'_, '_> {
    fn show(&mut self, mut wanted: Vec<Mark>) {
        for (entity, mark) in &self.shown {
            match wanted.iter().position(|other| other == mark) {
                Some(index) => _ = wanted.swap_remove(index),
                None => self.commands.entity(entity).despawn(),
            }
        }
        for mark in wanted {
            let sprite = Sprite { color: mark.tint, ..default() };
            self.commands.spawn((mark.drawn.clone(), mark.placed, sprite, mark, ChildOf(*self.board)));
        }
    }
}

struct Marker<'a> {
    tokens: Vec<(Token, Rest)>,
    palette: &'a Palette,
    lens: Lens,
    marks: Vec<Mark>,
    attention: Attention,
}

pub fn mark(
    question: Res<Question>,
    seen: Option<Res<CurrentSeen>>,
    hint: Res<Hint>,
    tokens: Query<(&Token, &Rest)>,
    palette: Res<CurrentPalette>,
    layout: Res<Layout>,
    mut attention: ResMut<Attention>,
    mut marks: Marks,
) {
    let tokens = tokens.iter().map(|(token, rest)| (*token, *rest)).collect();
    let mut marker = Marker { tokens, palette: &palette, lens: layout.lens, marks: Vec::new(), attention: default() };
    if let Some(seen) = seen.filter(|seen| seen.result.is_none()) {
        let (rules, table) = (&seen.rules, &seen.table);
        marker.blocks(rules, table);
        if seen.showing.is_up_to_date {
            seen.pending.iter().for_each(|&event| marker.outcome(event));
            marker.awaited(table);
        }
        marker.question(&question, rules, table);
        hint.spots().iter().for_each(|&spot| marker.pin(spot));
    }
    *attention = marker.attention;
    marks.show(marker.marks);
}

impl Marker<'_> {
    fn add(&mut self, picture: Picture, size: f32, placed: Placed, tint: Color) {
        self.put(Mark { drawn: Drawn::cells(picture, size), placed, tint });
    }

    fn put(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    fn centre(&self, colour: Colour, place: Place) -> Vec2 {
        self.lens.geometry.centre(colour, place)
    }

    fn pieces(&self, colour: Colour, place: Place) -> Vec<(Token, Rest)> {
        self.tokens.iter().filter(|(token, _)| token.is_on(colour, place)).copied().collect()
    }

    /// Lays a ring under a piece.
    fn ring_under(&mut self, picture: Picture, rest: Rest) {
        let size = if picture == Picture::FocusRing { 1.45 } else { 1.3 };
        self.add(picture, size, Placed { scale: rest.size, ..Placed::new(rest.at, Layer::Rings) }, Color::WHITE);
    }

    fn sign(&mut self, picture: Picture, size: f32, at: Vec2, height: f32) {
        self.add(picture, size, Placed::new(at, Layer::Signs).raised(height), Color::WHITE);
    }

    fn offer(&mut self, spot: Spot, has_focus: bool) {
        let ring = if has_focus { Picture::FocusRing } else { Picture::Ring };
        match spot {
            Spot::Piece(colour, place) => {
                let mut pieces = self.pieces(colour, place);
                if pieces.iter().any(|(token, _)| token.piece.is_free()) {
                    pieces.retain(|(token, _)| token.piece.is_free());
                }
                for (token, rest) in pieces {
                    self.ring_under(ring.clone(), rest);
                    self.attention.offered.push(id(&token));
                    self.attention.focused.extend(has_focus.then_some(id(&token)));
                    self.attention.in_play.push(rest.at);
                }
            }
            Spot::Square(colour, place) => {
                let at = self.centre(colour, place);
                let size = if place.is_bedroom() { 2.1 } else { 1.2 * self.lens.geometry.piece_size() };
                self.add(ring, size, Placed::new(at, Layer::Rings), Color::WHITE);
                self.attention.in_play.push(at);
                if has_focus {
                    self.sign(Picture::Pointer, 0.55, at, OVERHEAD);
                }
            }
            _ => {}
        }
    }

    /// An arrow over the piece in focus, unless it would hide another piece or leave the board.
    fn point_at_focus(&mut self) {
        let Some(&(_, rest)) = self.tokens.iter().rfind(|(token, _)| self.attention.is_focused(token)) else { return };
        let is_behind = |at: &Vec2| (at.x - rest.at.x).abs() < 0.6 && (0.5..2.4).contains(&(rest.at.y - at.y));
        if !self.tokens.iter().any(|(_, other)| is_behind(&other.at)) && rest.at.y > 1.0 {
            self.sign(Picture::Pointer, 0.55, rest.at, OVERHEAD * rest.size + 0.15);
        }
    }

    fn pin(&mut self, spot: Spot) {
        match spot {
            Spot::Piece(colour, place) => {
                if let Some((_, rest)) = self.pieces(colour, place).first() {
                    self.sign(Picture::HintPin, 0.8, rest.at, OVERHEAD * rest.size + 0.1);
                }
            }
            Spot::Square(colour, place) => self.sign(Picture::HintPin, 0.8, self.centre(colour, place), 0.45),
            _ => {}
        }
    }

    fn question(&mut self, question: &Question, rules: &RuleSet, table: &Table) {
        for choice in question.choices() {
            self.offer(choice.spot, question.has_focus(choice.spot));
        }
        self.point_at_focus();
        question.picks().iter().for_each(|&pick| self.offer(pick, true));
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
        if card.is_some_and(|card| rules.effect(card) == Effect::Crossover) {
            self.diagonal(table.mover());
        }
    }

    /// Marks what the table waits for.
    fn awaited(&mut self, table: &Table) {
        if table.throw().effect == Some(Effect::Crossover) && table.throw().face.is_none() {
            self.diagonal(table.mover());
        }
        // The one that is put to bed next.
        if let Some((colour, piece)) = table.victims().next() {
            self.victim(colour, piece.place);
        }
    }

    fn blocks(&mut self, rules: &RuleSet, table: &Table) {
        for (token, _) in self.tokens.clone() {
            let (colour, place) = (token.colour, token.piece.place);
            if self.pieces(colour, place).len() > 1 && table.is_block(rules, colour, place) {
                self.wall(colour, place);
            }
        }
    }

    fn wall(&mut self, colour: Colour, place: Place) {
        let extent = self.lens.geometry.extent(colour, place);
        let drawn = match self.lens.geometry.style() {
            Style::Oblongs => {
                let picture = Picture::Barrier { is_upright: extent.y > extent.x };
                Drawn { picture, size: extent * 1.2 - 0.1, unit: SizeUnit::Cells }
            }
            Style::Tiles | Style::Spots => Drawn::cells(Picture::Wall, 1.08),
        };
        self.put(Mark { drawn, placed: Placed::new(self.centre(colour, place), Layer::Areas), tint: Color::WHITE });
    }

    fn diagonal(&mut self, colour: Colour) {
        Place::DIAGONAL.into_iter().for_each(|place| self.dot(colour, self.centre(colour, place), 0.4));
    }

    fn dot(&mut self, colour: Colour, at: Vec2, size: f32) {
        self.add(Picture::Dot, size + 0.14, Placed::new(at, Layer::PathEdges), Color::WHITE);
        self.add(Picture::Dot, size, Placed::new(at, Layer::Paths), tint(darker(self.palette.of(colour), 0.15)));
    }

    fn victim(&mut self, colour: Colour, place: Place) {
        for (token, rest) in self.pieces(colour, place) {
            self.ring_under(Picture::DangerRing, rest);
            self.attention.threatened.push(id(&token));
            if token.struck.is_none() {
                let beside_head =
                    Placed { offset: Vec2::new(-0.48, 0.92) * rest.size, ..Placed::new(rest.at, Layer::Signs) };
                self.add(Picture::File("effects/blast"), 0.62, beside_head, Color::WHITE);
            }
        }
    }

    fn outcome(&mut self, event: Event) {
        match event {
            Event::Moved { route, .. } => self.route(route),
            Event::Hit { colour, place, cause: Cause::Repelled, .. } => {
                self.sign(Picture::File("effects/blast"), 0.8, self.centre(colour, place), OVERHEAD);
            }
            Event::Hit { colour, place, .. } => self.victim(colour, place),
            Event::SentHome { colour, to, .. } if to != Place::YARD => self.ghost(colour, to),
            Event::Exploded { colour, place, reach } => self.area(colour, place, reach),
            Event::Shielded { colour, place, .. } | Event::ShieldHeld { colour, place } => {
                self.sign(Picture::Card("shield"), 0.8, self.centre(colour, place), OVERHEAD + 0.1);
            }
            Event::Cupped { colour, place, .. } => {
                self.sign(Picture::File("effects/cup"), 0.72, self.centre(colour, place), OVERHEAD + 0.1);
            }
            _ => {}
        }
    }

    /// The picture is drawn through the lens already, so the sprite must undo its own perspective.
    fn area(&mut self, colour: Colour, place: Place, reach: u8) {
        let [min, max] = self.lens.enclose(self.lens.geometry.area(colour, place, reach));
        let at = self.lens.unproject(min.midpoint(max));
        let size = (max - min) / self.lens.footprint(at);
        let drawn = Drawn { picture: Picture::Area(self.lens, colour, place, reach), size, unit: SizeUnit::Cells };
        self.marks.push(Mark { drawn, placed: Placed::new(at, Layer::Areas), tint: Color::WHITE });
    }

    fn route(&mut self, route: Route) {
        let geometry = self.lens.geometry;
        let point = |place| geometry.centre(route.colour, place);
        route.steps().filter(|&place| place != route.to).for_each(|place| self.dot(route.colour, point(place), 0.32));
        let leap = if route.jumps() {
            Some(route.landing)
        } else {
            matches!(route.way, Way::Rocket | Way::Hop | Way::Promotion | Way::Swapped).then_some(route.from)
        };
        if let Some((from, to)) = leap.map(|from| (point(from), point(route.to))) {
            let count = (from.distance(to) * 2.0) as u8;
            (1..count).for_each(|nth| self.dot(route.colour, from.lerp(to, f32::from(nth) / f32::from(count)), 0.16));
        }
        self.ghost(route.colour, route.to);
    }

    /// A faint piece where one would come to rest, unless another stands there.
    fn ghost(&mut self, colour: Colour, place: Place) {
        let nth = if place == Place::GOAL { self.pieces(colour, place).len() } else { 0 };
        let (foot, scale) = self.lens.geometry.stand(colour, place, nth, 1);
        let (foot, at) = if place.is_bedroom() { (foot + FOOTHOLD, foot) } else { (foot, foot - FOOTHOLD) };
        self.dot(colour, at, 0.72 * scale);
        self.attention.in_play.push(at);
        if self.tokens.iter().all(|(_, rest)| rest.at.distance(foot) > 0.45 * scale) {
            let placed = Placed { scale, ..Placed::new(foot, Layer::Pieces).raised(PAWN_MIDDLE * scale) };
            self.add(Picture::Pawn(colour, Mood::Calm), PAWN_SIDE, placed, Color::WHITE.with_alpha(0.6));
        }
    }
}
