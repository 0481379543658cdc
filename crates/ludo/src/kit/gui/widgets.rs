//! The game's own widgets. Each can be reached by keyboard, and shows when it has the focus.

use bevy_egui::egui::{
    self, Align, Color32, FontId, Frame, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, TextStyle, Ui,
    Vec2, pos2, vec2,
};
use ludo_look::palette::Palette;

use super::{Props, Surface, material, probe};
use crate::kit::{
    art::Picture,
    theme::{BUTTON_RADIUS, INK, PADDING, PAPER, darker, lighter, text_on},
};

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Main,
    Coloured(Color32),
}

pub trait Widgets {
    fn ui(&mut self) -> &mut Ui;

    /// The colours of the surface that it lies on.
    fn palette(&mut self) -> Palette {
        Surface::of(self.ui()).palette(material::palette(self.ui().ctx()))
    }

    fn font(&mut self, style: TextStyle) -> FontId {
        style.resolve(self.ui().style())
    }

    /// The font of `style`, made smaller if `line` would be wider than `width`.
    fn fitting_font(&mut self, line: &str, style: TextStyle, width: f32) -> FontId {
        let font = self.font(style);
        let natural = self.ui().painter().layout_no_wrap(line.into(), font.clone(), Color32::PLACEHOLDER).size().x;
        FontId { size: (font.size * (width / natural).clamp(0.5, 1.0) * 2.0).floor() / 2.0, ..font }
    }

    /// A line that is set smaller, and only then cut, where it is too long.
    fn one_line(&mut self, line: &str, style: TextStyle, colour: Color32) -> Response {
        let width = self.ui().available_width() - 2.0;
        let font = self.fitting_font(line, style, width);
        self.ui().add(egui::Label::new(RichText::new(line).font(font).color(colour)).truncate())
    }

    /// The height of a button, which grows with the text.
    fn row_height(&mut self) -> f32 {
        self.font(TextStyle::Button).size * 1.35 + 17.0
    }

    fn note(&mut self, text: impl Into<String>) -> Response {
        let muted = self.palette().muted;
        self.ui().add(egui::Label::new(RichText::new(text).small().color(muted)).wrap())
    }

    fn bold(&mut self, text: impl Into<String>) -> Response {
        self.ui().add(egui::Label::new(RichText::new(text).text_style(TextStyle::Button)).wrap())
    }

    fn warning(&mut self, text: impl Into<String>) -> Response {
        let warning = self.palette().warning;
        self.ui().add(egui::Label::new(RichText::new(text).color(warning)).wrap())
    }

    fn picture(&mut self, picture: Picture, size: Vec2) -> Response {
        let (rect, response) = self.ui().allocate_exact_size(size, Sense::hover());
        self.paint_picture(picture, rect);
        response
    }

    fn paint_picture(&mut self, picture: Picture, rect: Rect) {
        self.ui().paint_turned(picture, rect, 0.0, Color32::WHITE);
    }

    /// A rounded panel as wide as there is room.
    fn panel<R>(&mut self, fill: Color32, contents: impl FnOnce(&mut Ui) -> R) -> egui::InnerResponse<R> {
        Frame::new()
            .fill(fill)
            .stroke((1.0, darker(fill, 0.1)))
            .corner_radius(BUTTON_RADIUS)
            .inner_margin(PADDING)
            .show(self.ui(), |ui| {
                ui.set_width(ui.available_width());
                contents(ui)
            })
    }

    /// Scrolls `contents` within `height`, with room for the focus ring at its edges.
    fn scroll<R>(&mut self, name: &str, height: f32, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let area = egui::ScrollArea::vertical().id_salt(name).max_height(height).min_scrolled_height(height.max(0.0));
        area.auto_shrink([false, true]).content_margin(6.0).show(self.ui(), contents).inner
    }

    /// Text has nothing to focus, so Page Up and Page Down scroll it.
    fn scroll_by_keys(&mut self) {
        let ui = self.ui();
        let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
        let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
        if pages != 0.0 {
            ui.scroll_with_delta(vec2(0.0, pages * ui.clip_rect().height() * 0.8));
        }
    }

    /// Paints a button's face. A label that is too long for it is set smaller, never cut.
    fn paint_button(&mut self, rect: Rect, label: &str, tone: Tone, is_lit: bool) {
        let palette = self.palette();
        let fill = match tone {
            Tone::Plain => palette.raised,
            Tone::Main => material::BRIGHT_GOLD,
            Tone::Coloured(colour) => colour,
        };
        let colour = if tone == Tone::Plain { palette.text } else { text_on(fill) };
        let fill = if is_lit { lighter(fill, 0.16) } else { fill };
        let mut font = self.fitting_font(label, TextStyle::Button, rect.width() - 12.0);
        font.size = font.size.min((rect.height() * 0.6).round());
        let painter = self.ui().painter();
        let text = painter.layout_no_wrap(label.into(), font, colour);
        let is_pressed = is_lit && painter.ctx().input(|input| input.pointer.primary_down());
        let face = material::button_body(painter, rect, fill, f32::from(u8::from(is_pressed)));
        painter.galley(face.center() - text.size() / 2.0, text, colour);
    }

    /// The ring is both light and dark, so that it shows on any surface.
    fn paint_focus(&mut self, rect: Rect, radius: u8) {
        let painter = self.ui().painter();
        painter.rect_stroke(rect, radius, Stroke::new(5.0, INK), StrokeKind::Outside);
        painter.rect_stroke(rect, radius, Stroke::new(2.5, PAPER), StrokeKind::Outside);
    }

    /// Makes `rect` something to click and to focus, known to scripts as `name`.
    fn control(&mut self, rect: Rect, response: Response, name: &str, radius: u8) -> Response {
        probe::note_control(self.ui(), rect, || name.into());
        if response.has_focus() {
            probe::note_focus(&response.ctx, name);
            self.paint_focus(rect, radius);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        // Tab and the arrows go on from what was clicked.
        if response.clicked() && response.sense.is_focusable() {
            response.request_focus();
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }

    fn button_sized(&mut self, label: &str, tone: Tone, size: Vec2) -> Response {
        let (rect, response) = self.ui().allocate_exact_size(size, Sense::click());
        self.paint_button(rect, label, tone, response.hovered());
        self.control(rect, response, label, BUTTON_RADIUS)
    }

    /// A button as wide as its label.
    fn action(&mut self, label: &str, tone: Tone) -> Response {
        let font = self.font(TextStyle::Button);
        let width = self.ui().painter().layout_no_wrap(label.into(), font, Color32::WHITE).size().x + 28.0;
        let size = vec2(width.min(self.ui().max_rect().width()), self.row_height());
        self.button_sized(label, tone, size)
    }

    /// A button as wide as there is room.
    fn wide_action(&mut self, label: &str, tone: Tone) -> Response {
        let size = vec2(self.ui().available_width(), self.row_height() + 6.0);
        self.button_sized(label, tone, size)
    }

    /// Gives `response` the focus while nothing else has it.
    fn focus_by_default(&mut self, response: Response) -> Response {
        if self.ui().memory(|memory| memory.focused().is_none()) && response.enabled() {
            response.request_focus();
        }
        response
    }

    /// A row of buttons, of which the one for `value` is lit. Tells whether another was chosen.
    fn choice<T: PartialEq + Clone>(&mut self, value: &mut T, options: impl IntoIterator<Item = (T, String)>) -> bool {
        let before = value.clone();
        let lit = Tone::Coloured(self.palette().accent);
        self.ui().horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            for (option, label) in options {
                if ui.action(&label, if option == *value { lit } else { Tone::Plain }).clicked() {
                    *value = option;
                }
            }
        });
        *value != before
    }

    /// A switch, known to scripts as `name`. Tells whether it was flipped.
    fn switch(&mut self, name: &str, is_on: &mut bool) -> bool {
        let palette = self.palette();
        let height = self.row_height() * 0.75;
        let (rect, response) = self.ui().allocate_exact_size(vec2(height * 1.8, height), Sense::click());
        *is_on ^= response.clicked();
        let slide = self.ui().ctx().animate_bool(response.id, *is_on);
        let painter = self.ui().painter();
        let groove = palette.sunken.lerp_to_gamma(palette.accent, slide);
        painter.rect(rect, height / 2.0, groove, (1.5, groove.lerp_to_gamma(palette.text, 0.4)), StrokeKind::Inside);
        let x = egui::lerp(rect.left() + height / 2.0..=rect.right() - height / 2.0, slide);
        painter.circle_filled(pos2(x, rect.center().y + 1.5), height / 2.0 - 2.0, darker(groove, 0.45));
        painter.circle_filled(pos2(x, rect.center().y - 0.5), height / 2.0 - 3.0, PAPER);
        self.control(rect, response, name, (height / 2.0) as u8).clicked()
    }

    /// `label` between two buttons that step down and up. Tells which way was pressed.
    fn stepper(&mut self, name: &str, label: &str, width: f32) -> Option<i8> {
        self.placed_stepper(name, label, width).1
    }

    /// The same, which also tells where it is.
    fn placed_stepper(&mut self, name: &str, label: &str, width: f32) -> (Rect, Option<i8>) {
        let height = self.row_height();
        let palette = self.palette();
        let font = self.fitting_font(label, TextStyle::Button, width - 10.0);
        let (whole, _) = self.ui().allocate_exact_size(vec2(width + 2.0 * height, height), Sense::hover());
        self.ui().painter().rect_filled(whole, BUTTON_RADIUS, palette.sunken);
        self.ui().painter().text(whole.center(), egui::Align2::CENTER_CENTER, label, font, palette.text);
        let mut step = None;
        for (way, sign, left) in [(-1, "−", whole.left()), (1, "+", whole.right() - height)] {
            let rect = Rect::from_min_size(pos2(left, whole.top()), Vec2::splat(height));
            let id = self.ui().id().with((name, way));
            let response = self.ui().interact(rect, id, Sense::click());
            self.paint_button(rect, sign, Tone::Plain, response.hovered());
            let response = self.control(rect, response, &format!("{name} {sign}"), BUTTON_RADIUS);
            if response.clicked() {
                step.get_or_insert(way);
            }
        }
        (whole, step)
    }

    /// A stepper for a number within `range`. One that goes by ones can also be clicked, and typed. Tells whether it
    /// changed.
    fn number(&mut self, name: &str, value: &mut u8, range: std::ops::RangeInclusive<u8>, by: u8, label: &str) -> bool {
        let width = self.row_height() * 1.6;
        let (whole, way) = self.placed_stepper(name, label, width);
        let middle = Rect::from_center_size(whole.center(), vec2(width, whole.height()));
        let typed = if by == 1 { super::typed_number::show(self.ui(), name, middle) } else { None };
        let Some(new) = typed.or(way.map(|way| value.saturating_add_signed(way * by as i8))) else { return false };
        let new = new.clamp(*range.start(), *range.end());
        std::mem::replace(value, new) != new
    }

    /// A line of text to type in, of at most `limit` letters. A longer text is shown cut, and is whole until edited.
    fn field(&mut self, text: &mut String, hint: &str, width: f32, limit: usize) -> Response {
        let margin = egui::Margin::symmetric(10, 8);
        let start: String = text.chars().take(limit).collect();
        let mut edited = start.clone();
        let edit = egui::TextEdit::singleline(&mut edited)
            .hint_text(hint)
            .desired_width(width)
            .char_limit(limit)
            .margin(margin);
        let response = self.ui().add(edit);
        super::direction::keep_caret_within(&response, &edited);
        if edited != start {
            *text = edited;
        }
        probe::note_control(self.ui(), response.rect, || format!("field {hint}"));
        if response.has_focus() {
            probe::note_focus(&response.ctx, &format!("field {hint}"));
            // Up and Down lead out of it, or a gamepad could never leave.
            let kept_keys = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, kept_keys));
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response
    }

    /// A setting: its name and a line about it on the left, and `control`, which needs `width`, on the right.
    fn setting<R>(&mut self, title: &str, about: &str, width: f32, control: impl FnOnce(&mut Ui) -> R) -> R {
        let room = self.ui().available_width() - width * self.row_height() / 38.0 - 16.0;
        // A lone title is level with the middle of its control.
        let is_lone = about.is_empty() && width > 0.0;
        let (height, align) = if is_lone { (self.row_height(), Align::Center) } else { (0.0, Align::Min) };
        let title_height = self.ui().text_style_height(&TextStyle::Button);
        let describe = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space((height - title_height).max(0.0) / 2.0);
            if !title.is_empty() {
                ui.bold(title);
            }
            if !about.is_empty() {
                ui.note(about);
            }
        };
        let row = self.ui().horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(room, 0.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(room);
                describe(ui);
            });
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), Layout::right_to_left(align), control).inner
        });
        self.ui().add_space(4.0);
        row.inner
    }

    /// A setting that is on or off.
    fn switch_setting(&mut self, title: &str, about: &str, is_on: &mut bool) -> bool {
        self.setting(title, about, 52.0, |ui| ui.switch(title, is_on))
    }

    /// A setting whose choices lie in a row under its name.
    fn choice_setting<T: PartialEq + Clone>(
        &mut self,
        title: &str,
        about: &str,
        value: &mut T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> bool {
        self.setting(title, about, 0.0, |_| ());
        self.ui().add_space(-6.0);
        let has_changed = self.choice(value, options);
        self.ui().add_space(6.0);
        has_changed
    }
}

impl Widgets for Ui {
    fn ui(&mut self) -> &mut Ui {
        self
    }
}
