//! The buttons at a seat: its buzzer, and an eye for those who cannot hold that.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, Response, Sense, Ui, vec2};
use ludo_rules::{Colour, PerColour};
use ludo_table::{Command, Look, Screen, Seen, Topic};

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Widgets},
        schedule::Overlay,
        settings::Settings,
        theme::{PAPER, text_on},
    },
    play::referee::{CurrentSeen, Signalled},
    say,
    table::paint,
};

const BUZZER_RADIUS: f32 = 20.0;
const EYE_RADIUS: f32 = 16.0;
/// Round each button.
const MARGIN: f32 = 2.0;
const COLUMN_WIDTH: f32 = 2.0 * (BUZZER_RADIUS + MARGIN);
/// The room that the eye takes, under the buzzer or beside it.
const EYE_ROOM: f32 = 2.0 * (EYE_RADIUS + MARGIN);

fn has_buzzer(seen: &Seen, colour: Colour) -> bool {
    let is_useful = !seen.secrecy.shows(colour) || seen.question.may_buzz.contains(colour);
    seen.screen == Screen::Table && seen.rules.has_cards() && seen.is_live && seen.own().contains(colour) && is_useful
}

/// The column for a seat's buttons, which is at the window's edge, and the rest of the room for its cards.
fn split(gui: &Gui, seen: &Seen, colour: Colour) -> (Rect, Rect) {
    let corner = gui.layout.corners[colour];
    let has_eye_beside = corner.scale < 1.0 && !seen.secrecy.shows(colour);
    let width = COLUMN_WIDTH + if has_eye_beside { EYE_ROOM } else { 0.0 };
    if corner.cards.center().x < corner.die.center().x {
        corner.cards.split_left_right_at_x(corner.cards.left() + width)
    } else {
        let (cards, buttons) = corner.cards.split_left_right_at_x(corner.cards.right() - width);
        (buttons, cards)
    }
}

pub fn room_for_cards(gui: &Gui, seen: &Seen, colour: Colour) -> Rect {
    if has_buzzer(seen, colour) { split(gui, seen, colour).1 } else { gui.layout.corners[colour].cards }
}

/// A buzzer at the seat is held and tapped like the key whose label it bears.
pub fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    settings: Res<Settings>,
    overlay: Res<State<Overlay>>,
    mut signals: MessageWriter<Signalled>,
    mut held: Local<PerColour<bool>>,
) {
    let mut ui = gui.region("buzzers", gui.layout.screen);
    let was_pressed = ui.input(|input| input.pointer.primary_pressed()) && *overlay.get() == Overlay::None;
    for colour in Colour::ALL.into_iter().filter(|&colour| has_buzzer(&seen, colour)) {
        let (column, _) = split(&gui, &seen, colour);
        let is_hidden = !seen.secrecy.shows(colour);
        let towards_eye = if column.width() > column.height() { vec2(1.0, 0.0) } else { vec2(0.0, 1.0) };
        let centre = column.center() - towards_eye * if is_hidden { EYE_RADIUS + 2.0 * MARGIN } else { 0.0 };
        let response = round_control(&mut ui, centre, BUZZER_RADIUS, &format!("buzzer {colour}"));
        if response.contains_pointer() && was_pressed {
            held[colour] = true;
            signals.write(Signalled(Command::Press(colour)));
        }
        let is_called =
            matches!(seen.question.topic, Topic::RollCall(waiting) | Topic::Deal(waiting) if waiting.contains(colour));
        if is_called || seen.question.may_buzz.contains(colour) {
            paint::picture(&gui, ui.painter(), Picture::Glow, response.rect.scale_from_center(2.0), PAPER);
        }
        let label = &settings.buzzers[colour].label;
        let is_down = held[colour] || seen.held_by == Some(colour);
        paint::button(&gui, ui.painter(), centre, BUZZER_RADIUS, gui.palette.of(colour), label, is_down);
        response.on_hover_text(say!(gui.words, "buzzer-tip"));

        if is_hidden && seen.hands[colour].size > 0 {
            let centre = column.center() + towards_eye * (BUZZER_RADIUS + 2.0 * MARGIN);
            if eye(&gui, &mut ui, &seen, colour, centre).contains_pointer() && was_pressed {
                signals.write(Signalled(Command::Look(colour)));
            }
        }
    }
    if !ui.input(|input| input.pointer.primary_down()) {
        let released = Colour::ALL.into_iter().filter(|&colour| std::mem::take(&mut held[colour]));
        signals.write_batch(released.map(|colour| Signalled(Command::Release(colour))));
    }
}

fn eye(gui: &Gui, ui: &mut Ui, seen: &Seen, colour: Colour, centre: Pos2) -> Response {
    let response = round_control(ui, centre, EYE_RADIUS, &format!("eye {colour}"));
    let fill = gui.palette.of(colour);
    let is_down = matches!(seen.look, Some(Look::Warning(seat) | Look::Showing(seat)) if seat == colour);
    paint::button(gui, ui.painter(), centre, EYE_RADIUS, fill, "", is_down);
    let top = centre + vec2(0.0, if is_down { 2.0 } else { -2.0 });
    let icon = Rect::from_center_size(top, egui::Vec2::splat(EYE_RADIUS * 1.35));
    paint::picture(gui, ui.painter(), Picture::File("tools/eye"), icon, text_on(fill));
    response.on_hover_text(say!(gui.words, "eye-tip"))
}

fn round_control(ui: &mut Ui, centre: Pos2, radius: f32, name: &str) -> Response {
    let rect = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * (radius + MARGIN)));
    let response = ui.interact(rect, ui.id().with(name), Sense::CLICK);
    ui.control(rect, response, name, 0)
}
