//! The title screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, TextStyle, Ui, vec2},
};
use ludo_store::SavedGame;

use super::{
    open::AskForFile,
    phones::Continue,
    pictures,
    unfinished::{self, Unfinished},
};
use crate::{
    kit::{
        art::Picture,
        gui::{Gui, Props, Surface, Tile, Tone, Widgets},
        schedule::{AppState, Overlay, Paint},
        theme::bold,
    },
    say,
};

/// The size of `menus/logo.svg`.
const LOGO: egui::Vec2 = vec2(480.0, 196.0);

pub fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Title)).in_set(Paint::Panels));
}

fn show(
    gui: Gui,
    unfinished: Res<Unfinished>,
    shown: Res<State<Overlay>>,
    mut screen: ResMut<NextState<AppState>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut continues: MessageWriter<Continue>,
    mut exit: MessageWriter<AppExit>,
    mut asks: MessageWriter<AskForFile>,
) {
    let words = &gui.words;
    let column = gui.layout.left;
    let outcome = unfinished.outcome();
    let mut ui = gui.region("title", column);
    let width = (ui.row_height() * 11.6).min(column.width());
    // "Continue" always has its room, and the logo makes way when it comes. So no button moves under the pointer.
    let button = vec2(width - 12.0, ui.row_height() + 22.0);
    let tile = (column.height() - 520.0).clamp(52.0, 96.0) + ui.tile_text_height(false);
    let continue_room = button.y + ui.row_height() * 0.95;
    let below_logo = continue_room + button.y + tile + ui.row_height() * 3.0 + 104.0;
    let logo = (width.min(440.0) * LOGO.y / LOGO.x).min((column.height() - below_logo).max(96.0));
    let needed = logo + below_logo;
    let column = egui::Rect::from_center_size(column.center(), vec2(width, needed.min(column.height())));
    let mut ui = ui.new_child(Surface::Sheet.builder(&ui).max_rect(column.with_max_y(gui.layout.left.bottom())));
    let height = ui.available_height();
    ui.scroll("title", height, |ui| {
        let game = outcome.flatten();
        // With no game to continue, the room for "Continue" goes above and below the logo.
        let shares_out_room = game.is_none() && needed <= height + 1.0;
        if shares_out_room {
            ui.add_space(continue_room * 0.6);
        }
        ui.vertical_centered(|ui| ui.picture(Picture::File("menus/logo"), LOGO * (logo - 6.0) / LOGO.y));
        let size = (16.0 * ui.text_factor().sqrt()).round();
        ui.ribbon(&say!(words, "tagline"), size, gui.palette.ribbon);
        ui.add_space(if shares_out_room { 12.0 + continue_room * 0.4 } else { 12.0 });
        let press = |ui: &mut Ui, label: String, tone| {
            ui.style_mut().text_styles.insert(TextStyle::Button, bold((button.y * 0.42).round()));
            let response = ui.button_sized(&label, tone, vec2(ui.available_width(), button.y));
            let is_first = tone == Tone::Main && *shown.get() == Overlay::None;
            let response = if is_first { ui.focus_by_default(response) } else { response };
            response.clicked()
        };
        // The area for "Continue" is made even when it is empty, so that the buttons after it keep their ids, and with
        // them the focus.
        let room = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), continue_room));
        let mut room = ui.new_child(egui::UiBuilder::new().max_rect(room));
        if let Some(game) = game {
            if press(&mut room, say!(words, "menu-continue"), Tone::Main) {
                continues.write(Continue(Box::new(game.clone())));
            }
            caption(&gui, &mut room, game);
            ui.add_space(continue_room);
        }
        let tone = if matches!(outcome, Some(None)) { Tone::Main } else { Tone::Plain };
        if ui.scope(|ui| press(ui, say!(words, "menu-new"), tone)).inner {
            screen.set(AppState::Setup);
        }
        if let Some(next) = occasions(&gui, ui) {
            screen.set(next);
        }
        ui.add_space(2.0);
        match cards(&gui, ui, tile) {
            Some(Destination::To(next)) => screen.set(next),
            Some(Destination::Settings) => overlay.set(Overlay::Settings),
            None => {}
        }
        ui.add_space(4.0);
        match small_buttons(&gui, ui) {
            Some(SmallButton::Join) => overlay.set(Overlay::Join),
            Some(SmallButton::OpenFile) => _ = asks.write(AskForFile),
            Some(SmallButton::Quit) => _ = exit.write(AppExit::Success),
            None => {}
        }
    });
}

/// The two reasons to come back.
fn occasions(gui: &Gui, ui: &mut Ui) -> Option<AppState> {
    let buttons = [
        (AppState::Cup, "menus/cup", say!(gui.words, "cup-title")),
        (AppState::Campaign, "menus/map", say!(gui.words, "campaign-title")),
    ];
    let height = ui.row_height() + 12.0;
    let mut pressed = None;
    ui.grid(buttons.len(), 100.0, |ui, index, width| {
        let (screen, picture, label) = &buttons[index];
        if ui.pictured_button(Picture::File(picture), label, vec2(width, height)).clicked() {
            pressed = Some(*screen);
        }
    });
    pressed
}

#[derive(Clone, Copy)]
enum SmallButton {
    Join,
    OpenFile,
    Quit,
}

/// The bottom row. Its buttons are seldom wanted, so they are as dark as the table.
fn small_buttons(gui: &Gui, ui: &mut Ui) -> Option<SmallButton> {
    let words = &gui.words;
    let buttons = [
        (SmallButton::Join, say!(words, "join-title")),
        (SmallButton::OpenFile, say!(words, "menu-open")),
        (SmallButton::Quit, say!(words, "menu-quit")),
    ];
    let size = vec2(((ui.available_width() - 16.0) / 3.0).floor(), ui.row_height());
    let mut pressed = None;
    ui.horizontal(|ui| {
        for (button, label) in buttons {
            if ui.button_sized(&label, Tone::Coloured(gui.palette.raised), size).clicked() {
                pressed = Some(button);
            }
        }
    });
    pressed
}

#[derive(Clone, Copy)]
enum Destination {
    To(AppState),
    Settings,
}

/// A card for each of the other menus.
fn cards(gui: &Gui, ui: &mut Ui, height: f32) -> Option<Destination> {
    let words = &gui.words;
    let cards = [
        (Destination::To(AppState::Lessons), say!(words, "menu-learn"), pictures::icon("menus/book", pictures::SKY)),
        (Destination::To(AppState::Saves), say!(words, "menu-saves"), pictures::icon("menus/box", pictures::MINT)),
        (
            Destination::To(AppState::Statistics),
            say!(words, "menu-statistics"),
            pictures::icon("menus/trophy", pictures::CORAL),
        ),
        (Destination::Settings, say!(words, "menu-settings"), pictures::icon("menus/gear", pictures::PLUM)),
    ];
    let least = 80.0 * ui.text_factor().sqrt();
    let mut pressed = None;
    ui.grid(cards.len(), least, |ui, index, width| {
        let (way, title, picture) = &cards[index];
        if ui.tile(&Tile::new(title, picture), vec2(width, height)).clicked() {
            pressed.get_or_insert(*way);
        }
    });
    pressed
}

fn caption(gui: &Gui, ui: &mut Ui, game: &SavedGame) {
    let about = unfinished::describe(&gui.words, game);
    ui.vertical_centered(|ui| {
        ui.add(egui::Label::new(egui::RichText::new(about).small().color(gui.palette.text)).truncate())
    });
}
