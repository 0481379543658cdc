//! The frames that menus come in: a sheet or loose things beside the board, and a dialog over everything.

use bevy_egui::egui::{self, Align2, Color32, Frame, Id, Ui};

use super::{Gui, Props, Surface, Tone, Widgets, material};

/// From the edge of a sheet to what is printed on it.
const MARGIN: i8 = 20;

/// The buttons at the foot of a menu. The main one, or else the first, has the focus at first, and
/// Esc presses the first.
pub struct Footer<T> {
    buttons: Vec<FooterButton<T>>,
}

struct FooterButton<T> {
    value: T,
    label: String,
    tone: Tone,
    is_enabled: bool,
}

impl<T: Copy> Footer<T> {
    pub fn new(on_escape: T, label: String) -> Self {
        Self { buttons: vec![FooterButton { value: on_escape, label, tone: Tone::Plain, is_enabled: true }] }
    }

    /// A single button, which is the main one too.
    pub fn only(on_escape: T, label: String) -> Self {
        Self { buttons: vec![FooterButton { value: on_escape, label, tone: Tone::Main, is_enabled: true }] }
    }

    pub fn with(self, value: T, label: String) -> Self {
        self.with_if(true, value, label)
    }

    pub fn with_if(mut self, is_shown: bool, value: T, label: String) -> Self {
        if is_shown {
            self.buttons.push(FooterButton { value, label, tone: Tone::Plain, is_enabled: true });
        }
        self
    }

    pub fn main(mut self, value: T, label: String, is_enabled: bool) -> Self {
        self.buttons.push(FooterButton { value, label, tone: Tone::Main, is_enabled });
        self
    }

    fn size(ui: &mut Ui, label: &str, tone: Tone) -> egui::Vec2 {
        let font = ui.font(egui::TextStyle::Button);
        let text = ui.painter().layout_no_wrap(label.into(), font, Color32::PLACEHOLDER).size().x;
        let width = text + if tone == Tone::Main { 64.0 } else { 28.0 };
        egui::vec2(width.min(ui.max_rect().width()), ui.row_height() + 6.0)
    }

    fn show(&self, ui: &mut Ui, is_on_top: bool) -> Option<T> {
        let first = self.buttons.iter().position(|button| button.tone == Tone::Main && button.is_enabled).unwrap_or(0);
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, FooterButton { value, label, tone, is_enabled }) in self.buttons.iter().enumerate() {
                let size = Self::size(ui, label, *tone);
                // The main button lies at the far end, and so does the second of two.
                if index + 1 == self.buttons.len() && (*tone == Tone::Main || index == 1) {
                    let spare = (ui.available_size_before_wrap().x - size.x - 1.0).max(0.0);
                    ui.add_space(if index == 0 { spare / 2.0 } else { spare });
                }
                let response = if *is_enabled {
                    ui.button_sized(label, *tone, size)
                } else {
                    ui.add_enabled_ui(false, |ui| ui.button_sized(label, *tone, size)).inner
                };
                let response = if index == first && is_on_top { ui.focus_by_default(response) } else { response };
                if response.clicked() {
                    pressed.get_or_insert(*value);
                }
            }
        });
        pressed
    }
}

/// The parts of a menu, from the top.
struct MenuParts<'a, T> {
    title: &'a str,
    /// Stays in view over the body.
    head: &'a mut dyn FnMut(&mut Ui),
    /// The id of the body's scroll area. Each tab has its own, and so keeps its own scroll position.
    body_name: &'a str,
    body: &'a mut dyn FnMut(&mut Ui),
    /// Stays in view under the body.
    pinned: &'a mut dyn FnMut(&mut Ui),
    footer: &'a Footer<T>,
}

/// Where a dialog lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    /// In the middle, as high as it needs to be.
    Middle,
    /// In the middle, and this high if there is room.
    Tall(u16),
    /// At the foot of the window, with the board in view.
    Foot,
    /// In the middle, with no sheet and no title.
    Loose,
}

/// The tab that is open, and every tab with its label.
pub type Tabs<'a, K> = (&'a mut K, Vec<(K, String)>);

impl Gui<'_> {
    /// A page that fills the column beside the board. Tells which button at its foot was pressed.
    pub fn page<T: Copy>(&self, title: &str, footer: &Footer<T>, body: impl FnMut(&mut Ui)) -> Option<T> {
        self.page_with_pinned(title, footer, body, |_| ())
    }

    /// A page with a `pinned` part, which stays in view under the scrolling body.
    pub fn page_with_pinned<T: Copy>(
        &self,
        title: &str,
        footer: &Footer<T>,
        mut body: impl FnMut(&mut Ui),
        mut pinned: impl FnMut(&mut Ui),
    ) -> Option<T> {
        let rect = self.layout.left;
        let mut region = self.region("page", rect.shrink2(egui::vec2(MARGIN.into(), 0.0)));
        let sheet = rect.with_min_y(rect.top() + overhang(&mut region));
        self.painter().add(material::sheet(&self.ctx, sheet, &self.print()));
        let parts =
            MenuParts { title, head: &mut |_| (), body_name: title, body: &mut body, pinned: &mut pinned, footer };
        region.on(Surface::Sheet, |ui| self.contents(ui, parts, rect.height() - f32::from(MARGIN), true))
    }

    /// A page with no sheet, whose things lie loose on the table.
    pub fn loose_page<T: Copy>(&self, title: &str, footer: &Footer<T>, mut body: impl FnMut(&mut Ui)) -> Option<T> {
        let rect = self.layout.left.expand(8.0);
        let parts =
            MenuParts { title, head: &mut |_| (), body_name: title, body: &mut body, pinned: &mut |_| (), footer };
        self.region("page", rect).on(Surface::Sheet, |ui| self.contents(ui, parts, rect.height(), true))
    }

    /// Things that stand in the middle of the window, with no sheet under them.
    pub fn loose_dialog<T: Copy>(&self, width: f32, footer: &Footer<T>, mut body: impl FnMut(&mut Ui)) -> Option<T> {
        let body = &mut body;
        let parts =
            MenuParts { title: "", head: &mut |_| (), body_name: "ceremony", body, pinned: &mut |_| (), footer };
        self.modal(parts, width, Placing::Loose)
    }

    /// A dialog in the middle of the window, as high as it needs to be.
    pub fn dialog<T: Copy>(
        &self,
        title: &str,
        width: f32,
        footer: &Footer<T>,
        mut body: impl FnMut(&mut Ui),
    ) -> Option<T> {
        let parts =
            MenuParts { title, head: &mut |_| (), body_name: title, body: &mut body, pinned: &mut |_| (), footer };
        self.modal(parts, width, Placing::Middle)
    }

    /// A dialog about what is on the board, which stays in view.
    pub fn bottom_dialog<T: Copy>(&self, title: &str, text: &str, footer: &Footer<T>) -> Option<T> {
        let body = &mut |ui: &mut Ui| _ = ui.label(text);
        let parts = MenuParts { title, head: &mut |_| (), body_name: title, body, pinned: &mut |_| (), footer };
        self.modal(parts, 520.0, Placing::Foot)
    }

    /// A dialog with tabs, which keeps its `height` from one to the next.
    pub fn tabbed_dialog<T: Copy, K: Copy + PartialEq>(
        &self,
        title: &str,
        (width, height): (f32, u16),
        footer: &Footer<T>,
        (tab, tabs): Tabs<K>,
        mut body: impl FnMut(&mut Ui, K),
    ) -> Option<T> {
        let (open, label) = tabs.iter().find(|(other, _)| other == tab).unwrap_or(&tabs[0]);
        *tab = *open;
        let mut head = |ui: &mut Ui| {
            ui.choice(tab, tabs.clone());
            ui.add_space(2.0);
        };
        let parts = MenuParts {
            title,
            head: &mut head,
            body_name: label,
            body: &mut |ui| body(ui, *open),
            pinned: &mut |_| (),
            footer,
        };
        self.modal(parts, width, Placing::Tall(height))
    }

    fn modal<T: Copy>(&self, parts: MenuParts<T>, width: f32, placing: Placing) -> Option<T> {
        let margin = if placing == Placing::Loose { 0 } else { MARGIN };
        let frame = Frame::new().inner_margin(egui::Margin { top: 0, ..egui::Margin::same(margin) });
        let room = self.layout.screen.size() - egui::vec2(44.0, 28.0) - frame.inner_margin.sum();
        let id = Id::new(("dialog", width as u32));
        let (align, dimming) = match placing {
            Placing::Foot => (Align2::CENTER_BOTTOM, 50),
            Placing::Loose => (Align2::CENTER_CENTER, 0),
            Placing::Middle | Placing::Tall(_) => (Align2::CENTER_CENTER, 175),
        };
        let area =
            egui::Modal::default_area(id).anchor(align, [0.0, if placing == Placing::Foot { -14.0 } else { -2.0 }]);
        let modal = egui::Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(dimming));
        let shown = modal.show(&self.ctx, |ui| {
            let scale = ui.row_height() / 38.0;
            let under = ui.painter().add(egui::Shape::Noop);
            ui.set_width((width * scale).min(room.x));
            let height = room.y.min(match placing {
                Placing::Loose => f32::MAX,
                Placing::Tall(height) => f32::from(height) * scale,
                Placing::Middle | Placing::Foot => 680.0 * scale,
            });
            let pressed =
                ui.on(Surface::Sheet, |ui| self.contents(ui, parts, height, matches!(placing, Placing::Tall(_))));
            if placing != Placing::Loose {
                let whole = ui.min_rect() + frame.inner_margin;
                let sheet = whole.with_min_y(whole.top() + overhang(ui));
                ui.painter().set(under, material::sheet(&self.ctx, sheet, &self.print()));
            }
            pressed
        });
        shown.inner
    }

    fn contents<T: Copy>(&self, ui: &mut Ui, parts: MenuParts<T>, height: f32, fills: bool) -> Option<T> {
        let MenuParts { title, head, body_name, body, pinned, footer } = parts;
        let is_on_top = ui.memory(|memory| memory.top_modal_layer().is_none_or(|top| top == ui.layer_id()));
        let top = ui.cursor().top();
        let inset = Frame::new().inner_margin(egui::Margin::symmetric(6, 0));
        inset.show(ui, |ui| {
            if !title.is_empty() {
                let size = title_size(ui);
                ui.ribbon(title, size, self.palette.ribbon);
            }
            head(ui);
        });
        // The foot is as high as it was in the last pass.
        let foot_id = ui.id().with("foot");
        let foot_top = top + height - ui.data(|data| data.get_temp(foot_id)).unwrap_or(40.0);
        let room = foot_top - ui.cursor().top() - 12.0;
        ui.scroll(body_name, room, |ui| {
            if is_on_top {
                ui.scroll_by_keys();
            }
            body(ui);
        });
        ui.add_space(if fills { (foot_top - ui.cursor().top()).max(0.0) } else { 4.0 });
        let foot = inset.show(ui, |ui| {
            pinned(ui);
            footer.show(ui, is_on_top)
        });
        ui.data_mut(|data| data.insert_temp(foot_id, foot.response.rect.height()));
        let is_escaped = is_on_top && self.wants_back();
        if is_escaped && foot.inner.is_none() { Some(footer.buttons[0].value) } else { foot.inner }
    }
}

/// A title is large already, so it grows less than other text.
fn title_size(ui: &mut Ui) -> f32 {
    (22.0 * ui.text_factor().sqrt()).round()
}

/// How far the ribbon of a title stands out over its sheet.
fn overhang(ui: &mut Ui) -> f32 {
    title_size(ui) * 0.75
}
