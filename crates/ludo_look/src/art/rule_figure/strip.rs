//! What the rules' diagrams are made of. Things are placed by column, from 0 at the left to 4 at the right.
//!
//! Everything is bright with a dark edge, so that it shows on a dark sheet and on a light one.

use glam::Vec2;
use ludo_rules::{Colour, Face};

use super::FigureHome;
use crate::{
    art::{
        DiePose, Mood, Picture,
        svg::{CELL, contents, document, pair, part, placed, star},
    },
    palette::{BAD, Color32, DANGER, FAINT_INK, GOLD, GOOD, INK, PAPER, Palette, css, lighter, shaded},
};

pub const SIZE: Vec2 = Vec2::new(528.0, 176.0);
/// The heights of things: over the pieces' heads, in the middle of the picture, and on the squares.
pub const HIGH: f32 = 38.0;
pub const MIDDLE: f32 = SIZE.y / 2.0;
pub const FLOOR: f32 = 136.0;

/// What a piece can stand on.
#[derive(Clone, Copy)]
pub enum Ground {
    Track,
    Start,
    Lane,
    Goal,
    Star,
    /// A square with this card's picture.
    Pictured(&'static str),
    Yard(Colour),
    Bed(Colour),
    Prison,
}

impl Ground {
    pub fn home(home: FigureHome, colour: Colour) -> Self {
        match home {
            FigureHome::Yard => Self::Yard(colour),
            FigureHome::Bed => Self::Bed(colour),
        }
    }
}

/// Why a piece goes somewhere.
#[derive(Clone, Copy)]
pub enum Way {
    Moved,
    Forced,
    Barred,
}

pub struct Strip<'a> {
    palette: &'a Palette,
    svg: String,
}

/// The point at a height in a column.
pub fn at(column: f32, y: f32) -> Vec2 {
    Vec2::new(SIZE.x / 2.0 + (column - 2.0) * CELL, y)
}

/// How far the `nth` of so many things in a row is from the row's middle.
pub fn spread(nth: usize, count: usize) -> f32 {
    nth as f32 - (count - 1) as f32 / 2.0
}

/// `body`, with the dark edge that the cards' pictures take from their files' roots.
fn inked(body: &str) -> String {
    format!(r#"<g stroke="{}" stroke-width="3">{body}</g>"#, css(INK))
}

fn line(path: &str, colour: Color32, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#, css(colour))
}

fn shape(path: &str, colour: Color32) -> String {
    inked(&format!(r#"<path d="{path}" fill="{}"/>"#, css(colour)))
}

/// A square, seen from a chair, with `sign` lying on it.
fn tile(paint: Color32, sign: &str) -> String {
    let slab = |height: u8, paint| {
        format!(r#"<rect x="-47" y="-30" width="94" height="{height}" rx="11" fill="{}"/>"#, css(paint))
    };
    let slabs = inked(&(slab(62, shaded(paint, 0.3)) + &slab(55, paint)));
    format!(r#"{slabs}<g transform="translate(0 -2) scale(1 .72)">{sign}</g>"#)
}

/// One of the cards' pictures, 120 units wide, around the origin.
fn card_picture(name: &str) -> String {
    placed(-60.0, -60.0, 1.0, &inked(part(&format!("cards/{name}"))))
}

impl<'a> Strip<'a> {
    pub fn new(palette: &'a Palette) -> Self {
        let Vec2 { x, y } = SIZE;
        Self {
            palette,
            svg: format!(r##"<rect width="{x}" height="{y}" rx="22" fill="#8494a8" fill-opacity=".16"/>"##),
        }
    }

    pub fn finish(self) -> String {
        document([Vec2::ZERO, SIZE], &self.svg)
    }

    fn put(&mut self, at: Vec2, scale: f32, body: &str) {
        self.svg += &placed(at.x, at.y, scale, body);
    }

    fn picture(&mut self, at: Vec2, scale: f32, picture: &Picture) {
        self.put(at, scale, contents(&picture.svg(self.palette)));
    }

    /// Lays `grounds` side by side, from the column `first` on.
    pub fn row(&mut self, first: f32, grounds: &[Ground]) {
        for (nth, &ground) in grounds.iter().enumerate() {
            self.put(at(first + nth as f32, FLOOR), 1.0, &self.ground(ground));
        }
    }

    fn ground(&self, ground: Ground) -> String {
        let red = self.palette.of(Colour::Red);
        match ground {
            Ground::Track => tile(PAPER, ""),
            Ground::Start => tile(red, &line("M-22 0H22M4-18 22 0 4 18", PAPER, 10.0)),
            Ground::Lane => tile(lighter(red, 0.3), &line("M-7-17 9 0-7 17", lighter(red, 0.75), 9.0)),
            Ground::Goal => tile(GOLD, &shape(&star(5, 35.0, 16.0), PAPER)),
            Ground::Star => tile(PAPER, &shape(&star(5, 35.0, 16.0), GOLD)),
            Ground::Pictured(name) => tile(PAPER, "") + &placed(0.0, -46.0, 0.9, &card_picture(name)),
            Ground::Yard(colour) => {
                let paint = self.palette.of(colour);
                let [rim, floor] = [paint, lighter(paint, 0.65)].map(css);
                inked(&format!(r#"<ellipse rx="52" ry="31" fill="{rim}"/><ellipse rx="37" ry="19" fill="{floor}"/>"#))
            }
            Ground::Bed(colour) => {
                let bed = format!(r#"<g color="{}">{}</g>"#, css(self.palette.of(colour)), part("board/bed"));
                placed(0.0, -10.0, 0.78, &bed)
            }
            Ground::Prison => placed(0.0, -18.0, 0.8, part("board/prison")),
        }
    }

    pub fn pawn(&mut self, column: f32, colour: Colour, mood: Mood) {
        self.picture(at(column, FLOOR), 0.95, &Picture::Pawn(colour, mood));
    }

    /// Pieces that share a square.
    pub fn group(&mut self, column: f32, colours: &[Colour], mood: Mood) {
        for (nth, &colour) in colours.iter().enumerate() {
            let side = spread(nth, colours.len()) * 0.48;
            self.picture(at(column + side, FLOOR), 0.8, &Picture::Pawn(colour, mood));
        }
    }

    /// A red piece behind the bars of [`Ground::Prison`].
    pub fn prisoner(&mut self, column: f32) {
        self.picture(at(column, FLOOR + 10.0), 0.66, &Picture::Pawn(Colour::Red, Mood::Sad));
        self.picture(at(column, FLOOR - 18.0), 0.8, &Picture::PrisonBars);
    }

    /// The striped bar of a block, across a square.
    pub fn barrier(&mut self, column: f32) {
        self.picture(at(column, FLOOR + 12.0), 0.44, &Picture::Barrier(0));
    }

    /// A die that shows its number.
    pub fn die(&mut self, at: Vec2, scale: f32, pips: u8) {
        self.put(at, scale, &inked(r#"<rect x="-51" y="-51" width="102" height="102" rx="22"/>"#));
        self.picture(at, scale, &Picture::DieFace(Face::ALL[usize::from(pips) - 1]));
    }

    /// A die that is yet to be thrown.
    pub fn new_roll(&mut self, at: Vec2, scale: f32) {
        self.picture(at, scale, &Picture::Die(Face::SIX, DiePose::Ready));
    }

    /// A card with the picture `face`, or else its back, turned by some degrees.
    pub fn card(&mut self, at: Vec2, degrees: f32, face: Option<&str>) {
        let blank =
            inked(&format!(r#"<rect x="-51" y="-71" width="102" height="142" rx="10" fill="{}"/>"#, css(PAPER)));
        let print = match face {
            Some(name) => placed(0.0, 0.0, 0.8, &card_picture(name)),
            None => placed(-50.0, -70.0, 1.0, part("card_back")),
        };
        self.put(at, 0.9, &format!(r#"<g transform="rotate({degrees})">{blank}{print}</g>"#));
    }

    /// An arrow whose curve is pulled so far up.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, lift: f32, way: Way) {
        let colour = match way {
            Way::Moved => GOLD,
            Way::Forced => DANGER,
            Way::Barred => lighter(FAINT_INK, 0.55),
        };
        let pull = from.midpoint(to) - Vec2::Y * lift;
        let heading = (to - pull).normalize();
        let neck = to - heading * 16.0;
        let curve = format!("M{}Q{} {}", pair(from), pair(pull), pair(neck));
        let barbs = [1.0, -1.0].map(|side| pair(to - heading * 25.0 + heading.perp() * side * 16.0));
        self.svg += &line(&curve, INK, 15.0);
        self.svg += &shape(&format!("M{} {} {}z", pair(to), barbs[0], barbs[1]), colour);
        self.svg += &line(&curve, colour, 9.0);
    }

    /// A hop for each square, from a piece's column to an empty one.
    pub fn hops(&mut self, from: u8, to: u8, way: Way) {
        let step = if to > from { 1.0 } else { -1.0 };
        for nth in 0..from.abs_diff(to) {
            let column = f32::from(from) + step * f32::from(nth);
            let (start, lift) =
                if nth == 0 { (at(column + step * 0.42, 76.0), 48.0) } else { (at(column + step * 0.16, 104.0), 78.0) };
            self.arrow(start, at(column + step * 0.96, 116.0), lift, way);
        }
    }

    /// One low arrow from a piece to the side of another.
    pub fn charge(&mut self, from: f32, to: f32, way: Way) {
        let side = (to - from).signum();
        self.arrow(at(from + side * 0.42, 88.0), at(to - side * 0.5, 94.0), 44.0, way);
    }

    /// One high arrow from a piece's head to an empty place.
    pub fn leap(&mut self, from: f32, to: f32, way: Way) {
        self.arrow(at(from + (to - from).signum() * 0.32, 44.0), at(to, 104.0), 92.0, way);
    }

    /// The flash of a blow, behind a piece.
    pub fn flash(&mut self, at: Vec2) {
        self.put(at, 1.0, &shape(&star(10, 62.0, 40.0), lighter(GOLD, 0.3)));
    }

    /// Between two things to choose from.
    pub fn slash(&mut self, at: Vec2) {
        let path = "M12-42-12 42";
        self.put(at, 1.0, &(line(path, INK, 14.0) + &line(path, PAPER, 8.0)));
    }

    /// A square's mark from `assets/art/marks`, stood up in front of the pieces, which would hide it.
    pub fn mark(&mut self, column: f32, name: &str) {
        let disc = inked(&format!(r#"<circle r="28" fill="{}"/>"#, css(PAPER)));
        let mark = part(&format!("marks/{name}")).replace("#fff", &css(INK));
        self.put(at(column, FLOOR + 8.0), 1.0, &(disc + &placed(-24.0, -24.0, 0.4, &mark)));
    }

    pub fn bolt(&mut self, at: Vec2) {
        self.put(at, 1.0, &shape("M20-62-28 8H-4L-18 62 30-14H6z", GOLD));
    }

    pub fn tick(&mut self, at: Vec2) {
        self.verdict(at, GOOD, "M-11 1-3 9 11-8");
    }

    pub fn cross(&mut self, at: Vec2) {
        self.verdict(at, BAD, "M-9-9 9 9M9-9-9 9");
    }

    fn verdict(&mut self, at: Vec2, colour: Color32, sign: &str) {
        let disc = inked(&format!(r#"<circle r="23" fill="{}"/>"#, css(colour)));
        self.put(at, 1.0, &(disc + &line(sign, PAPER, 7.0)));
    }
}
