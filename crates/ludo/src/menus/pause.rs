//! The pause menu.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::seats::seat_row;
use crate::{
    kit::{
        gui::{Footer, Gui, Tone, Widgets},
        schedule::{Overlay, Paint, Screen},
        settings::{Settings, SpeedOverride},
        text::Words,
    },
    play::{
        launch::Launch,
        referee::{Request, Sitting},
    },
    say,
    system::{
        notices::Notice,
        storage::{Library, NewerRules},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Doubt>().add_systems(OnEnter(Overlay::Pause), |mut doubt: ResMut<Doubt>| doubt.0 = None);
    let is_open = in_state(Overlay::Pause).and_then(resource_exists::<Sitting>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Paint::Menus));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Open(Overlay),
    Replay,
    BackToGame,
    Copy,
    Skip,
    Finish,
    PlayOn,
    Restart,
    Leave,
}

/// What has been asked for, but must be confirmed.
#[derive(Resource, Default)]
struct Doubt(Option<Item>);

fn items(words: &Words, sitting: &Sitting, newer: &NewerRules) -> Vec<(Item, String)> {
    let (is_lesson, is_replay, is_over) =
        (sitting.is_lesson(), sitting.replay().is_some(), sitting.record().result().is_some());
    let is_game = sitting.is_live() && !is_lesson;
    let items = [
        (true, Item::Open(Overlay::Rules), say!(words, "read-rules")),
        (true, Item::Open(Overlay::Settings), say!(words, "menu-settings")),
        (is_over && !is_lesson, Item::Open(Overlay::Result), say!(words, "pause-result")),
        (is_replay, Item::Open(Overlay::Review), say!(words, "review")),
        (!is_replay && !is_lesson, Item::Replay, say!(words, "replay")),
        (is_replay && !is_over, Item::BackToGame, say!(words, "pause-back-to-game")),
        (is_replay && sitting.result().is_none(), Item::PlayOn, say!(words, "replay-play-on")),
        (!is_lesson, Item::Copy, say!(words, "pause-copy")),
        (is_game && !super::endings::has_human_racer(sitting), Item::Skip, say!(words, "skip")),
        (is_game, Item::Finish, say!(words, "pause-finish")),
        (!is_replay && newer.rules().is_some(), Item::Restart, say!(words, "restart-with-new-rules")),
        (true, Item::Leave, if is_game { say!(words, "pause-save-and-leave") } else { say!(words, "pause-leave") }),
    ];
    items.into_iter().filter(|item| item.0).map(|(_, item, label)| (item, label)).collect()
}

fn show(
    gui: Gui,
    (sitting, newer, library): (Res<Sitting>, Res<NewerRules>, Res<Library>),
    (mut settings, mut speed, mut doubt): (ResMut<Settings>, ResMut<SpeedOverride>, ResMut<Doubt>),
    (mut requests, mut launches, mut notices): (MessageWriter<Request>, MessageWriter<Launch>, MessageWriter<Notice>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    // Stepping through a seat's players changes whose cards the table shows, so it is covered.
    if sitting.rules().has_cards() && sitting.is_live() {
        gui.painter().rect_filled(gui.layout.screen, 0, gui.palette.backdrop[1]);
    }
    let commands = || {
        let entry = library.entries().iter().find(|entry| entry.rules.as_ref() == Ok(&**sitting.rules()));
        sitting.record().engine_commands(sitting.actions_so_far(), entry.map(|entry| entry.id.as_str()))
    };
    let pressed = if let Some(item) = doubt.0 {
        confirm(&gui, item).and_then(|is_sure| doubt.0.take().filter(|_| is_sure))
    } else {
        let mut pressed = menu(&gui, &sitting, &newer, &mut settings, &mut requests);
        doubt.0 = pressed.take_if(|item| *item == Item::Finish || (*item == Item::Copy && commands().shows_secrets));
        pressed
    };

    let Some(item) = pressed else { return };
    let record = || Box::new(sitting.record().clone());
    overlay.set(if let Item::Open(next) = item { next } else { Overlay::None });
    match item {
        Item::Open(_) => {}
        Item::Replay => _ = requests.write(Request::Replay(record(), 0)),
        Item::BackToGame => _ = requests.write(Request::Begin(record())),
        Item::Copy => {
            gui.ctx.copy_text(commands().text);
            notices.write(Notice::Text(say!(gui.words, "notice-copied")));
        }
        Item::Skip => speed.skipping = true,
        Item::Finish => _ = requests.write(Request::FinishNow),
        Item::PlayOn => _ = launches.write(Launch::play_on(&sitting)),
        Item::Restart => _ = launches.write_batch(newer.rules().map(|rules| Launch::rematch(&sitting, rules.clone()))),
        Item::Leave => _ = launches.write(Launch::Leave(Screen::Title)),
    }
}

/// The seats, the mute switch and the items. Tells which item was pressed.
fn menu(
    gui: &Gui,
    sitting: &Sitting,
    newer: &NewerRules,
    settings: &mut ResMut<Settings>,
    requests: &mut MessageWriter<Request>,
) -> Option<Item> {
    let (words, mut pressed) = (&gui.words, None);
    let footer = Footer::only(Item::Open(Overlay::None), say!(words, "pause-resume"));
    let resume = gui.dialog(&say!(words, "pause-title"), 560.0, &footer, |ui| {
        for (colour, before) in sitting.seats().0.iter().filter(|_| sitting.is_live() && !sitting.is_lesson()) {
            let mut seat = before.clone();
            if seat.is_some() {
                seat_row(gui, ui, colour, &mut seat, false);
            }
            if seat != *before {
                requests.write_batch(seat.map(|seat| Request::Reseat(colour, seat)));
            }
        }
        ui.add_space(6.0);
        let mut muted = settings.muted;
        if ui.switch_setting(&say!(words, "setting-mute"), "", &mut muted) {
            settings.muted = muted;
        }
        let size = egui::vec2((ui.available_width() / 2.0 - 4.0).floor(), ui.row_height() + 4.0);
        ui.horizontal_wrapped(|ui| {
            for (item, label) in items(words, sitting, newer) {
                pressed = pressed.or(ui.button_sized(&label, Tone::Plain, size).clicked().then_some(item));
            }
        });
    });
    pressed.or(resume)
}

fn confirm(gui: &Gui, item: Item) -> Option<bool> {
    let words = &gui.words;
    let (title, warning) = if item == Item::Finish {
        (say!(words, "pause-finish"), say!(words, "pause-finish-about"))
    } else {
        (say!(words, "pause-copy"), say!(words, "pause-copy-warning"))
    };
    let footer = Footer::new(false, say!(words, "cancel")).with(true, title.clone());
    gui.dialog(&title, 440.0, &footer, |ui| _ = ui.label(&warning))
}
