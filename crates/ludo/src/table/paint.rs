//! The few shapes that everything around the board is made of.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::Arc,
};

use bevy_egui::egui::{
    Align, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextStyle, Vec2, pos2,
    text::LayoutJob, vec2,
};

use crate::kit::{
    art::{self, Picture},
    gui::Gui,
    theme::{BODY_SIZE, INK, PAPER, bold, darker, lighter, shadow, text_on},
};

/// No text is set smaller.
const SMALLEST: f32 = 10.0;

/// The size of body text, which follows the setting.
pub fn text_size(gui: &Gui) -> f32 {
    TextStyle::Body.resolve(&gui.ctx.global_style()).size
}

/// The size of text that is `times` as large as body text at 100%. It is large already, so it grows only by as much.
pub fn headline_size(gui: &Gui, times: f32) -> f32 {
    (text_size(gui) + BODY_SIZE * (times - 1.0)).round()
}

/// Centred text that hangs from the middle of its top.
pub fn centred(gui: &Gui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    gui.painter().layout_job(LayoutJob { halign: Align::Center, ..LayoutJob::simple(text.into(), font, colour, width) })
}

/// [`centred`] text, set smaller until it fits `room` with no word broken.
pub fn fitted(gui: &Gui, text: &str, mut font: FontId, colour: Color32, room: Vec2) -> Arc<Galley> {
    let longest = text.split_whitespace().max_by_key(|word| word.chars().count()).unwrap_or_default();
    loop {
        let galley = centred(gui, text, font.clone(), colour, room.x);
        let word = gui.painter().layout_no_wrap(longest.into(), font.clone(), colour);
        if font.size <= SMALLEST || (galley.size().y <= room.y && word.size().x <= room.x) {
            return galley;
        }
        font.size = (font.size * 0.92).floor();
    }
}

/// Text and its colour. An empty one takes no room.
pub enum Paragraph {
    Heading(String, Color32),
    Plain(String, Color32),
}

/// Centred paragraphs, one under the other.
pub struct Prose(Vec<Arc<Galley>>);

impl Prose {
    const GAP: f32 = 3.0;

    /// Sets them smaller until they fit `room` together.
    pub fn set(gui: &Gui, paragraphs: &[Paragraph], room: Vec2) -> Self {
        let mut size = text_size(gui);
        loop {
            let lay_out = |paragraph: &Paragraph| {
                let (text, font, colour) = match paragraph {
                    Paragraph::Heading(text, colour) => (text, bold(size), *colour),
                    Paragraph::Plain(text, colour) => (text, FontId::proportional(size), *colour),
                };
                (!text.is_empty()).then(|| centred(gui, text, font, colour, room.x))
            };
            let prose = Self(paragraphs.iter().filter_map(lay_out).collect());
            if size <= SMALLEST || prose.size().y <= room.y {
                return prose;
            }
            size = (size * 0.95).floor();
        }
    }

    pub fn size(&self) -> Vec2 {
        let add = |size: Vec2, text: &Arc<Galley>| vec2(size.x.max(text.size().x), size.y + Self::GAP + text.size().y);
        self.0.iter().fold(vec2(0.0, -Self::GAP), add)
    }

    /// Hangs it from the middle of its top.
    pub fn paint(self, gui: &Gui, mut top: Pos2) {
        for galley in self.0 {
            let height = galley.size().y;
            gui.painter().galley(top, galley, INK);
            top.y += height + Self::GAP;
        }
    }
}

pub fn picture(gui: &Gui, painter: &Painter, picture: Picture, rect: Rect, tint: Color32) {
    let texture = art::texture(&gui.ctx, &gui.palette, picture, rect.size());
    painter.image(texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
}

/// A thick tile that lies on the table.
pub fn slab(painter: &Painter, rect: Rect, radius: u8, fill: Color32) {
    painter.add(shadow(12).as_shape(rect, radius));
    painter.rect_filled(rect.with_max_y(rect.bottom() + 3.0), radius, darker(fill, 0.35));
    painter.rect(rect, radius, fill, Stroke::new(1.0, lighter(fill, 0.14)), StrokeKind::Inside);
}

/// A speech bubble or a tip, whose tail ends at `tip`.
pub fn balloon(painter: &Painter, rect: Rect, tip: Pos2) {
    slab(painter, rect, 14, PAPER);
    let root = rect.shrink2(Vec2::splat(12.0).min(rect.size() / 2.0)).clamp(tip);
    let across = (tip - root).normalized().rot90() * 13.0;
    painter.add(Shape::convex_polygon(vec![tip, root + across, root - across], PAPER, Stroke::NONE));
}

/// A round button with `label` on it, which sinks when it `is_down`.
pub fn button(gui: &Gui, painter: &Painter, centre: Pos2, radius: f32, fill: Color32, label: &str, is_down: bool) {
    painter.circle_filled(centre + vec2(1.0, 5.0), radius + 2.0, Color32::from_black_alpha(70));
    painter.circle(centre + vec2(0.0, 2.0), radius + 1.0, darker(fill, 0.45), Stroke::new(2.0, PAPER));
    let top = centre + vec2(0.0, if is_down { 2.0 } else { -2.0 });
    painter.circle(top, radius - 2.0, fill, Stroke::new(1.0, lighter(fill, 0.35)));
    let text = fitted(gui, label, bold(radius.round()), text_on(fill), Vec2::splat(radius * 1.7));
    painter.galley(top - vec2(0.0, text.size().y / 2.0), text, INK);
}

/// A ring of which `share` is left, clockwise from the top.
pub fn countdown_ring(painter: &Painter, centre: Pos2, radius: f32, width: f32, share: f32, colour: Color32) {
    painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, Color32::from_black_alpha(130)));
    let point = |part: u8| centre + Vec2::angled(TAU * share * f32::from(part) / 72.0 - FRAC_PI_2) * radius;
    if share > 0.0 {
        painter.line((0..=72).map(point).collect(), Stroke::new(width, colour));
        [0, 72].into_iter().for_each(|end| _ = painter.circle_filled(point(end), width / 2.0, colour));
    }
}

/// A bowed arrow with a pale edge, so that it shows on any square. Only `share` of it is drawn.
pub fn arrow(painter: &Painter, from: Pos2, to: Pos2, colour: Color32, share: f32) {
    const HEAD: f32 = 17.0;
    let length = from.distance(to);
    if length * share < 2.0 * HEAD {
        return;
    }
    let bow = (to - from).rot90() * if to.x > from.x { 0.16 } else { -0.16 };
    let at = |done: f32| from.lerp(to, done) + bow * (4.0 * done * (1.0 - done));
    let neck = share - HEAD / length;
    let shaft: Vec<_> = (0..=24_u8).map(|part| at(neck * f32::from(part) / 24.0)).collect();
    let side = (at(share) - at(neck)).normalized().rot90() * HEAD * 0.62;
    let head = vec![at(share), at(neck) + side, at(neck) - side];
    painter.line(shaft.clone(), Stroke::new(9.5, PAPER));
    painter.add(Shape::convex_polygon(head.clone(), PAPER, Stroke::new(5.0, PAPER)));
    painter.line(shaft, Stroke::new(5.5, colour));
    painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
}
