//! The board, drawn from a rule set through a lens.

mod finish;
mod home;
mod jumps;
mod pen;

use glam::Vec2;
pub use home::PRISON_SIDE;
use ludo_rules::{Board, Colour, Home, RuleSet, Square};

use self::{
    finish::Finish,
    pen::{Pen, Slab, fill, stroke},
};
use super::{
    pawn::print_on,
    svg::{CELL, ball, document, gradient, part, placed, square, star},
};
use crate::{
    geometry::Geometry,
    lens::{Lens, RIM},
    palette::{Color32, DANGER, GOLD, Palette, Theme, css, lighter, shaded},
};

/// What a rule set puts on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoardLook {
    /// The board's shape.
    pub geometry: Geometry,
    /// Whether homes have beds and a prison.
    pub has_bedrooms: bool,
    safe_squares: Vec<Square>,
    globes: Vec<Square>,
    jumps: Vec<(Square, Square)>,
}

impl BoardLook {
    /// The board of a rule set.
    pub fn of(rules: &RuleSet) -> Self {
        let options = rules.options();
        Self {
            geometry: Geometry::of(rules),
            has_bedrooms: options.home == Home::Bedrooms,
            safe_squares: options.safe_squares.clone(),
            globes: options.globes.clone(),
            jumps: options.jumps.clone(),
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

    /// The file of the mark on `square`.
    fn mark(&self, square: Square) -> Option<&'static str> {
        let marks = [(&self.globes, "marks/globe"), (&self.safe_squares, "marks/shield")];
        marks.into_iter().find_map(|(squares, name)| squares.contains(&square).then_some(name))
    }
}

/// The height of a theme's board, in cells.
pub fn thickness(theme: Theme) -> f32 {
    Finish::of(theme).thickness
}

pub fn flat(look: &BoardLook, palette: &Palette) -> String {
    square(look.picture_side() * CELL, &body(look, Lens::flat(look.geometry), palette))
}

pub fn body(look: &BoardLook, lens: Lens, palette: &Palette) -> String {
    let (geometry, finish) = (look.geometry, Finish::of(palette.theme));
    let mut painter = Painter { pen: Pen::new(lens), geometry, look, palette, finish };
    painter.frame();
    geometry.squares().for_each(|square| painter.track_square(square));
    for colour in Colour::ALL {
        painter.lane(colour);
        painter.home(colour);
    }
    painter.goal();
    jumps::draw(&mut painter.pen, &look.jumps);
    painter.pen.svg
}

/// The reach of a bomb or an arrest.
pub fn area(lens: Lens, [min, max]: [Vec2; 2]) -> String {
    let (mut pen, danger) = (Pen::new(lens), css(DANGER));
    let slab = Slab { middle: min.midpoint(max), half: (max - min) / 2.0, radius: 0.25 }.inset(0.1);
    pen.svg += &format!(
        r##"<pattern id="hatch" width="40" height="40" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M0 0h40v40H0z" fill="{danger}" fill-opacity=".14"/><path d="M0 0h14v40H0z" fill="{danger}" fill-opacity=".4"/></pattern>"##
    );
    pen.slab(slab, 0.0, r##"fill="url(#hatch)" stroke="#2a1518" stroke-width="13""##);
    pen.slab(slab, 0.0, &(stroke(GOLD, 9.0) + r#" stroke-dasharray="24 20" stroke-linecap="butt""#));
    document(lens.enclose([min, max]).map(|corner| corner * CELL), &pen.svg)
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
        shaded(self.palette.of(colour), self.finish.dimming)
    }

    fn frame(&mut self) {
        let Finish { rim: [lit, dim], trim, ground, thickness, .. } = self.finish;
        let pen = &mut self.pen;
        let outer = Slab::square(self.geometry.middle(), self.geometry.side() + 2.0 * RIM, 0.6);
        pen.svg += &self.finish.tile(self.palette.theme, pen.lens.relief());
        pen.svg += &gradient("rim", (0.6, 1.0), &[(0.0, lit), (1.0, dim)]);
        // The edge is drawn as rings, since the board's whole face would be painted over each time.
        for step in (1..=4_u8).rev().map(f32::from) {
            let ring = pen.outline(outer, thickness * step / 4.0) + &pen.outline(outer.inset(RIM), 0.0);
            pen.path(&ring, &(fill(shaded(dim, 0.22 + step * 0.07)) + r#" fill-rule="evenodd""#));
        }
        let well = outer.inset(RIM - 0.05);
        let face = pen.outline(outer, 0.0) + &pen.outline(well.inset(0.1), 0.0);
        pen.path(&face, r#"fill="url(#rim)" fill-rule="evenodd""#);
        pen.slab(outer.inset(0.015), 0.0, &stroke(lighter(lit, 0.35), 3.0));
        pen.slab(outer.inset(0.2), 0.0, &stroke(trim, 3.0));
        pen.slab(Slab { radius: 0.2, ..well }, 0.0, &fill(ground));
    }

    fn tile(&mut self, at: Vec2, colour: Color32) {
        self.pen.decal(at, &format!(r##"<use href="#tile" {}/>"##, fill(colour)));
    }

    /// The way in which `colour`'s lane leads.
    fn inward(&self, colour: Colour) -> Vec2 {
        self.geometry.middle() - self.geometry.square(self.geometry.gate(colour))
    }

    fn track_square(&mut self, square: Square) {
        let (geometry, at) = (self.geometry, self.geometry.square(square));
        let starter = Colour::ALL.into_iter().find(|&colour| geometry.start(colour) == square);
        let gatekeeper = Colour::ALL.into_iter().find(|&colour| geometry.gate(colour) == square);
        self.tile(at, starter.map_or(self.finish.square, |colour| self.paint(colour)));
        let print = starter.map_or(self.finish.print, |colour| print_on(self.paint(colour)));
        if let Some(name) = self.look.mark(square) {
            let mark = part(name).replace("\"#fff\"", &format!("\"{}\"", css(print)));
            self.pen.decal(at, &placed(-33.0, -35.0, 0.55, &mark));
        } else if let Some(colour) = starter.or(gatekeeper) {
            let paint = css(if starter.is_some() { print } else { self.palette.of(colour) });
            let arrow = format!(
                r#"<path d="M-22-7H0V-20L23 0 0 20V7H-22z" fill="{paint}" stroke="{paint}" stroke-width="6"/>"#
            );
            self.pen.pointing(at - Vec2::Y * 0.02, self.inward(colour), &arrow);
        }
    }

    fn lane(&mut self, colour: Colour) {
        let length = self.geometry.lane().count() as f32;
        for (step, place) in self.geometry.lane().enumerate() {
            let at = self.geometry.centre(colour, place);
            let paint = self
                .paint(colour)
                .lerp_to_gamma(self.finish.square, self.finish.fading * (1.0 - (step + 1) as f32 / length));
            self.tile(at, paint);
            let chevron = format!(r#"<path d="M-7-15 8 0-7 15" {}/>"#, stroke(lighter(paint, 0.35), 8.0));
            self.pen.pointing(at - Vec2::Y * 0.02, self.inward(colour), &chevron);
        }
    }

    /// A low pyramid with a brass star.
    fn goal(&mut self) {
        let (middle, half) = (self.geometry.middle(), self.geometry.goal_side() / 2.0 - 0.06);
        for (colour, light) in Colour::ALL.into_iter().zip([0.1, 0.16, 0.04, 0.0]) {
            let corners = [Vec2::splat(-half), Vec2::ZERO, Vec2::new(-half, half)];
            let (paint, seam) = (lighter(self.paint(colour), light), css(lighter(GOLD, 0.35)));
            self.pen.svg += &ball(&format!("goal-{colour}"), &[(0.0, lighter(paint, 0.1)), (1.0, shaded(paint, 0.12))]);
            self.pen.polygon(
                corners.map(|corner| self.geometry.turned(middle + corner, colour)),
                &format!(r#"fill="url(#goal-{colour})" stroke="{seam}" stroke-width="5""#),
            );
        }
        let brass = ball("brass", &[(0.0, lighter(GOLD, 0.65)), (0.5, GOLD), (1.0, shaded(GOLD, 0.25))]);
        let (edge, star) = (css(shaded(GOLD, 0.5)), star(5, 40.0, 18.0));
        let medal = format!(
            r##"{brass}<circle cy="7" r="58" fill-opacity=".3"/><circle r="55" fill="url(#brass)" stroke="{edge}" stroke-width="3"/>
            <circle r="46" fill="{edge}" fill-opacity=".3"/><path d="{star}" fill="#fff8dc" stroke="{edge}" stroke-width="2.5"/>"##
        );
        self.pen.decal(middle, &medal);
    }
}
