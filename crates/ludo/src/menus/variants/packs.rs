//! Mods in one file: showing one before it is installed, and packing one's own.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, Ui},
};
use ludo_pack::{Change, Pack};
use ludo_rules::{CardRules, ColourSet};

use super::{Chosen, opening_scene};
use crate::{
    kit::{
        errand::Errand,
        gui::{Footer, Gui, Props, Widgets},
        schedule::{Frame, Paint, Screen},
        settings::Settings,
        text::{Words, plain},
        theme::Outfit,
        wake::Waker,
    },
    play::stage::Scene,
    say,
    system::{
        notices::Notice,
        storage::{Home, Library},
    },
    table::card::{CARD, CardPose, paint_card},
};

pub fn plugin(app: &mut App) {
    let is_offered = || in_state(Screen::Pack).and_then(resource_exists::<Offered>);
    app.add_message::<Export>().add_systems(Update, (export, preview.run_if(is_offered())).in_set(Frame::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_offered()).in_set(Paint::Panels));
}

/// The pack that has been opened.
#[derive(Resource, Deref)]
pub struct Offered(pub Arc<Pack>);

/// Asks where to put a pack of the library's set with this id.
#[derive(Message)]
pub struct Export(pub String);

fn export(
    mut wishes: MessageReader<Export>,
    home: Res<Home>,
    words: Res<Words>,
    waker: Res<Waker>,
    mut notices: MessageWriter<Notice>,
    mut asking: Local<Option<Errand<Option<(Pack, rfd::FileHandle)>>>>,
) {
    match wishes.read().last().map(|Export(id)| Pack::gather(Path::new(id), &home)) {
        Some(Ok(pack)) => {
            notices.write_batch(pack.warnings().iter().cloned().map(Notice::Text));
            let place = rfd::AsyncFileDialog::new().set_file_name(pack.file_name()).save_file();
            *asking = Some(Errand::start(&waker, async { Some(pack).zip(place.await) }));
        }
        Some(Err(error)) => _ = notices.write(Notice::NotPlayable(error)),
        None => {}
    }
    if let Some(Some((pack, file))) = Errand::finish(&mut asking) {
        // Without its ending it would not be known for a pack. The dialog has not asked whether that name may be replaced.
        let numbered = (2..).map(|number: u32| file.path().with_added_extension(number.to_string()));
        let mut names =
            [file.path().to_owned()].into_iter().chain(numbered).map(|it| it.with_added_extension(Pack::ENDING));
        let free = || names.find(|path| !path.exists()).expect("the names never end");
        let path = Some(file.path().to_owned()).filter(|path| Pack::is_at(path)).unwrap_or_else(free);
        notices.write(Notice::Text(match pack.save(&path) {
            Ok(()) => say!(words, "pack-exported", path = path.display().to_string()),
            Err(error) => error.to_string(),
        }));
    }
}

fn preview(
    pack: Res<Offered>,
    screen: Res<State<Screen>>,
    mut outfit: ResMut<Outfit>,
    mut scenes: MessageWriter<Scene>,
) {
    if pack.is_changed() || screen.is_changed() {
        outfit.0 = pack.outfit().clone();
        scenes.write_batch(opening_scene(&Arc::new(pack.rules().clone()), ColourSet::ALL));
    }
}

fn show(
    gui: Gui,
    pack: Res<Offered>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut screen: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
) {
    let (words, rules, changes) = (&gui.words, pack.rules().rules(), pack.changes(library.path()));
    let files = |is_wanted: fn(&Change) -> bool| {
        let names = changes.iter().filter(|(_, change)| is_wanted(change)).map(|(name, _)| plain(name, 60));
        Some(names.collect::<Vec<_>>().join(", ")).filter(|names| !names.is_empty())
    };
    let (added, replaced) =
        (files(|change| *change == Change::Adds), files(|change| matches!(change, Change::Replaces(_))));
    let cancel = Footer::new(false, say!(words, "cancel"));
    let footer = match replaced {
        Some(_) => cancel.with(true, say!(words, "pack-replace")),
        None => cancel.main(true, say!(words, "pack-install"), true),
    };
    let body = |ui: &mut Ui| {
        ui.label(words.rules_about(rules));
        cards(
            &gui,
            ui,
            rules
                .cards
                .iter()
                .filter(|card| card.copies > 0 && (card.recipe.is_some() || card.picture.is_some()))
                .collect(),
        );
        added.iter().for_each(|files| _ = ui.note(say!(words, "pack-files", files = files.as_str())));
        if added.is_none() && replaced.is_none() {
            ui.note(say!(words, "pack-installed"));
        }
    };
    let warning = |ui: &mut Ui| {
        replaced.iter().for_each(|files| _ = ui.warning(say!(words, "pack-replaces", files = plain(files, 200))))
    };
    match gui.page_with_fixture(&say!(words, "pack-title", name = words.title_of(rules)), &footer, body, warning) {
        Some(true) => match pack.install(library.path()) {
            Ok(path) => {
                library.refresh();
                if let Some(entry) = library.entries().iter().find(|entry| entry.path.as_ref() == Some(&path)) {
                    chosen.pick(entry.id.clone(), &mut settings);
                }
                screen.set(Screen::Setup);
            }
            Err(error) => _ = notices.write(Notice::Text(format!("{}: {error}", library.path().display()))),
        },
        Some(false) => screen.set(Screen::Title),
        None => {}
    }
}

fn cards(gui: &Gui, ui: &mut Ui, cards: Vec<&CardRules>) {
    let scale = ui.text_factor().sqrt() * 1.15;
    ui.horizontal_wrapped(|ui| {
        for card in cards {
            let (rect, _) = ui.allocate_exact_size(CARD * scale, Sense::hover());
            paint_card(gui, ui.painter(), Some(card), CardPose::at(rect.center(), scale));
        }
    });
}
