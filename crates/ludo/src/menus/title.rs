//! The title screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};
use ludo_rules::Colour;
use ludo_store::SavedGame;

use super::{
    open::AskForFile,
    unfinished::{self, Unfinished},
};
use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        schedule::{Overlay, Paint, Screen},
        theme::{bold, darker},
    },
    play::launch::Launch,
    say,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Title)).in_set(Paint::Panels));
}

fn show(
    gui: Gui,
    unfinished: Res<Unfinished>,
    shown: Res<State<Overlay>>,
    mut screen: ResMut<NextState<Screen>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut launches: MessageWriter<Launch>,
    mut exit: MessageWriter<AppExit>,
    mut asks: MessageWriter<AskForFile>,
) {
    let (words, column, outcome) = (&gui.words, gui.layout.left, unfinished.outcome());
    let mut ui = gui.region("title", column);
    let width = (ui.row_height() * 8.6).min(column.width());
    // "Continue" always has its room, and the logo makes way when it comes. So no button moves under the pointer.
    let continue_room = ui.row_height() * 2.2;
    let needed = 230.0 + (ui.row_height() + 16.0) * 7.0 + continue_room;
    let is_roomy = needed <= column.height();
    let column = egui::Rect::from_center_size(column.center(), vec2(width, needed.min(column.height())));
    ui.scope_builder(egui::UiBuilder::new().max_rect(column.with_max_y(gui.layout.left.bottom())), |ui| {
        let height = ui.available_height();
        ui.scroll("title", height, |ui| {
            let game = outcome.flatten();
            if game.is_none() && is_roomy {
                ui.add_space(continue_room);
            }
            logo(&gui, ui);
            ui.vertical_centered(|ui| ui.label(egui::RichText::new(say!(words, "tagline")).color(gui.palette.muted)));
            ui.add_space(18.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            let main = |ui: &mut Ui, label: String| {
                let response = ui.wide_action(&label, Tone::Main);
                if *shown.get() == Overlay::None { ui.focus_by_default(response) } else { response }.clicked()
            };
            let plain = |ui: &mut Ui, label: String| ui.wide_action(&label, Tone::Plain).clicked();
            // It is there even when empty, so that the buttons after it keep their ids, and with them the focus.
            let room = egui::Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), continue_room));
            let mut room = ui.new_child(egui::UiBuilder::new().max_rect(room));
            if let Some(game) = game {
                if main(&mut room, say!(words, "menu-continue")) {
                    launches.write(Launch::Open(Box::new(game.clone())));
                }
                caption(&gui, &mut room, game);
                ui.add_space(continue_room);
            }
            let new = say!(words, "menu-new");
            let has_none = matches!(outcome, Some(None));
            if if has_none { main(ui, new) } else { plain(ui, new) } {
                screen.set(Screen::Setup);
            }
            for (label, next) in [
                (say!(words, "menu-learn"), Screen::Lessons),
                (say!(words, "menu-saves"), Screen::Saves),
                (say!(words, "menu-statistics"), Screen::Statistics),
            ] {
                if plain(ui, label) {
                    screen.set(next);
                }
            }
            if plain(ui, say!(words, "menu-open")) {
                asks.write(AskForFile);
            }
            if plain(ui, say!(words, "menu-settings")) {
                overlay.set(Overlay::Settings);
            }
            if plain(ui, say!(words, "menu-quit")) {
                exit.write(AppExit::Success);
            }
        });
    });
}

/// The rule set and the players of `game`, on one line.
fn caption(gui: &Gui, ui: &mut Ui, game: &SavedGame) {
    let (words, seats) = (&gui.words, game.record.seats());
    let names: Vec<_> = seats.colours().iter().map(|colour| words.name(seats, colour)).collect();
    let about = format!("{} · {}", words.rules_name(&game.record.rules().rules().name), names.join(", "));
    ui.vertical_centered(|ui| ui.add(egui::Label::new(egui::RichText::new(about).small().weak()).truncate()));
}

/// Four letters, one in each player's colour.
fn logo(gui: &Gui, ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 132.0), egui::Sense::hover());
    let letters = ["L", "u", "d", "o"]
        .map(|letter| ui.painter().layout_no_wrap(letter.into(), bold(124.0), egui::Color32::PLACEHOLDER));
    let mut x = rect.center().x - letters.iter().map(|letter| letter.size().x).sum::<f32>() / 2.0;
    for (letter, colour) in letters.into_iter().zip(Colour::ALL) {
        let (corner, paint) = (egui::pos2(x, rect.center().y - letter.size().y / 2.0), gui.palette.of(colour));
        x += letter.size().x;
        (1..=7_u8).for_each(|depth| {
            ui.painter().galley(corner + vec2(0.0, depth.into()), letter.clone(), darker(paint, 0.4))
        });
        ui.painter().galley(corner, letter, paint);
    }
}
