//! The pause menu.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};
use ludo_look::Words;
use ludo_party::{Company, SeatOrder};
use ludo_rules::Colour;
use ludo_table::{Activity, Exposure, Order, SeatState, Seen};

use super::{
    profiles::{ProfileForm, form_for_seat, show_form_for_seat},
    seats::{SeatCardMode, place_cards},
};
use crate::{
    kit::{
        gui::{Footer, Gui, Tone, Widgets},
        schedule::{AppState, FrameSet, Overlay, Paint},
        settings::{Settings, SpeedOverride},
    },
    play::{
        launch::Launch,
        referee::{CurrentBriefing, CurrentCompany, CurrentSeen, HostingRequest, RefereeRequest, Visit},
    },
    say,
    system::{
        notices::Notice,
        storage::{Library, NewerRules, ProfileEditor},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ToConfirm>()
        .add_systems(OnEnter(Overlay::Pause), |mut to_confirm: ResMut<ToConfirm>| to_confirm.0 = None);
    app.init_resource::<Copying>()
        .add_systems(Update, copy.run_if(resource_exists::<CurrentBriefing>).in_set(FrameSet::Show));
    let is_open = in_state(Overlay::Pause).and_then(resource_exists::<CurrentSeen>);
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Paint::Menus));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Open(Overlay),
    Replay,
    BackToGame,
    Copy,
    ShowHand,
    Skip,
    Finish,
    PlayOn,
    Restart,
    GiveUpSeat,
    StandIn(Colour),
    Leave,
}

/// What has been asked for, but must be confirmed.
#[derive(Resource, Default)]
struct ToConfirm(Option<Item>);

fn items(words: &Words, seen: &Seen, company: &Company, newer: &NewerRules, is_trial: bool) -> Vec<(Item, String)> {
    let is_lesson = seen.is_lesson();
    let is_replay = seen.is_replay();
    let is_looked_through = matches!(seen.activity, Activity::Replay { .. });
    let is_over = seen.has_ended();
    let is_game = seen.is_live && !is_lesson;
    let is_host = seen.screen == ludo_table::Screen::Table;
    let phones = if seen.guests.is_empty() { say!(words, "phones-title") } else { say!(words, "phones-seats") };
    // The prompt offers stand-ins too, but only a mouse can reach them there.
    let stand_ins = company.may_stand_in.iter().map(|seat| {
        let label = say!(words, "seat-call-stand-in", name = words.name(&seen.seats, seat));
        (is_host || seen.me().is_some(), Item::StandIn(seat), label)
    });
    let items = [
        (super::phones::can_host(seen), Item::Open(Overlay::Phones), phones),
        (true, Item::Open(Overlay::Rules), say!(words, "read-rules")),
        (true, Item::Open(Overlay::Settings), say!(words, "menu-settings")),
        (seen.result.is_some() && !is_lesson, Item::Open(Overlay::Result), say!(words, "pause-result")),
        (is_replay, Item::Open(Overlay::Review), say!(words, "review")),
        (!is_replay && !is_lesson, Item::Replay, say!(words, "replay")),
        (is_replay && !is_over, Item::BackToGame, say!(words, "pause-back-to-game")),
        (is_looked_through && seen.result.is_none(), Item::PlayOn, say!(words, "replay-play-on")),
        (seen.may_lay_open().is_some(), Item::ShowHand, say!(words, "pause-show-hand")),
        (!is_lesson, Item::Copy, say!(words, "pause-copy")),
        (is_game && !seen.has_human_player(), Item::Skip, say!(words, "skip")),
        (is_game, Item::Finish, say!(words, "pause-finish")),
        (
            !is_replay && seen.occasion.is_none() && newer.rules().is_some(),
            Item::Restart,
            say!(words, "restart-with-new-rules"),
        ),
        (!is_host && seen.me().is_some(), Item::GiveUpSeat, say!(words, "seat-give-up")),
        (is_trial, Item::Leave, say!(words, "workshop-return")),
        (
            !is_trial,
            Item::Leave,
            if is_game && is_host { say!(words, "pause-save-and-leave") } else { say!(words, "pause-leave") },
        ),
    ];
    let is_for_guests = |item| {
        matches!(
            item,
            Item::Open(Overlay::Rules | Overlay::Settings | Overlay::Result)
                | Item::Leave
                | Item::GiveUpSeat
                | Item::StandIn(_)
        )
    };
    let mut offered = Vec::new();
    for (applies, item, label) in stand_ins.chain(items) {
        if applies && (is_host || is_for_guests(item)) {
            offered.push((item, label));
        }
    }
    offered
}

/// The others at the table, be it hosted here or elsewhere.
#[derive(SystemParam)]
struct OtherPlayers<'w> {
    company: Res<'w, CurrentCompany>,
    visit: Option<Res<'w, Visit>>,
    hosting_requests: MessageWriter<'w, HostingRequest>,
}

fn show(
    gui: Gui,
    seen: Res<CurrentSeen>,
    newer: Res<NewerRules>,
    bench: Option<Res<super::variants::Workbench>>,
    mut settings: ResMut<Settings>,
    mut speed: ResMut<SpeedOverride>,
    mut to_confirm: ResMut<ToConfirm>,
    mut copying: ResMut<Copying>,
    mut requests: MessageWriter<RefereeRequest>,
    mut launches: MessageWriter<Launch>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut profile_editor: ProfileEditor,
    mut guests: OtherPlayers,
    mut naming: Local<Option<ProfileForm>>,
) {
    let pressed = if let Some(item) = to_confirm.0 {
        let answer = if item == Item::Finish { confirm_finish(&gui, &seen) } else { confirm_giving_up(&gui) };
        let Some(is_sure) = answer else { return };
        to_confirm.0 = None;
        is_sure.then_some(item)
    } else {
        let mut seats = (*seen.seats).clone();
        let items = items(&gui.words, &seen, &guests.company, &newer, bench.is_some_and(|bench| bench.is_on_trial));
        let mut named = None;
        let mode = SeatCardMode::InPlay { stand_ins: guests.company.those(SeatState::StandIn) };
        let cards =
            |ui: &mut egui::Ui| named = place_cards(&gui, ui, &profile_editor.people, &seen.rules, &mut seats, mode);
        // Two dialogs at once would leave it open which of them Esc is for.
        let mut pressed = if naming.is_none() { menu(&gui, &seen, &items, &mut settings, cards) } else { None };
        if let Some(colour) = named {
            *naming = Some(form_for_seat(&profile_editor.people, &seats, colour));
        }
        show_form_for_seat(&mut naming, &gui, &mut profile_editor, &mut seats);
        for (colour, seat) in seats.0.iter().filter(|&(colour, seat)| *seat != seen.seats.0[colour]) {
            if let Some(seat) = seat {
                requests.write(RefereeRequest::Order(Order::Reseat(colour, seat.clone())));
            }
        }
        to_confirm.0 = pressed.take_if(|item| matches!(item, Item::Finish | Item::GiveUpSeat));
        pressed
    };

    let Some(item) = pressed else { return };
    overlay.set(if let Item::Open(next) = item { next } else { Overlay::None });
    match item {
        Item::Open(_) => {}
        Item::Replay => _ = requests.write(RefereeRequest::Order(Order::Replay(0))),
        Item::BackToGame => _ = requests.write(RefereeRequest::Order(Order::Resume)),
        Item::Copy => {
            copying.0 = true;
            requests.write(RefereeRequest::Order(Order::Expose(Exposure::Past)));
        }
        Item::ShowHand => {
            if let Some(seat) = seen.may_lay_open() {
                requests.write(RefereeRequest::Order(Order::Expose(Exposure::Hand(seat))));
            }
        }
        Item::Skip => speed.skipping = true,
        Item::Finish => _ = requests.write(RefereeRequest::Order(Order::FinishNow)),
        Item::PlayOn => _ = launches.write(Launch::PlayOn),
        Item::Restart => {
            if let Some(rules) = newer.rules() {
                launches.write(Launch::rematch(&seen, rules.clone()));
            }
        }
        Item::GiveUpSeat => {
            if let Some(visit) = &guests.visit {
                visit.client.leave();
            }
        }
        Item::StandIn(seat) => match &guests.visit {
            Some(visit) => visit.client.call_stand_in(seat),
            None => _ = guests.hosting_requests.write(HostingRequest::Order(SeatOrder::StandIn(seat))),
        },
        Item::Leave => _ = launches.write(Launch::Leave(AppState::Title)),
    }
}

/// The seats, the mute switch and the items. Tells which item was pressed.
fn menu(
    gui: &Gui,
    seen: &Seen,
    items: &[(Item, String)],
    settings: &mut ResMut<Settings>,
    mut seats: impl FnMut(&mut egui::Ui),
) -> Option<Item> {
    let words = &gui.words;
    let mut pressed = None;
    // The way out stays in view, however large the text.
    let (leaves, items): (Vec<_>, Vec<_>) = items.iter().partition(|(item, _)| *item == Item::Leave);
    let footer = Footer::only(Item::Open(Overlay::None), say!(words, "pause-resume"));
    let footer = leaves.into_iter().fold(footer, |footer, (item, label)| footer.with(*item, label.clone()));
    let resume = gui.dialog(&say!(words, "pause-title"), 600.0, &footer, |ui| {
        if seen.is_live && super::phones::can_host(seen) {
            seats(ui);
        }
        let mut muted = settings.muted;
        if ui.switch_setting(&say!(words, "setting-mute"), "", &mut muted) {
            settings.muted = muted;
        }
        let size = egui::vec2((ui.available_width() / 2.0 - 4.0).floor(), ui.row_height() + 4.0);
        ui.horizontal_wrapped(|ui| {
            for (item, label) in &items {
                if ui.button_sized(label, Tone::Plain, size).clicked() {
                    pressed.get_or_insert(*item);
                }
            }
        });
    });
    pressed.or(resume)
}

fn confirm_giving_up(gui: &Gui) -> Option<bool> {
    let words = &gui.words;
    let title = say!(words, "seat-give-up");
    let footer = Footer::new(false, say!(words, "cancel")).with(true, title.clone());
    gui.dialog(&title, 440.0, &footer, |ui| _ = ui.label(say!(words, "seat-give-up-about")))
}

fn confirm_finish(gui: &Gui, seen: &Seen) -> Option<bool> {
    let words = &gui.words;
    let title = say!(gui.words, "pause-finish");
    let footer = Footer::new(false, say!(words, "cancel")).with(true, title.clone());
    let has_creature = seen.seats.0.0.iter().flatten().any(|seat| seat.creature().is_some());
    gui.dialog(&title, 440.0, &footer, |ui| {
        ui.label(say!(words, "pause-finish-about"));
        if has_creature {
            ui.note(say!(words, "pause-finish-no-trophy"));
        }
    })
}

/// The game is to be copied as the engine's commands, once any warning about its secrets is answered.
#[derive(Resource, Default)]
struct Copying(bool);

fn copy(
    gui: Gui,
    seen: Res<CurrentSeen>,
    briefing: Res<CurrentBriefing>,
    library: Res<Library>,
    mut copying: ResMut<Copying>,
    mut notices: MessageWriter<Notice>,
) {
    if seen.warning.is_some() || !std::mem::take(&mut copying.0) {
        return;
    }
    let entry = library.entries().iter().find(|entry| entry.is_source_of(&seen.rules));
    if let Some(commands) = briefing.engine_commands(seen.moment, entry.map(|entry| entry.id.as_str())) {
        gui.ctx.copy_text(commands.text);
        notices.write(Notice::Text(say!(gui.words, "notice-copied")));
    }
}
