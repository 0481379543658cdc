//! People's names and faces: picking somebody, and making a profile.

mod form;
mod prizes;

use bevy_egui::egui::{Response, Sense, TextStyle, Ui, vec2};
use ludo_look::art::{Avatar, Mood, Picture};
use ludo_rules::{Board, Colour};
use ludo_table::{Player, Seat, Seats};

pub use self::{
    form::{FormOutcome, ProfileForm},
    prizes::NOT_WON,
};
use super::seats::USUAL_COMPUTER;
use crate::{
    kit::{
        gui::{Gui, Tone, Widgets, material},
        text::plain,
        theme::{GOLD, text_on},
    },
    say,
    system::storage::{People, ProfileEditor},
};

/// A file may hold any number of people. The others are seated by typing their names.
pub const MOST_CHIPS: usize = 60;
/// The order in which seats are taken, so that two sit opposite.
const SEATING: [Colour; Colour::COUNT] =
    [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue, Colour::Purple, Colour::Orange];

/// A button with somebody's face and name. It has the colour of their seat, or is golden if `is_chosen`.
pub fn chip(ui: &mut Ui, face: Avatar, name: &str, seat: Option<Colour>, is_chosen: bool) -> Response {
    let palette = ui.palette();
    let height = ui.row_height();
    let font = ui.font(TextStyle::Button);
    let label = plain(name, 14);
    let fill = seat.map(|colour| palette.of(colour)).or(is_chosen.then_some(GOLD));
    let text = ui.painter().layout_no_wrap(label.clone(), font, fill.map_or(palette.text, text_on));
    let (rect, response) = ui.allocate_exact_size(vec2(height + text.size().x + 20.0, height), Sense::click());
    let is_lit = response.hovered() || fill.is_some();
    let tag = rect.with_min_x(rect.left() + height / 2.0).shrink2(vec2(0.0, 2.0));
    let tag = material::button_body(ui.painter(), tag, fill.unwrap_or(palette.raised), 0.0);
    ui.painter().galley(tag.left_center() + vec2(height / 2.0 + 8.0, -text.size().y / 2.0), text, palette.text);
    let portrait = Picture::Portrait(face, seat, if is_lit { Mood::Happy } else { Mood::Calm });
    ui.paint_picture(portrait, rect.with_max_x(rect.left() + height).expand(2.0));
    ui.control(rect, response, &format!("person {label}"), 12)
}

/// Everybody's chip. A click seats them, or gives their seat to a computer. Tells whether a new player is wanted.
pub fn pick_people(gui: &Gui, ui: &mut Ui, people: &People, seats: &mut Seats) -> bool {
    let chips = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        for name in people.iter().take(MOST_CHIPS).map(|profile| &profile.name) {
            if chip(ui, people.face_of(name), name, seat_of(seats, name), false).clicked() {
                toggle(seats, name);
            }
        }
        ui.action(&say!(gui.words, "profile-add"), Tone::Plain).clicked()
    });
    chips.inner
}

fn seat_of(seats: &Seats, name: &str) -> Option<Colour> {
    SEATING.into_iter().find(|&colour| seats.0[colour].as_ref().is_some_and(|seat| seat.name.trim() == name))
}

/// Somebody who comes takes the place of a human with no name, or else an empty one, or else a computer's.
/// Only then does the board grow for them.
fn toggle(seats: &mut Seats, name: &str) {
    if let Some(colour) = seat_of(seats, name) {
        seats.0[colour] = Some(Seat::new(USUAL_COMPUTER));
        return;
    }
    let priority = |colour: Colour| match &seats.0[colour] {
        Some(seat) if seat.player == Player::Human => seat.name.trim().is_empty().then_some(0),
        None if !Board::CLASSIC.colours().contains(colour) => Some(4),
        None if !seats.humans().is_empty() => Some(1),
        Some(_) => Some(2),
        None => Some(3),
    };
    let free = SEATING.into_iter().filter_map(|colour| Some((priority(colour)?, colour)));
    if let Some((_, colour)) = free.min_by_key(|&(priority, _)| priority) {
        seats.0[colour] = Some(Seat::named(name));
    }
}

/// The form for whoever plays `colour`.
pub fn form_for_seat(people: &People, seats: &Seats, colour: Colour) -> ProfileForm {
    let name = seats.0[colour].as_ref().map_or("", |seat| &seat.name);
    ProfileForm::new(people, name, people.face(seats, colour).character, Some(colour))
}

/// Shows such a `form` while there is one, and names its seat when it is done. A form for no seat finds its player one.
pub fn show_form_for_seat(form: &mut Option<ProfileForm>, gui: &Gui, editor: &mut ProfileEditor, seats: &mut Seats) {
    let Some(outcome) = form.as_mut().and_then(|form| form.show(gui, editor)) else { return };
    let colour = form.take().and_then(|form| form.colour());
    let FormOutcome::Chosen(name) = outcome else { return };
    if let Some(seat) = colour.and_then(|colour| seats.0[colour].as_mut()) {
        seat.name = name;
    } else if !name.is_empty() && seat_of(seats, &name).is_none() {
        toggle(seats, &name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::settings::Settings;

    #[test]
    fn one_click_seats_somebody_and_never_in_the_place_of_another() {
        let mut seats = Settings::default().seats;
        let mut click = |names: &[&str]| {
            names.iter().for_each(|name| toggle(&mut seats, name));
            (
                seats.0.0.iter().flatten().map(|seat| seat.name.as_str()).collect::<Vec<_>>().join(","),
                seats.humans().len(),
            )
        };
        assert_eq!(click(&["A", "B"]), ("A,,B,".into(), 2));
        assert_eq!(click(&["C", "D", "E", "F", "G"]), ("A,C,B,D,E,F".into(), 6));
        assert_eq!(click(&["A", "C", "G"]), ("G,,B,D,E,F".into(), 5));
    }
}
