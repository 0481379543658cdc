//! Who plays each seat, and from where.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect, Sense, TextStyle, Ui, Vec2, vec2};
use ludo_look::art::{Mood, Picture};
use ludo_party::SeatOrder;
use ludo_rules::Colour;
use ludo_table::SeatState;

use crate::{
    kit::{
        gui::{Footer, Gui, Props, Surface, Tone, Widgets, material},
        theme::{BUTTON_RADIUS, GOLD, INK},
    },
    play::referee::{CurrentCompany, CurrentSeen, HostingRequest},
    say,
    system::storage::People,
};

#[derive(SystemParam)]
pub struct SeatList<'w, 's> {
    pub seen: Res<'w, CurrentSeen>,
    people: Res<'w, People>,
    pub company: Res<'w, CurrentCompany>,
    hosting_requests: MessageWriter<'w, HostingRequest>,
    /// What cannot be taken back, and waits to be confirmed.
    to_confirm: Local<'s, Option<HostingRequest>>,
}

/// One of the three places from which a seat can be played.
struct SeatButton {
    order: SeatOrder,
    /// For scripts.
    name: &'static str,
    picture: &'static str,
    label: String,
    is_chosen: bool,
}

impl SeatList<'_, '_> {
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, watchers: usize) {
        let words = &gui.words;
        ui.spacing_mut().item_spacing.y = 9.0;
        ui.add_space(2.0);
        for colour in self.seen.seats.colours().iter() {
            let height = ui.row_height() + 34.0;
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let mut card = ui.new_child(Surface::Card.builder(ui).id_salt(colour).max_rect(rect));
            self.card(gui, &mut card, colour);
        }
        if !self.company.has_begun && !self.company.those(SeatState::Free).is_empty() {
            ui.note(say!(words, "phones-free-seats"));
        }
        ui.add_space(4.0);
        let mut is_closed = self.company.is_closed;
        if ui.switch_setting(&say!(words, "phones-closed"), "", &mut is_closed) {
            self.ask(HostingRequest::Order(SeatOrder::SetClosed(is_closed)));
        }
        if watchers > 0 {
            let title = say!(words, "phones-watchers", count = watchers);
            let width = ui.row_height() * 4.0;
            if ui.setting(&title, "", width, |ui| ui.action(&say!(words, "phones-send-away"), Tone::Plain)).clicked() {
                self.ask(HostingRequest::Order(SeatOrder::SendWatchersAway));
            }
        }
    }

    /// Passes `hosting_request` on, unless it must be confirmed first. Tells whether it has gone.
    pub fn ask(&mut self, hosting_request: HostingRequest) -> bool {
        let company = &self.company;
        let holds_cards = |seat| self.seen.guests.contains(seat) && company.has_begun && self.seen.hands[seat].size > 0;
        let is_grave = match hosting_request {
            HostingRequest::Order(SeatOrder::Free(_)) => true,
            HostingRequest::Order(SeatOrder::ToHost(seat)) => company.is_taken(seat) || holds_cards(seat),
            HostingRequest::Close => self.seen.is_live && self.seen.guests.iter().any(|seat| company.is_taken(seat)),
            HostingRequest::Order(_) | HostingRequest::Open => false,
        };
        if is_grave {
            *self.to_confirm = Some(hosting_request);
        } else {
            self.hosting_requests.write(hosting_request);
        }
        !is_grave
    }

    /// Shows the question that waits to be answered, and tells whether there is one.
    pub fn confirm(&mut self, gui: &Gui) -> bool {
        let Some(hosting_request) = *self.to_confirm else { return false };
        let words = &gui.words;
        let name = |seat| words.name(&self.seen.seats, seat);
        let (title, about) = match hosting_request {
            HostingRequest::Order(SeatOrder::Free(seat)) => {
                (say!(words, "seat-free"), say!(words, "seat-free-about", name = name(seat)))
            }
            HostingRequest::Order(SeatOrder::ToHost(seat)) => {
                (say!(words, "phones-move-here"), say!(words, "phones-move-here-about", name = name(seat)))
            }
            _ => (say!(words, "phones-stop"), say!(words, "phones-stop-about")),
        };
        let footer = Footer::new(false, say!(words, "cancel")).with(true, title.clone());
        if let Some(is_sure) = gui.dialog(&title, 480.0, &footer, |ui| _ = ui.label(&about)) {
            *self.to_confirm = None;
            self.hosting_requests.write_batch(is_sure.then_some(hosting_request));
        }
        true
    }

    fn card(&mut self, gui: &Gui, ui: &mut Ui, colour: Colour) {
        let Some(state) = self.company.seats[colour] else { return };
        let ink = ui.palette();
        let inside = ui.max_rect().shrink(7.0);
        ui.painter().add(material::card(ui.ctx(), ui.max_rect(), ink.panel, 2.0));
        let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(inside.height() * 0.86), inside);
        let mood = match state {
            SeatState::Here => Mood::Happy,
            SeatState::Away => Mood::Sleeping,
            SeatState::StandIn | SeatState::Free | SeatState::Computer => Mood::Calm,
        };
        let tint = egui::Color32::WHITE.gamma_multiply(if state == SeatState::Free { 0.35 } else { 1.0 });
        let face = self.people.face(&self.seen.seats, colour);
        ui.paint_turned(Picture::Portrait(face, Some(colour), mood), portrait, 0.0, tint);

        let buttons = self.buttons(gui, colour, state);
        let step = (inside.width() * 0.15).min(inside.height() * 1.4);
        let left = inside.right() - step * buttons.len() as f32;
        let text = inside.with_min_x(portrait.right() + 8.0).with_max_x(left);
        let (upper, lower) = text.split_top_bottom_at_fraction(0.54);
        let mut standing = gui.words.seat_state(state);
        if state == SeatState::StandIn && self.company.free.contains(colour) {
            standing = format!("{} · {standing}", gui.words.seat_state(SeatState::Free));
        }
        let (lower, beside) =
            lower.split_left_right_at_fraction(if self.company.is_taken(colour) { 0.42 } else { 1.0 });
        if self.company.is_taken(colour) && free_button(gui, ui, beside.shrink2(vec2(4.0, 0.0)), colour) {
            self.ask(HostingRequest::Order(SeatOrder::Free(colour)));
        }
        let lines = [
            (gui.words.name(&self.seen.seats, colour), TextStyle::Button, ink.text, upper),
            (standing, TextStyle::Small, if mood == Mood::Happy { ink.accent } else { ink.muted }, lower),
        ];
        for (line, style, colour, rect) in lines {
            let font = ui.fitting_font(&line, style, rect.width());
            let painter = ui.painter().with_clip_rect(text.expand(2.0));
            painter.text(rect.left_center(), Align2::LEFT_CENTER, line, font, colour);
        }
        for (nth, button) in buttons.into_iter().enumerate() {
            let rect = inside.with_min_x(left + step * nth as f32 + 5.0).with_max_x(left + step * (nth + 1) as f32);
            if button.show(ui, rect, colour) && !button.is_chosen {
                self.ask(HostingRequest::Order(button.order));
            }
        }
    }

    fn buttons(&self, gui: &Gui, colour: Colour, state: SeatState) -> [SeatButton; 3] {
        let words = &gui.words;
        // A seat that has been freed waits for a phone, though a computer plays it meanwhile.
        let is_computer =
            matches!(state, SeatState::StandIn | SeatState::Computer) && !self.company.free.contains(colour);
        let is_guest = self.seen.guests.contains(colour);
        let button = |order, name, picture, label, is_chosen| SeatButton { order, name, picture, label, is_chosen };
        [
            button(
                SeatOrder::ToGuest(colour),
                "phone",
                "menus/phone",
                say!(words, "phones-to-phone"),
                is_guest && !is_computer,
            ),
            button(
                SeatOrder::ToHost(colour),
                "here",
                "menus/screen",
                say!(words, "phones-to-screen"),
                !is_guest && !is_computer,
            ),
            button(
                SeatOrder::ToComputer(colour),
                "computer",
                "menus/robot",
                say!(words, "phones-to-computer"),
                is_computer,
            ),
        ]
    }
}

/// Tells whether it was pressed.
fn free_button(gui: &Gui, ui: &mut Ui, rect: Rect, seat: Colour) -> bool {
    let response = ui.interact(rect, ui.id().with("release"), Sense::click());
    let ink = ui.palette();
    let fill = if response.hovered() { ink.sunken } else { ink.panel };
    ui.painter().rect(rect, rect.height() / 2.0, fill, (1.2, ink.muted), egui::StrokeKind::Inside);
    ui.paint_fitted(&say!(gui.words, "seat-free"), TextStyle::Small, ink.text, rect.shrink2(vec2(6.0, 1.0)));
    ui.control(rect, response, &format!("release {seat}"), BUTTON_RADIUS).clicked()
}

impl SeatButton {
    /// A picture over a word. Tells whether it was pressed.
    fn show(&self, ui: &mut Ui, rect: Rect, seat: Colour) -> bool {
        let name = format!("{} {seat}", self.name);
        let response = ui.interact(rect, ui.id().with(&name), Sense::click());
        ui.paint_button(rect, "", if self.is_chosen { Tone::Coloured(GOLD) } else { Tone::Plain }, response.hovered());
        let (upper, lower) = rect.shrink(3.0).translate(vec2(0.0, -1.5)).split_top_bottom_at_fraction(0.64);
        let picture = Rect::from_center_size(upper.center(), Vec2::splat(upper.height()));
        ui.paint_picture(Picture::File(self.picture), picture);
        let font = ui.fitting_font(&self.label, TextStyle::Small, lower.width());
        let ink = if self.is_chosen { INK } else { ui.palette().text };
        ui.painter().text(lower.center(), Align2::CENTER_CENTER, &self.label, font, ink);
        ui.control(rect, response, &name, BUTTON_RADIUS).clicked()
    }
}
