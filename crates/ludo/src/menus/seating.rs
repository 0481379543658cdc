//! Who sits where before a game or a cup, and the buttons that begin it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use ludo_ai::Creature;
use ludo_look::art::Character;
use ludo_rules::{Colour, RuleSet};
use ludo_table::{Seat, Seats};

use super::{
    campaign::rival_row,
    phones::GuestsWanted,
    profiles::{ProfileForm, form_for_seat, pick_people, show_form_for_seat},
    seats::{SeatCardMode, USUAL_COMPUTER, place_cards},
};
use crate::{
    kit::gui::{Footer, Gui},
    say,
    system::storage::ProfileEditor,
};

/// A button at the foot of a set-up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartButton {
    Back,
    WithPhones,
    Start,
}

#[derive(SystemParam)]
pub struct Seating<'w, 's> {
    editor: ProfileEditor<'w>,
    guests: ResMut<'w, GuestsWanted>,
    form: Local<'s, Option<ProfileForm>>,
    /// The computer's seat for which a rival is being chosen.
    rivals_seat: Local<'s, Option<Colour>>,
}

impl Seating<'_, '_> {
    /// Each button keeps its place and its meaning, whoever sits down.
    pub fn footer(gui: &Gui, start: String, seats: &Seats, is_enough: bool) -> Footer<StartButton> {
        let words = &gui.words;
        Footer::new(StartButton::Back, say!(words, "back"))
            .with_if(is_enough && !seats.humans().is_empty(), StartButton::WithPhones, say!(words, "phones-title"))
            .main(StartButton::Start, start, is_enough)
    }

    /// The place cards, and everybody who could take one.
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, rules: &RuleSet, seats: &mut Seats) {
        let people = &self.editor.people;
        match place_cards(gui, ui, people, rules, seats, SeatCardMode::Setup) {
            Some(colour) if seats.humans().contains(colour) => *self.form = Some(form_for_seat(people, seats, colour)),
            Some(colour) => *self.rivals_seat = Some(colour),
            None => {}
        }
        if pick_people(gui, ui, people, seats) {
            *self.form = Some(ProfileForm::new(people, "", Character::PEOPLE[0], None));
        }
    }

    /// The dialog that a place card has opened, if one has.
    pub fn show_dialogs(&mut self, gui: &Gui, seats: &mut Seats) {
        show_form_for_seat(&mut self.form, gui, &mut self.editor, seats);
        if let Some(colour) = *self.rivals_seat
            && pick_rival(gui, seats, colour)
        {
            *self.rivals_seat = None;
        }
    }

    /// Tells whether `pressed` begins play, and sees to it that phones are invited if it asks for them.
    pub fn begins(&mut self, pressed: StartButton) -> bool {
        // With `--host` they are wanted already.
        self.guests.0 = pressed == StartButton::WithPhones || (self.guests.0 && pressed == StartButton::Start);
        pressed != StartButton::Back
    }
}

/// Tells whether the dialog is done.
fn pick_rival(gui: &Gui, seats: &mut Seats, colour: Colour) -> bool {
    let words = &gui.words;
    let footer = Footer::new(false, say!(words, "cancel")).with(true, say!(words, "setup-no-rival"));
    let mut picked = None;
    let pressed = gui.dialog(&say!(words, "setup-rival", colour = words.colour(colour)), 520.0, &footer, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for &rival in Creature::ALL {
            let is_seated = seats.0[colour].as_ref().and_then(Seat::creature) == Some(rival);
            if rival_row(gui, ui, rival, &words.style(rival), is_seated, 0.0).clicked() {
                picked = Some(rival);
            }
        }
    });
    if let Some(rival) = picked {
        seat_rival(seats, colour, rival);
    } else if pressed == Some(true) {
        seats.0[colour] = Some(Seat::new(USUAL_COMPUTER));
    }
    picked.is_some() || pressed.is_some()
}

/// A rival that sits elsewhere leaves that seat to a plain computer.
fn seat_rival(seats: &mut Seats, colour: Colour, rival: Creature) {
    for seat in seats.0.0.iter_mut().flatten().filter(|seat| seat.creature() == Some(rival)) {
        *seat = Seat::new(USUAL_COMPUTER);
    }
    seats.0[colour] = Some(Seat::of(rival));
}

#[test]
fn a_rival_has_one_seat() {
    let mut seats: Seats = "human,cat,easy,-".parse().unwrap();
    seat_rival(&mut seats, Colour::Yellow, Creature::Cat);
    assert_eq!(seats, "human,medium,cat,-".parse().unwrap());
}
