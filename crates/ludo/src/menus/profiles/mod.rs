//! People's names and faces: picking somebody, and making a profile.

use bevy_egui::egui::{Response, Sense, TextStyle, Ui, Vec2, vec2};
use ludo_look::art::{Character, Mood, Picture};
use ludo_rules::Colour;
use ludo_table::{Player, Seat, Seats};

use super::seats::USUAL_COMPUTER;
use crate::{
    kit::{
        gui::{self, Footer, Gui, Props, Widgets, material},
        text::plain,
        theme::{GOLD, text_on},
    },
    say,
    system::storage::{People, ProfileEditor},
};

/// A file may hold any number of people. The others are seated by typing their names.
const MOST_CHIPS: usize = 60;
/// The order in which seats are taken, so that two sit opposite.
const SEATING: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];

/// A button with somebody's face and name. It has the colour of their seat, or is golden if `is_chosen`.
pub fn chip(ui: &mut Ui, face: Character, name: &str, seat: Option<Colour>, is_chosen: bool) -> Response {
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

/// Everybody's chip. A click seats them, or gives their seat to a computer.
pub fn pick_people(ui: &mut Ui, people: &People, seats: &mut Seats) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 12.0;
        for name in people.iter().take(MOST_CHIPS).map(|profile| &profile.name) {
            if chip(ui, people.face_of(name), name, seat_of(seats, name), false).clicked() {
                toggle(seats, name);
            }
        }
    });
}

fn seat_of(seats: &Seats, name: &str) -> Option<Colour> {
    SEATING.into_iter().find(|&colour| seats.0[colour].as_ref().is_some_and(|seat| seat.name.trim() == name))
}

/// Somebody who comes takes the place of a human with no name, or else an empty one, or else a computer's.
fn toggle(seats: &mut Seats, name: &str) {
    if let Some(colour) = seat_of(seats, name) {
        seats.0[colour] = Some(Seat::new(USUAL_COMPUTER));
        return;
    }
    let priority = |colour: Colour| match &seats.0[colour] {
        Some(seat) if seat.player == Player::Human => seat.name.trim().is_empty().then_some(0),
        None if !seats.humans().is_empty() => Some(1),
        Some(_) => Some(2),
        None => Some(3),
    };
    let free = SEATING.into_iter().filter_map(|colour| Some((priority(colour)?, colour)));
    if let Some((_, colour)) = free.min_by_key(|&(priority, _)| priority) {
        seats.0[colour].insert(Seat::new(Player::Human)).name = name.into();
    }
}

/// A name and a face that are being chosen for a seat.
pub struct Naming {
    colour: Colour,
    name: String,
    face: Character,
    /// The field is to get the focus, so that what is typed next becomes the name.
    is_name_next: bool,
}

#[derive(Clone, Copy)]
enum ProfileButton {
    Cancel,
    Forget,
    Done,
}

impl Naming {
    pub fn of(people: &People, seats: &Seats, colour: Colour) -> Self {
        let name = seats.0[colour].as_ref().map(|seat| seat.name.clone()).unwrap_or_default();
        Self { colour, name, face: people.face(seats, colour), is_name_next: true }
    }

    /// Shows the dialog while there is a `naming`, and makes its change when it is done.
    pub fn show(naming: &mut Option<Self>, gui: &Gui, profile_editor: &mut ProfileEditor, seats: &mut Seats) {
        let Some(pressed) = naming.as_mut().and_then(|naming| naming.dialog(gui, &profile_editor.people)) else {
            return;
        };
        let Some(Self { colour, name, face, .. }) = naming.take() else { return };
        let Some(seat) = &mut seats.0[colour] else { return };
        match pressed {
            ProfileButton::Cancel => {}
            ProfileButton::Forget => {
                profile_editor.remove(&name);
                seat.name.clear();
            }
            ProfileButton::Done => {
                profile_editor.set(&name, face);
                seat.name = name.trim().into();
            }
        }
    }

    fn dialog(&mut self, gui: &Gui, people: &People) -> Option<ProfileButton> {
        let words = &gui.words;
        let footer = Footer::new(ProfileButton::Cancel, say!(words, "cancel"))
            .with_if(people.get(&self.name).is_some(), ProfileButton::Forget, say!(words, "profile-forget"))
            .main(ProfileButton::Done, say!(words, "variants-done"), true);
        let mut is_entered = false;
        let pressed =
            gui.dialog(&say!(words, "profile-title", colour = words.colour(self.colour)), 640.0, &footer, |ui| {
                let width = ui.available_width();
                let field = ui.field(&mut self.name, &say!(words, "profile-name"), width, Seat::MAX_NAME);
                is_entered = gui::is_entered(&field);
                // A dialog takes no input in its first pass, so this goes on until it has worked.
                self.is_name_next &= !field.has_focus();
                if self.is_name_next && field.enabled() {
                    gui::focus_and_select(&field, &self.name);
                }
                // Typing somebody's name does not give them another face.
                if field.changed() && people.get(&self.name).is_some() {
                    self.face = people.face_of(&self.name);
                }
                let ink = ui.palette().muted;
                ui.painter().hline(field.rect.x_range().shrink(8.0), field.rect.bottom() - 4.0, (1.0, ink));
                ui.add_space(4.0);
                let faces = [Character::PEOPLE.as_slice(), &Character::CREATURES].concat();
                ui.grid(faces.len(), width / 7.0 - 12.0, |ui, index, side| {
                    if self.portrait(ui, faces[index], side).clicked() {
                        // A child who cannot write yet, or a gamepad, gets a name with the face.
                        if self.name.trim().is_empty() || self.name == words.character(self.face) {
                            self.name = words.character(faces[index]);
                            self.is_name_next = true;
                        }
                        self.face = faces[index];
                    }
                });
                ui.note(say!(words, "profile-about"));
            });
        pressed.or(is_entered.then_some(ProfileButton::Done))
    }

    fn portrait(&self, ui: &mut Ui, face: Character, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        let is_chosen = face == self.face;
        if is_chosen {
            ui.painter().circle_filled(rect.center(), side / 2.0 + 4.0, GOLD);
        }
        let mood = if is_chosen || response.hovered() { Mood::Happy } else { Mood::Calm };
        ui.paint_picture(Picture::Portrait(face, is_chosen.then_some(self.colour), mood), rect);
        ui.control(rect, response, &format!("{face:?}"), (side / 2.0) as u8)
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
            (seats.0.0.clone().map(|seat| seat.unwrap().name), seats.humans().len())
        };
        assert_eq!(click(&["A", "B"]), (["A", "", "B", ""].map(String::from), 2));
        assert_eq!(click(&["C", "D", "E"]), (["A", "C", "B", "D"].map(String::from), 4));
        assert_eq!(click(&["A", "C", "E"]), (["E", "", "B", "D"].map(String::from), 3));
    }
}
