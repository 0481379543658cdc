//! The board, drawn from a rule set through a lens.

mod centre;
mod finish;
mod home;
mod jumps;
mod numerals;
mod oblongs;
mod pen;
mod spots;
mod teams;
mod tiles;

use glam::Vec2;
pub use home::PRISON_SIDE;
use ludo_rules::{Board, Colour, Home, Place, RuleSet, Square};

use self::{
    finish::Finish,
    pen::{Pen, Slab, fill, stroke},
};
use super::{
    emblem,
    pawn::print_on,
    svg::{CELL, document, gradient, part, placed, square, star},
};
use crate::{
    geometry::{Geometry, Style},
    lens::{Lens, RIM},
    palette::{Color32, DANGER, GOLD, Palette, css, lighter, shaded},
};

/// What a rule set puts on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardLook {
    /// The board's shape.
    pub geometry: Geometry,
    /// Whether homes have beds and a prison.
    pub has_bedrooms: bool,
    has_teams: bool,
    safe_squares: Vec<Square>,
    globes: Vec<Square>,
    jumps: Vec<(Square, Square)>,
    /// The squares that do things, each with the card picture that stands for its steps.
    emblems: Vec<(Square, &'static str)>,
}

impl BoardLook {
    /// The board of a rule set.
    pub fn of(rules: &RuleSet) -> Self {
        let options = rules.options();
        Self {
            geometry: Geometry::of(rules),
            has_bedrooms: options.home == Home::Bedrooms,
            has_teams: options.teams,
            safe_squares: options.safe_squares.clone(),
            globes: options.globes.clone(),
            jumps: options.jumps.clone(),
            emblems: options.squares.iter().map(|(square, steps)| (*square, emblem(steps))).collect(),
        }
    }

    /// A board with nothing on it.
    pub fn plain(board: Board) -> Self {
        Self { geometry: Geometry::new(board), ..Self::default() }
    }

    /// The side of [`Picture::Board`](super::Picture::Board), in cells.
    pub fn picture_side(&self) -> f32 {
        self.geometry.side() + 2.0 * RIM + 0.3
    }

    /// How many cells at the top and at the bottom of that picture are empty. Only a square board fills it.
    pub fn empty_bands(&self) -> [f32; 2] {
        let rows = self.geometry.polygon(self.geometry.radius()).map(|corner| corner.y);
        [rows.clone().fold(f32::MAX, f32::min), self.geometry.side() - rows.fold(0.0, f32::max)]
    }

    /// The file of the mark on `square`.
    fn mark(&self, square: Square) -> Option<&'static str> {
        let marks = [(&self.globes, "marks/globe"), (&self.safe_squares, "marks/shield")];
        marks.into_iter().find_map(|(squares, name)| squares.contains(&square).then_some(name))
    }
}

/// The height of a theme's board, in cells.
pub fn thickness(palette: &Palette) -> f32 {
    Finish::of(palette, Style::Tiles).thickness
}

pub fn flat(look: &BoardLook, palette: &Palette) -> String {
    square(look.picture_side() * CELL, &body(look, Lens::flat(look.geometry), palette))
}

/// The classic board, tilted on a patch of the table's colour.
pub fn on_its_table(palette: &Palette) -> String {
    let look = BoardLook::default();
    let side = look.picture_side() * CELL * 1.3;
    let (corner, radius, cloth) = (-side / 2.0, side / 8.0, css(lighter(palette.backdrop[1], 0.12)));
    let board = body(&look, Lens::flat(look.geometry), palette);
    let patch =
        format!(r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="{radius}" fill="{cloth}"/>"#);
    square(side, &format!(r#"{patch}<g transform="rotate(-8)">{board}</g>"#))
}

pub fn body(look: &BoardLook, lens: Lens, palette: &Palette) -> String {
    let geometry = look.geometry;
    let finish = Finish::of(palette, look.geometry.style());
    let mut painter = Painter { pen: Pen::new(lens), geometry, look, palette, finish };
    painter.frame();
    match geometry.style() {
        Style::Tiles => painter.tiles(),
        Style::Spots => painter.spots(),
        Style::Oblongs => painter.oblongs(),
    }
    if look.has_teams {
        geometry.colours().for_each(|colour| painter.team_colours(colour));
    }
    jumps::draw(&mut painter.pen, &look.jumps);
    painter.pen.svg
}

/// The reach of a bomb or an arrest.
pub fn area(lens: Lens, colour: Colour, place: Place, reach: u8) -> String {
    let mut pen = Pen::new(lens);
    let danger = css(DANGER);
    let parts = lens.geometry.area(colour, place, reach).into_iter();
    let outline: String = parts.map(|corners| pen.outline(&Slab::new(corners, 0.25).inset(0.1), 0.0)).collect();
    pen.svg += &format!(
        r##"<pattern id="hatch" width="40" height="40" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h40v40H0z" fill="{danger}" fill-opacity=".14"/><path d="M0 0h14v40H0z" fill="{danger}" fill-opacity=".4"/></pattern>"##
    );
    pen.path(&outline, r##"fill="url(#hatch)" stroke="#2a1518" stroke-width="13""##);
    pen.path(&outline, &(stroke(GOLD, 9.0) + r#" stroke-dasharray="24 20" stroke-linecap="butt""#));
    document(lens.enclose_area(colour, place, reach).map(|corner| corner * CELL), &pen.svg)
}

struct Painter<'a> {
    pen: Pen,
    geometry: Geometry,
    look: &'a BoardLook,
    palette: &'a Palette,
    finish: Finish,
}

impl Painter<'_> {
    /// A player's colour, as the board is painted with it.
    fn paint(&self, colour: Colour) -> Color32 {
        self.finish.paint(self.palette.of(colour))
    }

    fn frame(&mut self) {
        let Finish { rim: [lit, dim], trim, ground, thickness, .. } = self.finish;
        let pen = &mut self.pen;
        let outer = Slab::new(self.geometry.polygon(self.geometry.radius() + RIM), 0.6);
        pen.svg += &gradient("rim", (0.6, 1.0), &[(0.0, lit), (1.0, dim)]);
        // The edge is drawn as rings, since the board's whole face would be painted over each time.
        for step in (1..=4_u8).rev().map(f32::from) {
            let ring = pen.outline(&outer, thickness * step / 4.0) + &pen.outline(&outer.inset(RIM), 0.0);
            pen.path(&ring, &(fill(shaded(dim, 0.22 + step * 0.07)) + r#" fill-rule="evenodd""#));
        }
        let mut well = outer.inset(RIM - 0.05);
        let face = pen.outline(&outer, 0.0) + &pen.outline(&well.inset(0.1), 0.0);
        pen.path(&face, r#"fill="url(#rim)" fill-rule="evenodd""#);
        pen.slab(&outer.inset(0.015), 0.0, &stroke(lighter(lit, 0.35), 3.0));
        pen.slab(&outer.inset(0.2), 0.0, &stroke(trim, 3.0));
        well.radius = 0.2;
        pen.slab(&well, 0.0, &fill(ground));
    }

    fn start_owner(&self, square: Square) -> Option<Colour> {
        self.geometry.colours().find(|&colour| self.geometry.board().start(colour) == square)
    }

    fn gate_owner(&self, square: Square) -> Option<Colour> {
        self.geometry.colours().find(|&colour| self.geometry.board().gate(colour) == square)
    }

    /// What a square of the track is painted with.
    fn paint_of(&self, square: Square) -> Color32 {
        self.start_owner(square).map_or(self.finish.square, |colour| self.paint(colour))
    }

    /// A lane that leads to a goal grows richer on the way.
    fn lane_paint(&self, colour: Colour, place: Place) -> Color32 {
        let board = self.geometry.board();
        let steps_in = match place.lane_step() {
            Some(step) if board.has_goal() => step,
            _ => board.lane_length(),
        };
        let left = 1.0 - f32::from(steps_in) / f32::from(board.lane_length());
        self.finish.tint(self.paint(colour), 1.0 - self.finish.fading * left)
    }

    /// What a square of the track bears: its mark, or the arrow of a start or a gate.
    fn sign(&mut self, square: Square, at: Vec2, size: f32) {
        let start_owner = self.start_owner(square);
        let at = at - Vec2::Y * self.finish.relief * 0.3;
        let print = start_owner.map_or(self.finish.print, |colour| print_on(self.palette.of(colour)));
        if let Some((_, name)) = self.look.emblems.iter().find(|(other, _)| *other == square) {
            let art = format!(r##"<g stroke="#1f2a37" stroke-width="3">{}</g>"##, part(&format!("cards/{name}")));
            self.pen.decal(at, &placed(-44.0 * size, -44.0 * size, 0.733 * size, &art));
        } else if let Some(name) = self.look.mark(square) {
            let mark = part(name).replace("\"#fff\"", &format!("\"{}\"", css(print)));
            self.pen.decal(at, &placed(-33.0 * size, -33.0 * size, 0.55 * size, &mark));
        } else if let Some(colour) = start_owner.or(self.gate_owner(square)) {
            self.arrow(
                colour,
                at,
                if start_owner.is_some() { print } else { self.finish.ink(self.palette.of(colour)) },
                size,
            );
        }
    }

    /// An arrow along `colour`'s arm, towards the middle.
    fn arrow(&mut self, colour: Colour, at: Vec2, paint: Color32, size: f32) {
        let paint = css(paint);
        let arrow = format!(
            r#"<path d="M-22-7H0V-20L23 0 0 20V7H-22z" transform="scale({size})" fill="{paint}" stroke="{paint}" stroke-width="6"/>"#
        );
        self.pen.pointing(at, self.geometry.inward(colour), &arrow);
    }

    /// A lane square points on to the goal, or has a star if pieces finish on it.
    fn lane_sign(&mut self, colour: Colour, at: Vec2, paint: Color32) {
        if self.geometry.board().has_goal() {
            let chevron = format!(r#"<path d="M-7-15 8 0-7 15" {}/>"#, stroke(lighter(paint, 0.35), 8.0));
            self.pen.pointing(at, self.geometry.inward(colour), &chevron);
        } else {
            self.pen.decal(at, &format!(r#"<path d="{}" {}/>"#, star(5, 24.0, 11.0), fill(lighter(paint, 0.6))));
        }
    }
}
