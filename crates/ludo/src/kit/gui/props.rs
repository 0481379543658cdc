//! The things that menus lay on the table: cards to pick up, and still lifes of the game's own pictures.

use bevy_egui::egui::{
    self, Align2, Color32, Pos2, Rect, Response, Sense, StrokeKind, TextStyle, Ui, Vec2,
    emath::{GuiRounding, Rot2},
    vec2,
};

use super::{
    Surface, Widgets,
    material::{self, CARD_RADIUS, WHOLE},
};
use crate::kit::{
    art::{self, Picture},
    theme::{BODY_SIZE, GOLD, darker},
};

/// A picture in a still life. Lengths are in heights of the whole, from its middle.
#[derive(Clone)]
pub struct Prop {
    picture: Picture,
    at: Vec2,
    size: Vec2,
    angle: f32,
}

impl Prop {
    /// A square picture.
    pub fn new(picture: Picture, [x, y]: [f32; 2], side: f32) -> Self {
        Self { picture, at: vec2(x, y), size: Vec2::splat(side), angle: 0.0 }
    }

    /// For a picture that is `times` as wide as it is high.
    pub fn widened(self, times: f32) -> Self {
        Self { size: self.size * vec2(times, 1.0), ..self }
    }

    /// Clockwise.
    pub fn turned(self, degrees: f32) -> Self {
        Self { angle: degrees.to_radians(), ..self }
    }
}

/// An illustration: props in front of a colour.
pub struct StillLife {
    pub backdrop: Color32,
    pub props: Vec<Prop>,
}

/// A card that has a picture over its name.
pub struct Tile<'a> {
    /// The name by which the window tests find it.
    pub name: &'a str,
    pub title: &'a str,
    pub picture: &'a StillLife,
    /// A small picture and a few words, under the title.
    pub caption: Option<(Picture, &'a str)>,
    /// It has a golden edge.
    pub is_chosen: bool,
    pub is_ticked: bool,
}

impl<'a> Tile<'a> {
    pub fn new(title: &'a str, picture: &'a StillLife) -> Self {
        Self { name: title, title, picture, caption: None, is_chosen: false, is_ticked: false }
    }
}

pub trait Props: Widgets {
    /// By how much the text is enlarged.
    fn text_factor(&mut self) -> f32 {
        self.font(TextStyle::Button).size / BODY_SIZE
    }

    /// Lays out `contents` in the colours of `surface`.
    fn on<R>(&mut self, surface: Surface, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let builder = surface.builder(self.ui());
        self.ui().scope_builder(builder, contents).inner
    }

    /// Paints a picture that is turned about its middle by `angle`, and multiplied by `tint`.
    fn paint_turned(&mut self, picture: Picture, rect: Rect, angle: f32, tint: Color32) {
        let ctx = self.ui().ctx().clone();
        let painter = self.ui().painter().clone();
        let mut mesh = egui::Mesh::with_texture(art::texture(&ctx, &material::palette(&ctx), picture, rect.size()));
        let scale = ctx.pixels_per_point();
        let on_pixels = Rect::from_min_size(rect.min.round_to_pixels(scale), rect.size().round_to_pixels(scale));
        mesh.add_rect_with_uv(on_pixels, WHOLE, tint);
        mesh.rotate(Rot2::from_angle(angle), rect.center());
        painter.add(mesh);
    }

    fn paint_props(&mut self, props: &[Prop], middle: Pos2, unit: f32) {
        for Prop { picture, at, size, angle } in props {
            let rect = Rect::from_center_size(middle + *at * unit, *size * unit);
            self.paint_turned(picture.clone(), rect, *angle, Color32::WHITE);
        }
    }

    fn paint_still_life(&mut self, picture: &StillLife, rect: Rect) {
        let ui = self.ui();
        if !ui.is_rect_visible(rect) {
            return;
        }
        let clip = ui.clip_rect();
        let unit = rect.height().min(rect.width() * 1.12);
        ui.painter().add(material::lit(ui.ctx(), rect, 7, picture.backdrop));
        ui.shrink_clip_rect(rect.shrink(1.0));
        let light = Rect::from_center_size(rect.center(), Vec2::splat(rect.size().max_elem() * 1.3));
        ui.paint_turned(Picture::File("menus/rays"), light, 0.0, Color32::WHITE);
        ui.paint_props(&picture.props, rect.center(), unit);
        ui.set_clip_rect(clip);
        ui.painter().rect_stroke(rect, 7, (1.5, darker(picture.backdrop, 0.35)), StrokeKind::Inside);
    }

    /// Paints `text` in the middle of `rect`. It takes more lines, and then smaller letters, until it fits.
    fn paint_fitted(&mut self, text: &str, style: TextStyle, colour: Color32, rect: Rect) {
        let longest_word = text.split(' ').max_by_key(|word| word.chars().count()).unwrap_or_default();
        let mut font = self.fitting_font(longest_word, style, rect.width() - 2.0);
        let painter = self.ui().painter();
        let galley = loop {
            let mut job = egui::text::LayoutJob::simple(text.into(), font.clone(), colour, rect.width());
            job.halign = egui::Align::Center;
            job.sections.iter_mut().for_each(|section| section.format.line_height = Some(font.size * 1.15));
            let galley = painter.layout_job(job);
            if galley.size().y <= rect.height() || font.size <= 9.0 {
                break galley;
            }
            font.size -= 1.0;
        };
        painter.galley(rect.center() - vec2(0.0, galley.size().y / 2.0 + font.size * 0.08), galley, colour);
    }

    /// How high a tile's title is, and its caption if it has one.
    fn tile_text_height(&mut self, has_caption: bool) -> f32 {
        self.text_factor() * if has_caption { 58.0 } else { 36.0 }
    }

    /// A card that rises when it is pointed at.
    fn tile(&mut self, tile: &Tile, size: Vec2) -> Response {
        let (place, response) = self.ui().allocate_exact_size(size, Sense::click());
        let ctx = response.ctx.clone();
        let factor = self.text_factor();
        let lift = ctx.animate_bool(response.id, response.hovered() || response.has_focus());
        let rect = place.translate(vec2(0.0, -3.0 * lift));
        let ink = Surface::Card.palette(material::palette(&ctx));
        self.ui().painter().add(material::card(&ctx, rect, ink.panel, 3.0 + 5.0 * lift));
        if tile.is_chosen {
            self.ui().painter().rect_stroke(rect.expand(2.0), CARD_RADIUS + 2, (6.0, GOLD), StrokeKind::Inside);
        }
        let inside = rect.shrink(7.0).with_max_y(rect.bottom() - 3.0);
        let words_top = inside.bottom() - self.tile_text_height(tile.caption.is_some());
        self.paint_still_life(tile.picture, inside.with_max_y(words_top));
        let title = inside.with_min_y(words_top + 1.0).with_max_y(words_top + 36.0 * factor);
        self.paint_fitted(tile.title, TextStyle::Button, ink.text, title);
        if let Some((icon, caption)) = &tile.caption {
            self.paint_tile_caption(icon, caption, inside.with_min_y(title.bottom() - 3.0), ink.muted);
        }
        if tile.is_ticked {
            let seal = Rect::from_center_size(rect.right_top() + vec2(-12.0, 13.0), Vec2::splat(32.0));
            self.paint_picture(Picture::File("menus/tick"), seal);
        }
        let name = if tile.is_ticked && !tile.is_chosen { &format!("{} done", tile.name) } else { tile.name };
        self.control(if tile.is_chosen { rect.expand(2.0) } else { rect }, response, name, CARD_RADIUS)
    }

    /// Paints `icon` and `caption` side by side, in the middle of `line`.
    fn paint_tile_caption(&mut self, icon: &Picture, caption: &str, line: Rect, colour: Color32) {
        let side = 15.0 * self.text_factor();
        let font = self.fitting_font(caption, TextStyle::Small, line.width() - side - 4.0);
        let text = self.ui().painter().layout_no_wrap(caption.into(), font, colour);
        let both = Rect::from_center_size(line.center(), vec2(side + 4.0 + text.size().x, text.size().y));
        self.paint_picture(icon.clone(), Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), both));
        self.ui().painter().galley(both.min + vec2(side + 4.0, 0.0), text, colour);
    }

    /// Lays out `count` things in rows of equal ones, each at least `least` wide. `each` gets an index and a width.
    fn grid(&mut self, count: usize, least: f32, mut each: impl FnMut(&mut Ui, usize, f32)) {
        const GAP: f32 = 12.0;
        let room = self.ui().available_width();
        let most = (((room + GAP) / (least + GAP)) as usize).clamp(1, count.max(1));
        // Four things that do not fit in a row stand two and two, not three and one.
        let columns = count.div_ceil(count.div_ceil(most).max(1)).max(1);
        let width = ((room + GAP) / columns as f32 - GAP).floor();
        for first in (0..count).step_by(columns) {
            self.ui().horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                (first..count.min(first + columns)).for_each(|index| each(ui, index, width));
            });
            self.ui().add_space(GAP - 8.0);
        }
    }

    /// A button with a picture before its label.
    fn pictured_action(&mut self, picture: Picture, label: &str) -> Response {
        let font = self.font(TextStyle::Button);
        let height = self.row_height();
        let text = self.ui().painter().layout_no_wrap(label.into(), font, Color32::PLACEHOLDER);
        self.pictured_button(picture, label, vec2(text.size().x + height + 18.0, height))
    }

    /// The same, of a given `size`.
    fn pictured_button(&mut self, picture: Picture, label: &str, size: Vec2) -> Response {
        let ink = self.palette().text;
        let font = self.fitting_font(label, TextStyle::Button, size.x - size.y - 8.0);
        let text = self.ui().painter().layout_no_wrap(label.into(), font, ink);
        let (rect, response) = self.ui().allocate_exact_size(size, Sense::click());
        self.paint_button(rect, "", super::Tone::Plain, response.hovered());
        let middle = rect.center() - vec2(text.size().x / 2.0 + 3.0, 2.0);
        self.paint_picture(picture, Rect::from_center_size(middle, Vec2::splat(size.y - 12.0)));
        self.ui().painter().galley(middle + vec2(size.y / 2.0, -text.size().y / 2.0), text, ink);
        self.control(rect, response, label, crate::kit::theme::BUTTON_RADIUS)
    }

    /// A ribbon across the room, with `text` in letters of `size`.
    fn ribbon(&mut self, text: &str, size: f32, fill: Color32) {
        let ui = self.ui();
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), size * 1.5 + 16.0), Sense::hover());
        material::ribbon(ui.painter(), room, text, crate::kit::theme::bold(size), fill);
    }

    /// A heading within a sheet, between two rules.
    fn heading_rule(&mut self, text: &str) {
        let font = self.font(TextStyle::Button);
        let colour = self.palette().accent;
        let ui = self.ui();
        let text = ui.painter().layout(text.into(), font, colour, ui.available_width());
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), text.size().y + 6.0), Sense::hover());
        // A heading at the bottom edge of a scrolling page is hidden until some of its section shows too.
        if ui.clip_rect().bottom() - rect.bottom() < 24.0 {
            return;
        }
        let words = Rect::from_center_size(rect.center(), text.size());
        for range in [rect.left()..=words.left() - 12.0, words.right() + 12.0..=rect.right()] {
            if !range.is_empty() {
                ui.painter().hline(range, rect.center().y, (1.0, colour.gamma_multiply(0.45)));
            }
        }
        ui.painter().galley(words.min, text, colour);
    }
}

impl Props for Ui {}
