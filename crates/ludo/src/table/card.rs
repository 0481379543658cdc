//! Painting one card.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    emath::{Rot2, TSTransform},
    epaint::{RectShape, TextShape},
    pos2,
    text::LayoutJob,
    vec2,
};
use ludo_rules::{CardRules, Colour, Effect, Role};
use ludo_table::{Look, Seen};

use crate::kit::{
    art::{self, Picture},
    gui::Gui,
    theme::{BAD, INK, PAPER, PURPLE, bold, darker},
};

pub const CARD: Vec2 = vec2(108.0, 151.0);
/// The scale of the cards at a seat.
pub const SMALL_SCALE: f32 = 0.42;
const RADIUS: f32 = 10.0;
const SMALLEST_PRINT: f32 = 8.5;
const HIGHEST_TEXT: f32 = 79.0;

/// Where a card lies, and how it looks.
#[derive(Clone, Copy)]
pub struct CardPose {
    pub centre: Pos2,
    /// In radians, clockwise.
    pub angle: f32,
    pub scale: f32,
    pub is_dimmed: bool,
    pub outline: Option<Color32>,
    /// Its name takes the room of its line, to be read from afar.
    pub is_brief: bool,
}

impl CardPose {
    pub fn at(centre: Pos2, scale: f32) -> Self {
        Self { centre, angle: 0.0, scale, is_dimmed: false, outline: None, is_brief: false }
    }
}

/// Whose hand lies in front of the screen, face up or not, and so not at their seat.
pub fn hand_in_front(seen: &Seen) -> Option<Colour> {
    let in_turn = Some(seen.showing.turn).filter(|&turn| seen.own().contains(turn) && seen.is_live);
    seen.hand_on_show.or(seen.look.map(Look::seat)).or(in_turn)
}

fn rank_colour(effect: Effect) -> Color32 {
    match effect.role() {
        Role::Burden => PURPLE,
        Role::King | Role::Ace => darker(BAD, 0.1),
        Role::AddsThrow | Role::ShapesThrow | Role::TurnsDie | Role::ReplacesThrow | Role::Strikes => INK,
    }
}

/// Paints `card`, or a card's back.
pub fn paint_card(gui: &Gui, painter: &Painter, card: Option<&CardRules>, pose: CardPose) {
    let brush = Brush { gui, painter, pose };
    let whole = Rect::from_center_size(pose.centre, CARD * pose.scale);
    let radius = RADIUS * pose.scale;
    let shadow = whole.translate(vec2(1.0, 3.0) * pose.scale.max(0.6));
    brush.slab(RectShape::filled(shadow, radius, Color32::from_black_alpha(110)).with_blur_width(9.0 * pose.scale));
    if let Some(card) = card {
        brush.slab(RectShape::new(whole, radius, PAPER, Stroke::new(1.0, darker(PAPER, 0.25)), StrokeKind::Inside));
        brush.face(card);
    } else {
        brush.picture(Picture::File("card_back"), Vec2::ZERO, CARD);
    }
    if pose.is_dimmed {
        brush.slab(RectShape::filled(whole, radius, darker(gui.palette.backdrop[0], 0.3).gamma_multiply(0.3)));
    }
    if let Some(colour) = pose.outline {
        brush.slab(RectShape::stroke(whole, radius, Stroke::new(4.0, colour), StrokeKind::Middle));
    }
}

/// Paints in a card's own measures, from its middle.
struct Brush<'a> {
    gui: &'a Gui<'a>,
    painter: &'a Painter,
    pose: CardPose,
}

impl Brush<'_> {
    fn face(&self, card: &CardRules) {
        let words = &self.gui.words;
        let art = self.gui.mod_art.card(card);
        let rank = |size: f32, top: Vec2| {
            let text = self.set(words.rank(card.effect), bold(size), 1);
            self.write(text, rank_colour(card.effect), top);
        };
        if self.pose.scale <= SMALL_SCALE {
            self.picture(art, vec2(0.0, 16.0), Vec2::splat(96.0));
            return rank(34.0, vec2(-31.0, -74.0));
        }
        let name = words.card_name(card);
        if self.pose.is_brief {
            // The name is at the top, where a card that lies in front of it leaves it in view.
            let name = self.set(&name, bold(21.0), name.split_whitespace().count().clamp(1, 2));
            let top = -46.0 - name.size().y / self.step() / 2.0;
            self.write(name, INK, vec2(0.0, top));
            self.picture(art, vec2(3.0, 23.0), Vec2::splat(86.0));
            rank(17.0, vec2(-39.0, 52.0));
        } else {
            // A modder's long text takes its room from the picture, and then gets as small as it must.
            let line = words.card_line(card);
            let font = FontId::proportional(11.5);
            let fitted =
                |(side, rows)| Some((side, self.set(&line, font.clone(), rows))).filter(|(_, it)| self.fits(it));
            let in_small_print = || (24.0, self.shrink(&line, font.clone(), usize::MAX, 3.0, 95.0));
            let (side, line) = [(72.0, 3), (40.0, 8)].into_iter().find_map(fitted).unwrap_or_else(in_small_print);
            self.picture(art, vec2(3.0, side / 2.0 - 67.0), Vec2::splat(side));
            self.write(self.set(&name, bold(14.5), 1), INK, vec2(0.0, side - 64.0));
            self.write(line, INK, vec2(0.0, side - 45.0));
            rank(17.0, vec2(-39.0, -71.0));
        }
    }

    /// Sizes come in steps, so that a card in flight needs few textures.
    fn step(&self) -> f32 {
        if self.pose.scale <= SMALL_SCALE { SMALL_SCALE } else { (self.pose.scale * 4.0).ceil() / 4.0 }
    }

    fn slab(&self, shape: RectShape) {
        self.painter.add(shape.with_angle(self.pose.angle).with_round_to_pixels(self.pose.angle == 0.0));
    }

    fn picture(&self, picture: Picture, centre: Vec2, size: Vec2) {
        let CardPose { centre: middle, scale, angle, .. } = self.pose;
        let mut mesh = Mesh::with_texture(art::texture(&self.gui.ctx, &self.gui.palette, picture, size * self.step()));
        let rect = Rect::from_center_size(middle + centre * scale, size * scale);
        mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        mesh.rotate(Rot2::from_angle(angle), middle);
        self.painter.add(mesh);
    }

    /// Sets `text` smaller until it fits in `rows`, each of which may be as high as one of the usual three.
    fn set(&self, text: &str, font: FontId, rows: usize) -> Arc<Galley> {
        self.shrink(text, font, rows, SMALLEST_PRINT, HIGHEST_TEXT)
    }

    fn fits(&self, text: &Galley) -> bool {
        !text.elided && text.size().y <= HIGHEST_TEXT * self.step()
    }

    /// Sets `text` smaller, down to `smallest`, until it fits in `rows` and in `height`.
    fn shrink(&self, text: &str, font: FontId, rows: usize, smallest: f32, height: f32) -> Arc<Galley> {
        let mut size = font.size;
        loop {
            let font = FontId { size: size * self.step(), ..font.clone() };
            let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, (CARD.x - 12.0) * self.step());
            job.halign = Align::Center;
            job.wrap.max_rows = rows;
            job.sections.iter_mut().for_each(|section| section.format.line_height = Some(size * self.step() * 1.15));
            let galley = self.painter.layout_job(job);
            if size <= smallest || (!galley.elided && galley.size().y <= height * self.step()) {
                return galley;
            }
            size -= 0.5;
        }
    }

    /// Hangs `text` from the middle of its top.
    fn write(&self, text: Arc<Galley>, colour: Color32, top: Vec2) {
        let CardPose { centre, scale, angle, .. } = self.pose;
        let mut shape = TextShape::new(Pos2::ZERO, text, colour);
        shape.transform(TSTransform::from_scaling(scale / self.step()));
        shape.pos = centre + Rot2::from_angle(angle) * (top * scale);
        self.painter.add(Shape::Text(shape.with_angle(angle)));
    }
}
