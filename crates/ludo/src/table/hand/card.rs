//! Painting one card.

use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2,
    emath::{Rot2, TSTransform},
    epaint::{RectShape, TextShape},
    pos2,
    text::LayoutJob,
    vec2,
};
use ludo_rules::{CardRules, Effect};

use crate::kit::{
    art::{self, Picture},
    gui::{Gui, Widgets},
    text::effect_id,
    theme::{BAD, INK, PAPER, PURPLE, bold, darker},
};

pub const CARD: Vec2 = vec2(108.0, 151.0);
/// A card on a plate.
pub const SMALL_CARD: Vec2 = vec2(24.0, 33.0);
const RADIUS: f32 = 10.0;

/// Where a card lies, and how it looks.
#[derive(Clone, Copy)]
pub struct CardPose {
    pub centre: Pos2,
    /// In radians, clockwise.
    pub angle: f32,
    pub scale: f32,
    pub is_dimmed: bool,
    pub outline: Option<Color32>,
}

impl CardPose {
    pub fn at(centre: Pos2, scale: f32) -> Self {
        Self { centre, angle: 0.0, scale, is_dimmed: false, outline: None }
    }
}

fn rank_colour(effect: Effect) -> Color32 {
    match effect {
        Effect::Queen { .. } => PURPLE,
        Effect::Nope | Effect::ExtremeNope => darker(BAD, 0.1),
        _ => INK,
    }
}

/// Paints `card`, or a card's back.
pub fn paint_card(gui: &Gui, painter: &Painter, card: Option<&CardRules>, pose: CardPose) {
    let turn = Rot2::from_angle(pose.angle);
    let whole = Rect::from_center_size(pose.centre, CARD * pose.scale);
    let radius = RADIUS * pose.scale;
    let slab = |shape: RectShape| _ = painter.add(shape.with_angle(pose.angle).with_round_to_pixels(pose.angle == 0.0));
    // Sizes come in steps, so that a card in flight needs few textures.
    let step = (pose.scale * 4.0).ceil() / 4.0;
    let picture = |picture: Picture, centre: Vec2, size: Vec2| {
        let mut mesh = Mesh::with_texture(art::texture(&gui.ctx, &gui.palette, picture, size * step));
        let rect = Rect::from_center_size(pose.centre + centre * pose.scale, size * pose.scale);
        mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        mesh.rotate(turn, pose.centre);
        painter.add(mesh);
    };
    // Text hangs from the middle of its top, and is set smaller until it fits in `rows`.
    let write = |text: String, mut font: FontId, colour: Color32, top: Vec2, rows: usize| {
        let layout = |font: &FontId| {
            let mut job = LayoutJob::simple(
                text.clone(),
                FontId { size: font.size * step, ..font.clone() },
                colour,
                (CARD.x - 12.0) * step,
            );
            (job.halign, job.wrap.max_rows) = (Align::Center, rows);
            job.sections.iter_mut().for_each(|section| section.format.line_height = Some(font.size * step * 1.15));
            painter.layout_job(job)
        };
        while font.size > 8.5 && layout(&font).elided {
            font.size -= 0.5;
        }
        let mut shape = TextShape::new(Pos2::ZERO, layout(&font), colour);
        shape.transform(TSTransform::from_scaling(pose.scale / step));
        shape.pos = pose.centre + turn * (top * pose.scale);
        painter.add(Shape::Text(shape.with_angle(pose.angle)));
    };

    slab(
        RectShape::filled(whole.translate(vec2(0.0, 3.0)), radius, Color32::from_black_alpha(110)).with_blur_width(9.0),
    );
    if let Some(card) = card {
        slab(RectShape::new(whole, radius, PAPER, Stroke::new(1.0, darker(PAPER, 0.2)), StrokeKind::Inside));
        picture(Picture::Card(effect_id(card.effect)), vec2(3.0, -30.0), Vec2::splat(72.0));
        write(gui.words.rank(card.effect).into(), bold(17.0), rank_colour(card.effect), vec2(-39.0, -71.0), 1);
        write(gui.words.card_name(card), bold(14.0), INK, vec2(0.0, 9.0), 1);
        write(gui.words.card_line(card), FontId::proportional(11.5), INK, vec2(0.0, 28.0), 3);
    } else {
        picture(Picture::File("card_back"), Vec2::ZERO, CARD);
    }
    if pose.is_dimmed {
        slab(RectShape::filled(whole, radius, gui.palette.backdrop[0].gamma_multiply(0.5)));
    }
    if let Some(colour) = pose.outline {
        slab(RectShape::stroke(whole, radius, Stroke::new(3.5, colour), StrokeKind::Middle));
    }
}

/// Paints a card so small that only its rank and its picture fit, or its back.
pub fn paint_small_card(gui: &Gui, ui: &mut Ui, card: Option<&CardRules>, rect: Rect) {
    let Some(card) = card else { return ui.paint_picture(Picture::File("card_back"), rect) };
    ui.painter().rect(rect, 3, PAPER, Stroke::new(1.0, darker(PAPER, 0.35)), StrokeKind::Inside);
    let picture = Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(20.0), rect.shrink(2.0));
    ui.paint_picture(Picture::Card(effect_id(card.effect)), picture);
    let rank = gui.words.rank(card.effect);
    ui.painter().text(rect.min + vec2(3.0, 0.0), Align2::LEFT_TOP, rank, bold(10.0), rank_colour(card.effect));
    let id = ui.id().with((rect.min.x as i32, rect.min.y as i32));
    ui.interact(rect, id, egui::Sense::hover()).on_hover_text(gui.words.card_name(card));
}
