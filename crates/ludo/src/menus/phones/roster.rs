//! Who plays each seat, and from where.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect, Sense, TextStyle, Ui, Vec2, vec2};
use ludo_look::art::{Mood, Picture};
use ludo_net::Presence;
use ludo_rules::Colour;
use ludo_store::{Player, Seat};
use ludo_table::Order;

use crate::{
    kit::{
        gui::{Gui, Props, Surface, Tone, Widgets, material},
        theme::{BUTTON_RADIUS, GOLD},
    },
    menus::seats::USUAL_COMPUTER,
    play::referee::{Company, Invitation, Request, Seen},
    say,
    system::storage::People,
};

#[derive(SystemParam)]
pub struct Roster<'w> {
    seen: Res<'w, Seen>,
    people: Res<'w, People>,
    pub company: Res<'w, Company>,
    pub invitations: MessageWriter<'w, Invitation>,
    requests: MessageWriter<'w, Request>,
}

/// Where a seat is played from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Phone,
    Here,
    Computer,
}

impl Roster<'_> {
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, watchers: usize, has_free_seats: bool) {
        let words = &gui.words;
        ui.spacing_mut().item_spacing.y = 9.0;
        ui.add_space(2.0);
        let seats = self.seen.seats.clone();
        for (colour, seat) in seats.0.iter().filter_map(|(colour, seat)| Some((colour, seat.as_ref()?))) {
            let height = ui.row_height() + 30.0;
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
            let mut card = ui.new_child(Surface::Card.builder(ui).id_salt(colour).max_rect(rect));
            self.card(gui, &mut card, colour, seat);
        }
        if has_free_seats {
            ui.note(say!(words, "phones-free-seats"));
        }
        let mut is_closed = self.company.is_closed;
        if ui.switch_setting(&say!(words, "phones-closed"), "", &mut is_closed) {
            self.invitations.write(Invitation::SetClosed(is_closed));
        }
        if watchers > 0 {
            let (title, width) = (say!(words, "phones-watchers", count = watchers), ui.row_height() * 4.0);
            if ui.setting(&title, "", width, |ui| ui.action(&say!(words, "phones-send-away"), Tone::Plain)).clicked() {
                self.invitations.write(Invitation::SendWatchersAway);
            }
        }
    }

    fn card(&mut self, gui: &Gui, ui: &mut Ui, colour: Colour, seat: &Seat) {
        let (words, rect, ink, presence) = (&gui.words, ui.max_rect(), ui.palette(), self.company.seats[colour]);
        let is_taken = presence.is_some_and(Presence::is_taken);
        let (place, mood, status) = match (seat.player, presence) {
            (Player::Computer(_), _) if is_taken => (Place::Computer, Mood::Calm, say!(words, "phones-stand-in")),
            (Player::Computer(_), _) => (Place::Computer, Mood::Calm, words.player(Some(seat.player))),
            (Player::Human, None) => (Place::Here, Mood::Calm, say!(words, "phones-here")),
            (Player::Human, Some(Presence::Free)) => (Place::Phone, Mood::Calm, say!(words, "phones-free")),
            (Player::Human, Some(Presence::Awake)) => (Place::Phone, Mood::Happy, say!(words, "phones-awake")),
            (Player::Human, Some(Presence::Asleep)) => (Place::Phone, Mood::Sleeping, say!(words, "phones-asleep")),
        };
        ui.painter().add(material::card(ui.ctx(), rect, ink.panel, 2.0));
        let inside = rect.shrink(7.0);
        let portrait = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(inside.height()), inside);
        let tint = egui::Color32::WHITE.gamma_multiply(if presence == Some(Presence::Free) { 0.35 } else { 1.0 });
        ui.paint_turned(
            Picture::Portrait(self.people.face(&self.seen.seats, colour), Some(colour), mood),
            portrait,
            0.0,
            tint,
        );

        let side = ui.row_height() + 6.0;
        let slot = |nth: f32| {
            Rect::from_center_size(
                inside.right_center() - vec2(side / 2.0 + 3.0 + nth * (side + 6.0), 0.0),
                Vec2::splat(side),
            )
        };
        let text =
            inside.with_min_x(portrait.right() + 10.0).with_max_x(slot(if is_taken { 3.2 } else { 2.0 }).left() - 6.0);
        let (upper, lower) = text.split_top_bottom_at_fraction(0.54);
        let tone = if presence == Some(Presence::Awake) { ink.accent } else { ink.muted };
        for (line, style, colour, rect) in [
            (words.name(&self.seen.seats, colour), TextStyle::Button, ink.text, upper),
            (status, TextStyle::Small, tone, lower),
        ] {
            let font = ui.fitting_font(&line, style, rect.width());
            ui.painter().with_clip_rect(text.expand(2.0)).text(
                rect.left_center(),
                Align2::LEFT_CENTER,
                line,
                font,
                colour,
            );
        }

        let places = [
            (Place::Computer, "computer", "menus/robot", say!(words, "phones-to-computer")),
            (Place::Here, "here", "menus/screen", say!(words, "phones-to-screen")),
            (Place::Phone, "phone", "menus/phone", say!(words, "phones-to-phone")),
        ];
        if is_taken
            && button(ui, slot(3.2), &format!("release {colour}"), "menus/leave", false, say!(words, "phones-release"))
        {
            self.invitations.write(Invitation::Offer(colour));
        }
        for (nth, (other, name, picture, about)) in places.into_iter().enumerate().rev() {
            if button(ui, slot(nth as f32), &format!("{name} {colour}"), picture, other == place, about)
                && other != place
            {
                self.move_seat(colour, seat, other, is_taken);
            }
        }
    }

    /// A guest keeps a seat that a computer plays, and can take it back.
    fn move_seat(&mut self, colour: Colour, seat: &Seat, to: Place, is_taken: bool) {
        let mut seat = seat.clone();
        seat.player = if to == Place::Computer { USUAL_COMPUTER } else { Player::Human };
        match to {
            Place::Here => _ = self.invitations.write(Invitation::Withdraw(colour)),
            Place::Phone if !is_taken => _ = self.invitations.write(Invitation::Offer(colour)),
            Place::Phone | Place::Computer => _ = self.requests.write(Request::Order(Order::Reseat(colour, seat))),
        }
    }
}

/// A square button with a picture, known to scripts as `name`. Tells whether it was pressed.
fn button(ui: &mut Ui, rect: Rect, name: &str, picture: &'static str, is_chosen: bool, about: String) -> bool {
    let response = ui.interact(rect, ui.id().with(name), Sense::click());
    ui.paint_button(rect, "", if is_chosen { Tone::Coloured(GOLD) } else { Tone::Plain }, response.hovered());
    let tint = egui::Color32::WHITE.gamma_multiply(if is_chosen || response.hovered() { 1.0 } else { 0.6 });
    ui.paint_turned(Picture::File(picture), rect.shrink(5.0).translate(vec2(0.0, -1.5)), 0.0, tint);
    ui.control(rect, response, name, BUTTON_RADIUS).on_hover_text(about).clicked()
}
