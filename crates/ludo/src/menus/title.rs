//! The title screen.

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};
use ludo_rules::Colour;
use ludo_store::{Fault, SavedGame, Saves};

use crate::{
    kit::{
        gui::{Gui, Tone, Widgets},
        schedule::{Overlay, Paint, Screen},
        theme::{bold, darker},
    },
    play::launch::Launch,
    say,
    system::{notices::Notice, storage::Home},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>().add_systems(OnEnter(Screen::Title), look_for_game);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Title)).in_set(Paint::Panels));
}

/// The game that "Continue" returns to.
#[derive(Resource, Default)]
struct Unfinished {
    /// It also finds the fault of the newest save, if that does not open.
    search: Option<Task<(Option<SavedGame>, Option<Fault>)>>,
    game: Option<SavedGame>,
}

fn look_for_game(home: Res<Home>, mut unfinished: ResMut<Unfinished>) {
    let saves = Saves::new(&home);
    let search = async move { (saves.newest_unfinished(), saves.list().next().and_then(|newest| newest.game.err())) };
    *unfinished = Unfinished { search: Some(IoTaskPool::get().spawn(search)), game: None };
}

fn show(
    gui: Gui,
    mut unfinished: ResMut<Unfinished>,
    (mut screen, mut overlay, shown): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>, Res<State<Overlay>>),
    (mut launches, mut notices, mut exit): (MessageWriter<Launch>, MessageWriter<Notice>, MessageWriter<AppExit>),
) {
    if let Some((game, fault)) = unfinished.search.as_mut().and_then(check_ready) {
        notices.write_batch(fault.map(Notice::Unreadable));
        *unfinished = Unfinished { search: None, game };
    }
    // The buttons wait for the search, so that none moves under the pointer.
    if unfinished.search.is_some() {
        return gui.ctx.request_repaint();
    }
    let (words, column) = (&gui.words, gui.layout.left);
    let mut ui = gui.region("title", column);
    let width = (ui.row_height() * 8.6).min(column.width());
    let needed = 230.0 + (ui.row_height() + 16.0) * 6.0 + if unfinished.game.is_some() { 80.0 } else { 0.0 };
    let column = egui::Rect::from_center_size(column.center(), vec2(width, needed.min(column.height())));
    ui.scope_builder(egui::UiBuilder::new().max_rect(column.with_max_y(gui.layout.left.bottom())), |ui| {
        let height = ui.available_height();
        ui.scroll("title", height, |ui| {
            logo(&gui, ui);
            ui.vertical_centered(|ui| ui.label(egui::RichText::new(say!(words, "tagline")).color(gui.palette.muted)));
            ui.add_space(18.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            let main = |ui: &mut Ui, label: String| {
                let response = ui.wide_action(&label, Tone::Main);
                if *shown.get() == Overlay::None { ui.focus_by_default(response) } else { response }.clicked()
            };
            let plain = |ui: &mut Ui, label: String| ui.wide_action(&label, Tone::Plain).clicked();
            if let Some(game) = &unfinished.game {
                launches
                    .write_batch(main(ui, say!(words, "menu-continue")).then(|| Launch::Open(Box::new(game.clone()))));
                let seats = game.record.seats();
                let names =
                    seats.colours().iter().map(|colour| words.name(seats, colour)).collect::<Vec<_>>().join(", ");
                let about = format!("{} · {names}", words.rules_name(&game.record.rules().rules().name));
                ui.vertical_centered(|ui| {
                    ui.add(egui::Label::new(egui::RichText::new(about).small().weak()).truncate())
                });
            }
            let new = say!(words, "menu-new");
            if if unfinished.game.is_some() { plain(ui, new) } else { main(ui, new) } {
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
            if plain(ui, say!(words, "menu-settings")) {
                overlay.set(Overlay::Settings);
            }
            exit.write_batch(plain(ui, say!(words, "menu-quit")).then_some(AppExit::Success));
        });
    });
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
