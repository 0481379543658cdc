//! The pause menu.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::seats::seat_row;
use crate::{
    gui::{Footer, Gui, Tone, Widgets},
    launch::Launch,
    notices::Notice,
    referee::{Request, Sitting},
    say,
    schedule::{Overlay, Paint, Screen},
    settings::{Settings, SpeedOverride},
    storage::{Library, NewerRules},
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
    Restart,
    Leave,
}

/// What has been asked for, but must be confirmed.
#[derive(Resource, Default)]
struct Doubt(Option<Item>);

fn items(sitting: &Sitting, newer: &NewerRules) -> Vec<(Item, &'static str)> {
    let (is_lesson, is_replay, is_over) =
        (sitting.script_left().is_some(), sitting.replay().is_some(), sitting.record().result().is_some());
    let is_game = sitting.is_live() && !is_lesson;
    let items = [
        (true, Item::Open(Overlay::Rules), "read-rules"),
        (true, Item::Open(Overlay::Settings), "menu-settings"),
        (is_over && !is_lesson, Item::Open(Overlay::Result), "pause-result"),
        (is_replay, Item::Open(Overlay::Review), "review"),
        (!is_replay && !is_lesson, Item::Replay, "replay"),
        (is_replay && !is_over, Item::BackToGame, "pause-back-to-game"),
        (is_replay && sitting.result().is_none(), Item::Restart, "replay-play-on"),
        (!is_lesson, Item::Copy, "pause-copy"),
        (is_game && !super::endings::has_human_racer(sitting), Item::Skip, "skip"),
        (is_game, Item::Finish, "pause-finish"),
        (!is_replay && newer.rules().is_some(), Item::Restart, "restart-with-new-rules"),
        (true, Item::Leave, if is_game { "pause-save-and-leave" } else { "pause-leave" }),
    ];
    items.into_iter().filter(|item| item.0).map(|(_, item, id)| (item, id)).collect()
}

fn show(
    gui: Gui,
    (sitting, newer, library): (Res<Sitting>, Res<NewerRules>, Res<Library>),
    (mut settings, mut speed, mut doubt): (ResMut<Settings>, ResMut<SpeedOverride>, ResMut<Doubt>),
    (mut requests, mut launches, mut notices): (MessageWriter<Request>, MessageWriter<Launch>, MessageWriter<Notice>),
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let words = &gui.words;
    let commands = || {
        let entry = library.entries().iter().find(|entry| entry.rules.as_ref() == Ok(&**sitting.rules()));
        sitting.record().engine_commands(sitting.actions_so_far(), entry.map(|entry| entry.id.as_str()))
    };
    let mut pressed = None;
    if let Some(item) = doubt.0 {
        let (title, warning) = if item == Item::Finish {
            ("pause-finish", "pause-finish-about")
        } else {
            ("pause-copy", "pause-copy-warning")
        };
        let footer = Footer::new(false, say!(words, "cancel")).with(true, say!(words, title));
        let answer = gui.dialog(&say!(words, title), 440.0, &footer, |ui| _ = ui.label(say!(words, warning)));
        pressed = answer.and_then(|is_sure| doubt.0.take().filter(|_| is_sure));
    } else {
        let resume =
            gui.dialog(&say!(words, "pause-title"), 560.0, &Footer::only((), say!(words, "pause-resume")), |ui| {
                for colour in
                    sitting.seats().colours().iter().filter(|_| sitting.is_live() && sitting.script_left().is_none())
                {
                    let mut seat = sitting.seats().0[colour].clone();
                    seat_row(&gui, ui, colour, &mut seat, false);
                    requests.write_batch(
                        seat.filter(|seat| Some(seat) != sitting.seats().0[colour].as_ref())
                            .map(|seat| Request::Reseat(colour, seat)),
                    );
                }
                ui.add_space(6.0);
                let mut muted = settings.muted;
                if ui.switch_setting(&say!(words, "setting-mute"), "", &mut muted) {
                    settings.muted = muted;
                }
                let size = egui::vec2((ui.available_width() / 2.0 - 4.0).floor(), ui.row_height() + 4.0);
                ui.horizontal_wrapped(|ui| {
                    for (item, id) in items(&sitting, &newer) {
                        pressed =
                            pressed.or(ui.button_sized(&say!(words, id), Tone::Plain, size).clicked().then_some(item));
                    }
                });
            });
        let needs_thought =
            |item: &mut Item| *item == Item::Finish || (*item == Item::Copy && commands().shows_secrets);
        doubt.0 = pressed.take_if(needs_thought);
        pressed = pressed.or(resume.map(|()| Item::Open(Overlay::None)));
    }

    let Some(item) = pressed else { return };
    let record = || Box::new(sitting.record().clone());
    overlay.set(if let Item::Open(next) = item { next } else { Overlay::None });
    match (item, newer.rules()) {
        (Item::Open(_), _) => {}
        (Item::Replay, _) => _ = requests.write(Request::Replay(record(), 0)),
        (Item::BackToGame, _) => _ = requests.write(Request::Begin(record())),
        (Item::Copy, _) => {
            gui.ctx.copy_text(commands().text);
            notices.write(Notice::Text(say!(words, "notice-copied")));
        }
        (Item::Skip, _) => speed.skipping = true,
        (Item::Finish, _) => _ = requests.write(Request::FinishNow),
        (Item::Restart, Some(rules)) if sitting.replay().is_none() => {
            _ = launches.write(Launch::rematch(&sitting, rules.clone()))
        }
        (Item::Restart, _) => _ = launches.write(Launch::play_on(&sitting)),
        (Item::Leave, _) => _ = launches.write(Launch::Leave(Screen::Title)),
    }
}
