//! Mods in one file: showing one before it is installed, and packing one's own.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Sense, Ui},
};
use ludo_rules::{CardRules, ColourSet, RuleSet};
use ludo_store::pack::{self, Likeness, Pack};

use super::chosen::{Chosen, opening_board};
use crate::{
    kit::{
        background_task::BackgroundTask,
        gui::{Footer, Gui, Props, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
        text::{CurrentWords, plain},
        theme::CurrentModArt,
        wake::Waker,
    },
    play::stage::NewBoard,
    say,
    system::{
        notices::Notice,
        storage::{GameFolder, Library},
    },
    table::card::{CARD, CardPose, paint_card},
};

pub fn plugin(app: &mut App) {
    let is_offered = || in_state(AppState::Pack).and_then(resource_exists::<Offered>);
    app.add_message::<Export>().add_systems(Update, (export, preview.run_if(is_offered())).in_set(FrameSet::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_offered()).in_set(Paint::Panels));
}

/// The pack that has been opened.
#[derive(Resource)]
pub struct Offered {
    pack: Arc<Pack>,
    base: RuleSet,
}

impl Offered {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { base: pack.shipped_base(), pack }
    }
}

/// Asks where to put a pack of the library's set with this id.
#[derive(Message)]
pub struct Export(pub String);

fn export(
    mut requests: MessageReader<Export>,
    home: Res<GameFolder>,
    words: Res<CurrentWords>,
    waker: Res<Waker>,
    mut notices: MessageWriter<Notice>,
    mut asking: Local<Option<BackgroundTask<Option<(Pack, rfd::FileHandle)>>>>,
) {
    match requests.read().last().map(|Export(id)| pack::gather(Path::new(id), &home)) {
        Some(Ok(pack)) => {
            notices.write_batch(pack.warnings().iter().cloned().map(Notice::Text));
            let place = rfd::AsyncFileDialog::new().set_file_name(pack.file_name()).save_file();
            *asking = Some(BackgroundTask::start(&waker, async { Some(pack).zip(place.await) }));
        }
        Some(Err(error)) => _ = notices.write(Notice::NotPlayable(error)),
        None => {}
    }
    if let Some(Some((pack, file))) = BackgroundTask::finish(&mut asking) {
        let path = with_pack_ending(file.path());
        notices.write(Notice::Text(match pack::save(&pack, &path) {
            Ok(()) => say!(words, "pack-exported", path = path.display().to_string()),
            Err(error) => error.to_string(),
        }));
    }
}

/// `path` with the ending by which a pack is recognised. The file dialog has not asked about replacing a file of that
/// longer name, so a number is added if there is one.
fn with_pack_ending(path: &Path) -> PathBuf {
    if Pack::is_at(path) {
        return path.to_owned();
    }
    let numbered = (2..).map(|number: u32| path.with_added_extension(number.to_string()));
    let mut names =
        std::iter::once(path.to_owned()).chain(numbered).map(|name| name.with_added_extension(Pack::ENDING));
    names.find(|name| !name.exists()).expect("the names never end")
}

fn preview(
    offered: Res<Offered>,
    screen: Res<State<AppState>>,
    mut mod_art: ResMut<CurrentModArt>,
    mut new_boards: MessageWriter<NewBoard>,
) {
    let pack = &offered.pack;
    if offered.is_changed() || screen.is_changed() {
        mod_art.0 = pack.mod_art().clone();
        new_boards.write_batch(opening_board(&Arc::new(pack.rules().clone()), ColourSet::default()));
    }
}

#[derive(Clone, Copy)]
enum PackButton {
    Cancel,
    Replace,
    Install,
}

fn show(
    gui: Gui,
    offered: Res<Offered>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut screen: ResMut<NextState<AppState>>,
    mut notices: MessageWriter<Notice>,
) {
    let words = &gui.words;
    let pack = &offered.pack;
    let rules = pack.rules().rules();
    let likeness = library.likeness(pack);
    let (main, note) = match &likeness {
        Likeness::None => (say!(words, "pack-install"), String::new()),
        Likeness::Same(_) => (say!(words, "finder-use"), say!(words, "pack-installed")),
        Likeness::Namesake => (say!(words, "pack-keep-both"), say!(words, "pack-namesake")),
        Likeness::Version(folder) => {
            let folder = plain(&folder.file_name().unwrap_or_default().to_string_lossy(), 60);
            (say!(words, "pack-keep-both"), say!(words, "pack-replaces", folder = folder))
        }
    };
    let footer = Footer::new(PackButton::Cancel, say!(words, "cancel"))
        .with_if(matches!(likeness, Likeness::Version(_)), PackButton::Replace, say!(words, "pack-replace"))
        .main(PackButton::Install, main, true);
    let body = |ui: &mut Ui| {
        words.credit(rules).into_iter().for_each(|credit| _ = ui.note(credit));
        ui.label(words.rules_about(rules));
        let base = offered.base.rules();
        ui.bold(say!(words, "variants-based-on", name = words.title_of(base)));
        let changes = [words.changed_options(rules, base), words.changed_cards(rules, base)].concat();
        changes.iter().for_each(|change| _ = ui.label(format!("• {change}")));
        let is_new = |card: &&CardRules| card.copies > 0 && (card.recipe.is_some() || card.picture.is_some());
        cards(&gui, ui, rules.cards.iter().filter(is_new).collect());
        if !matches!(likeness, Likeness::Same(_)) {
            let files: Vec<_> = pack.files().iter().map(|(name, _)| plain(name, 60)).collect();
            ui.note(say!(words, "pack-files", files = files.join(", ")));
        }
    };
    let pinned = |ui: &mut Ui| {
        if !note.is_empty() {
            ui.bold(&note);
        }
    };
    let title = say!(words, "pack-title", name = words.title_of(rules));
    let installed = match (gui.page_with_pinned(&title, &footer, body, pinned), &likeness) {
        (None, _) => return,
        (Some(PackButton::Cancel), _) => return screen.set(AppState::Title),
        (Some(PackButton::Replace), Likeness::Version(folder)) => pack::install_over(pack, folder),
        (Some(PackButton::Replace | PackButton::Install), _) => library.install(pack),
    };
    match installed {
        Ok(path) => {
            library.refresh();
            if let Some(entry) = library.entries().iter().find(|entry| entry.path.as_ref() == Some(&path)) {
                chosen.pick(entry.id.clone(), &mut settings);
            }
            screen.set(AppState::Setup);
        }
        Err(error) => _ = notices.write(Notice::Text(format!("{}: {error}", library.path().display()))),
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
