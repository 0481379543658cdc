//! The list of saved games.

use std::path::{Path, PathBuf};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};
use ludo_rules::Event;
use ludo_store::{Listing, SavedGame, Saves, Summary};

use super::{open::AskForFile, phones::Continue};
use crate::{
    kit::{
        art::{BoardLook, Picture},
        background_task::BackgroundTask,
        gui::{Footer, Gui, Tone, Widgets},
        schedule::{AppState, Paint},
        theme::INK,
        wake::Waker,
    },
    play::{launch::Launch, stage::NewBoard},
    say,
    system::{notices::Notice, storage::GameFolder},
};

/// Each save is read to list it, so the list grows by this many at a time.
const PAGE: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveList>().add_systems(OnEnter(AppState::Saves), begin);
    app.add_systems(
        EguiPrimaryContextPass,
        (receive, show).chain().run_if(in_state(AppState::Saves)).in_set(Paint::Panels),
    );
}

/// The saves that have not been read yet.
type Unread = Box<dyn ExactSizeIterator<Item = Listing> + Send + Sync>;

#[derive(Resource, Default)]
struct SaveList {
    reading: Option<Task<(Vec<Listing>, Unread)>>,
    games: Vec<Listing>,
    /// The saves for the next pages. `None` if there are no more, or while a page is being read.
    older: Option<Unread>,
    /// The save that the player is asked about deleting.
    to_delete: Option<PathBuf>,
    /// Waits for the folder that a save is to be exported to.
    export: Option<(PathBuf, BackgroundTask<Option<rfd::FileHandle>>)>,
}

fn begin(mut list: ResMut<SaveList>, home: Res<GameFolder>) {
    let saves = Saves::new(&home);
    let reading = IoTaskPool::get().spawn(async move { read_page(Box::new(saves.list())) });
    *list = SaveList { reading: Some(reading), ..default() };
}

fn read_page(mut unread: Unread) -> (Vec<Listing>, Unread) {
    (unread.by_ref().take(PAGE).collect(), unread)
}

fn receive(
    gui: Gui,
    mut list: ResMut<SaveList>,
    home: Res<GameFolder>,
    mut notices: MessageWriter<Notice>,
    mut new_boards: MessageWriter<NewBoard>,
) {
    if let Some((page, older)) = list.reading.as_mut().and_then(check_ready) {
        if let Some(newest) = page.iter().find_map(|listing| listing.game.as_ref().ok()) {
            new_boards.write(scene(newest));
        }
        list.games.extend(page);
        list.older = (older.len() > 0).then_some(older);
        list.reading = None;
    }
    if let Some(folder) = list.export.as_mut().and_then(|(_, task)| task.take())
        && let Some((save, _)) = list.export.take()
    {
        notices.write(Notice::Text(match folder.map(|folder| Saves::new(&home).export(&save, folder.path())) {
            Some(Ok(path)) => say!(gui.words, "saves-exported", path = path.display().to_string()),
            Some(Err(fault)) => fault.to_string(),
            None => say!(gui.words, "saves-not-exported", path = save.display().to_string()),
        }));
    }
    if list.reading.is_some() {
        gui.ctx.request_repaint();
    }
}

fn scene(game: &Summary) -> NewBoard {
    NewBoard { rules: game.rules.clone(), table: game.table }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveAction {
    Open,
    Replay,
    Export,
    Delete,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SavesButton {
    Back,
    OpenFile,
}

fn show(
    gui: Gui,
    mut list: ResMut<SaveList>,
    home: Res<GameFolder>,
    mut launches: MessageWriter<Launch>,
    mut continues: MessageWriter<Continue>,
    mut notices: MessageWriter<Notice>,
    mut new_boards: MessageWriter<NewBoard>,
    mut screen: ResMut<NextState<AppState>>,
    waker: Res<Waker>,
    mut asks: MessageWriter<AskForFile>,
) {
    let words = &gui.words;
    let mut action = None;
    let mut wants_more = false;
    let footer =
        Footer::new(SavesButton::Back, say!(words, "back")).with(SavesButton::OpenFile, say!(words, "menu-open"));
    let pressed = gui.page(&say!(words, "menu-saves"), &footer, |ui| {
        if list.games.is_empty() && list.reading.is_none() && list.older.is_none() {
            ui.note(say!(words, "saves-none"));
        }
        for listing in &list.games {
            let row = ui.push_id(&listing.path, |ui| {
                ui.panel(gui.print().sunken, |ui| row(&gui, ui, listing, &mut new_boards)).inner
            });
            action = action.take().or(row.inner.map(|action| (action, listing.path.clone())));
        }
        wants_more = list.older.is_some() && ui.wide_action(&say!(words, "saves-more"), Tone::Plain).clicked();
    });
    match action {
        Some((SaveAction::Delete, path)) => list.to_delete = Some(path),
        Some((SaveAction::Export, path)) => {
            list.export = Some((path, BackgroundTask::start(&waker, rfd::AsyncFileDialog::new().pick_folder())))
        }
        Some((action, path)) => match SavedGame::open(&path).map(Box::new) {
            Ok(saved) if action == SaveAction::Open => _ = continues.write(Continue(saved)),
            Ok(saved) => _ = launches.write(Launch::Replay(saved)),
            Err(fault) => _ = notices.write(Notice::Unreadable(fault)),
        },
        None if wants_more => {
            list.reading = list.older.take().map(|older| IoTaskPool::get().spawn(async { read_page(older) }))
        }
        None if pressed == Some(SavesButton::Back) => screen.set(AppState::Title),
        None if pressed == Some(SavesButton::OpenFile) => _ = asks.write(AskForFile),
        None => {}
    }
    if let Some(is_sure) = list.to_delete.as_deref().and_then(|path| ask_to_delete(&gui, path))
        && let Some(path) = list.to_delete.take()
        && is_sure
    {
        match Saves::new(&home).delete(&path) {
            Ok(()) => list.games.retain(|listing| listing.path != path),
            Err(fault) => _ = notices.write(Notice::Text(fault.to_string())),
        }
    }
}

fn ask_to_delete(gui: &Gui, path: &Path) -> Option<bool> {
    let footer = Footer::new(false, say!(gui.words, "cancel")).with(true, say!(gui.words, "delete-for-good"));
    gui.dialog(&say!(gui.words, "saves-delete-title"), 440.0, &footer, |ui| _ = ui.note(path.display().to_string()))
}

fn row(gui: &Gui, ui: &mut Ui, listing: &Listing, new_boards: &mut MessageWriter<NewBoard>) -> Option<SaveAction> {
    let words = &gui.words;
    let date = jiff::Zoned::try_from(listing.modified)
        .map(|date| date.strftime("%Y-%m-%d %H:%M").to_string())
        .unwrap_or_default();
    let mut pressed = None;
    ui.horizontal_top(|ui| {
        if let Ok(game) = &listing.game {
            thumbnail(gui, ui, game);
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
            match &listing.game {
                Ok(game) => describe(gui, ui, game, &date),
                Err(fault) => {
                    ui.note(date);
                    ui.warning(fault.to_string());
                }
            }
            ui.add_space(4.0);
            let buttons = [
                (SaveAction::Open, say!(words, "saves-open")),
                (SaveAction::Replay, say!(words, "replay")),
                (SaveAction::Export, say!(words, "saves-export")),
                (SaveAction::Delete, say!(words, "delete")),
            ];
            ui.horizontal_wrapped(|ui| {
                for (action, label) in buttons {
                    if listing.game.is_err() && matches!(action, SaveAction::Open | SaveAction::Replay) {
                        continue;
                    }
                    let response = ui.action(&label, Tone::Plain);
                    let is_looked_at =
                        response.gained_focus() || (response.hovered() && ui.input(|input| input.pointer.is_moving()));
                    if is_looked_at && let Ok(game) = &listing.game {
                        new_boards.write(scene(game));
                    }
                    if response.clicked() {
                        pressed.get_or_insert(action);
                    }
                }
            });
        });
    });
    pressed
}

/// The players, the rules, the date, how the game ended, and the file's first fault.
fn describe(gui: &Gui, ui: &mut Ui, game: &Summary, date: &str) {
    let words = &gui.words;
    ui.bold(words.list(game.seats.colours().iter().map(|colour| words.name(&game.seats, colour))));
    let ending = match game.result {
        Some(ranking) if game.rules.options().teams => Some(Event::GameOver { ranking }),
        Some(ranking) => ranking.winner().map(|colour| Event::Finished { colour, place: 1 }),
        None => None,
    };
    let line = ending.and_then(|event| words.event(&game.rules, &game.seats, event));
    let state = line.map_or_else(|| say!(words, "saves-unfinished"), |line| line.text);
    ui.note(format!("{} · {date} · {state}", words.game_title(game.occasion.as_ref(), &game.rules)));
    if let Some(fault) = game.faults.first() {
        ui.warning(fault.to_string());
    }
}

fn thumbnail(gui: &Gui, ui: &mut Ui, game: &Summary) {
    let look = BoardLook::of(&game.rules);
    let geometry = look.geometry;
    let cell = 104.0 / look.picture_side();
    let rect = ui.picture(Picture::Board(look), egui::Vec2::splat(104.0)).rect;
    for colour in game.table.seats().iter() {
        for (number, piece) in game.table.pieces(colour).iter().enumerate() {
            let at = if piece.place == ludo_rules::Place::YARD {
                geometry.yard_slot(colour, number)
            } else {
                geometry.centre(colour, piece.place)
            } - geometry.middle();
            ui.painter().circle(
                rect.center() + egui::vec2(at.x, at.y) * cell,
                cell * 0.5,
                gui.palette.of(colour),
                (1.0, INK),
            );
        }
    }
}
