//! The two frames that menus come in: a page beside the board, and a dialog over everything.

use bevy_egui::egui::{self, Align2, Color32, Frame, Id, Ui};

use super::{Gui, Tone, Widgets};
use crate::kit::theme::{PADDING, PANEL_RADIUS, shadow};

/// The buttons at the foot of a menu. The main one, or else the first, has the focus at first, and
/// Esc presses the first.
pub struct Footer<T> {
    buttons: Vec<(T, String, Tone, bool)>,
}

impl<T: Copy> Footer<T> {
    pub fn new(way_out: T, label: String) -> Self {
        Self { buttons: vec![(way_out, label, Tone::Plain, true)] }
    }

    /// A single button, which is the main one too.
    pub fn only(way_out: T, label: String) -> Self {
        Self { buttons: vec![(way_out, label, Tone::Main, true)] }
    }

    pub fn with(self, value: T, label: String) -> Self {
        self.with_if(true, value, label)
    }

    pub fn with_if(mut self, is_shown: bool, value: T, label: String) -> Self {
        self.buttons.extend(is_shown.then_some((value, label, Tone::Plain, true)));
        self
    }

    pub fn main(mut self, value: T, label: String, is_enabled: bool) -> Self {
        self.buttons.push((value, label, Tone::Main, is_enabled));
        self
    }

    fn show(&self, ui: &mut Ui, is_on_top: bool) -> Option<T> {
        let first =
            self.buttons.iter().position(|&(_, _, tone, is_enabled)| tone == Tone::Main && is_enabled).unwrap_or(0);
        let mut pressed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, (value, label, tone, is_enabled)) in self.buttons.iter().enumerate() {
                let response = if *is_enabled {
                    ui.action(label, *tone)
                } else {
                    ui.add_enabled_ui(false, |ui| ui.action(label, *tone)).inner
                };
                let response = if index == first && is_on_top { ui.focus_by_default(response) } else { response };
                pressed = pressed.or(response.clicked().then_some(*value));
            }
        });
        pressed
    }
}

/// The parts of a menu, from the top.
struct Parts<'a, T> {
    title: &'a str,
    /// Stays in view over the body.
    head: &'a mut dyn FnMut(&mut Ui),
    /// Tells the body from those of other tabs, so that each keeps its own place.
    body_name: &'a str,
    body: &'a mut dyn FnMut(&mut Ui),
    /// Stays in view under the body.
    fixture: &'a mut dyn FnMut(&mut Ui),
    footer: &'a Footer<T>,
}

/// Where a dialog lies.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placing {
    /// In the middle, as high as it needs to be.
    Middle,
    /// In the middle, as high as there is room.
    Tall,
    /// At the foot of the window, with the board in view.
    Foot,
}

/// The tab that is open, and every tab with its label.
pub type Tabs<'a, K> = (&'a mut K, Vec<(K, String)>);

impl Gui<'_> {
    /// A page that fills the column beside the board. Tells which button at its foot was pressed.
    pub fn page<T: Copy>(&self, title: &str, footer: &Footer<T>, body: impl FnMut(&mut Ui)) -> Option<T> {
        self.page_with_fixture(title, footer, body, |_| ())
    }

    /// The same, with a `fixture` that stays in view under the scrolling body.
    pub fn page_with_fixture<T: Copy>(
        &self,
        title: &str,
        footer: &Footer<T>,
        mut body: impl FnMut(&mut Ui),
        mut fixture: impl FnMut(&mut Ui),
    ) -> Option<T> {
        let rect = self.layout.left;
        self.painter().rect_filled(rect, PANEL_RADIUS + 4, self.palette.panel);
        let mut ui = self.region("page", rect.shrink(PADDING + 4.0));
        let height = ui.available_height();
        let parts =
            Parts { title, head: &mut |_| (), body_name: title, body: &mut body, fixture: &mut fixture, footer };
        self.contents(&mut ui, parts, height, true)
    }

    /// A dialog in the middle of the window, as high as it needs to be.
    pub fn dialog<T: Copy>(
        &self,
        title: &str,
        width: f32,
        footer: &Footer<T>,
        mut body: impl FnMut(&mut Ui),
    ) -> Option<T> {
        let parts = Parts { title, head: &mut |_| (), body_name: title, body: &mut body, fixture: &mut |_| (), footer };
        self.modal(parts, width, Placing::Middle)
    }

    /// A dialog about what is on the board, which stays in view.
    pub fn remark<T: Copy>(&self, title: &str, text: &str, footer: &Footer<T>) -> Option<T> {
        let body = &mut |ui: &mut Ui| _ = ui.label(text);
        let parts = Parts { title, head: &mut |_| (), body_name: title, body, fixture: &mut |_| (), footer };
        self.modal(parts, 520.0, Placing::Foot)
    }

    /// A dialog with tabs, which keeps its height from one to the next.
    pub fn tabbed_dialog<T: Copy, K: Copy + PartialEq>(
        &self,
        title: &str,
        width: f32,
        footer: &Footer<T>,
        (tab, tabs): Tabs<K>,
        mut body: impl FnMut(&mut Ui, K),
    ) -> Option<T> {
        let (open, label) = tabs.iter().find(|(other, _)| other == tab).unwrap_or(&tabs[0]);
        *tab = *open;
        let mut head = |ui: &mut Ui| {
            ui.choice(tab, tabs.clone());
            ui.separator();
        };
        let parts = Parts {
            title,
            head: &mut head,
            body_name: label,
            body: &mut |ui| body(ui, *open),
            fixture: &mut |_| (),
            footer,
        };
        self.modal(parts, width, Placing::Tall)
    }

    fn modal<T: Copy>(&self, parts: Parts<T>, width: f32, placing: Placing) -> Option<T> {
        let frame =
            Frame::new().fill(self.palette.panel).corner_radius(PANEL_RADIUS + 4).inner_margin(20).shadow(shadow(40));
        let room = self.layout.screen.size() - egui::Vec2::splat(84.0);
        let id = Id::new(("dialog", width as u32));
        let (align, dimming) =
            if placing == Placing::Foot { (Align2::CENTER_BOTTOM, 50) } else { (Align2::CENTER_CENTER, 190) };
        let area = egui::Modal::default_area(id).anchor(align, [0.0, -2.0]);
        let modal = egui::Modal::new(id).area(area).frame(frame).backdrop_color(Color32::from_black_alpha(dimming));
        let shown = modal.show(&self.ctx, |ui| {
            let scale = ui.row_height() / 38.0;
            ui.set_width((width * scale).min(room.x));
            self.contents(ui, parts, room.y.min(680.0 * scale), placing == Placing::Tall)
        });
        shown.inner
    }

    fn contents<T: Copy>(&self, ui: &mut Ui, parts: Parts<T>, height: f32, fills: bool) -> Option<T> {
        let Parts { title, head, body_name, body, fixture, footer } = parts;
        let is_on_top = ui.memory(|memory| memory.top_modal_layer().is_none_or(|top| top == ui.layer_id()));
        let (top, inset) = (ui.cursor().top(), Frame::new().inner_margin(egui::Margin::symmetric(4, 0)));
        inset.show(ui, |ui| {
            ui.one_line(title, egui::TextStyle::Heading, self.palette.text);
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
            fixture(ui);
            footer.show(ui, is_on_top)
        });
        ui.data_mut(|data| data.insert_temp(foot_id, foot.response.rect.height()));
        foot.inner.or((is_on_top && self.wants_back()).then_some(footer.buttons[0].0))
    }
}
