//! The list of rule sets.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Sense, Ui},
};
use ludo_ai::ModTraining;
use ludo_rules::RuleSet;
use ludo_store::{RuleEntry, TrainedFile};

use super::{chosen::Chosen, drafts, drafts::DraftAction, editing::EditOpener, packs::Export, training::TrainingRun};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Tone, Widgets, rule_report},
        schedule::{AppState, Overlay, Paint},
        settings::Settings,
        text::plain,
        theme::PANEL_RADIUS,
        wake::Waker,
    },
    menus::{lengths::Lengths, pictures},
    say,
    system::{notices::Notice, storage::Library},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Variants)).in_set(Paint::Panels));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RuleSetAction {
    Choose,
    Edit,
    Duplicate,
    Read,
    Share,
    Train,
    Delete,
}

#[derive(Clone, Copy)]
enum ListButton {
    Done,
    Folder,
}

fn show(
    gui: Gui,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut opener: EditOpener,
    shown: Res<State<AppState>>,
    mut screen: ResMut<NextState<AppState>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut notices: MessageWriter<Notice>,
    mut exports: MessageWriter<Export>,
    waker: Res<Waker>,
    mut commands: Commands,
    mut lengths: Lengths,
    mut to_delete: Local<Option<String>>,
    mut draft_to_delete: Local<Option<u64>>,
) {
    let words = &gui.words;
    let mut notify = |error: &dyn std::fmt::Display| _ = notices.write(Notice::Text(error.to_string()));
    let mut action = None;
    let mut draft_action = None;
    let footer = Footer::only(ListButton::Done, say!(words, "variants-done"))
        .with(ListButton::Folder, say!(words, "variants-folder"));
    let pressed = gui.page(&say!(words, "variants-title"), &footer, |ui| {
        let finder = ui.wide_action(&say!(words, "finder-title"), Tone::Coloured(gui.print().accent));
        if finder.clicked() {
            screen.set(AppState::Finder);
        }
        draft_action = drafts::show(&gui, ui, &opener.drafts);
        for entry in library.entries() {
            let is_chosen = !chosen.is_from_file() && entry.id == settings.rules;
            let row = ui.push_id((&entry.id, &entry.path), |ui| {
                let minutes =
                    |rules: &RuleSet| lengths.minutes(rules, rules.options().pieces, settings.seats.colours());
                row(&gui, ui, &library, entry, is_chosen, minutes)
            });
            action = action.take().or(row.inner.map(|action| (action, entry.clone())));
        }
        // The list opens at its drafts. This comes last, to overrule the chosen row's scrolling to itself.
        if shown.is_changed() && opener.drafts.iter().len() > 0 {
            finder.scroll_to_me(Some(egui::Align::TOP));
        }
    });
    match pressed {
        Some(ListButton::Done) => screen.set(AppState::Setup),
        Some(ListButton::Folder) => {
            let opened = std::fs::create_dir_all(library.path()).and_then(|()| open::that_detached(library.path()));
            opened.unwrap_or_else(|_| {
                notify(&say!(words, "variants-folder-is", path = library.path().display().to_string()))
            });
        }
        None => {}
    }
    match draft_action {
        Some(DraftAction::GoOn(draft)) => {
            opener.resume(*draft, &library, AppState::Variants);
            screen.set(AppState::Editor);
        }
        Some(DraftAction::ThrowAway(id)) => *draft_to_delete = Some(id),
        None => {}
    }
    if let Some(draft) = draft_to_delete.and_then(|id| opener.drafts.get(id))
        && let Some(is_sure) = drafts::ask_to_throw_away(&gui, &draft.rules.name)
        && let Some(id) = draft_to_delete.take()
        && is_sure
    {
        opener.drafts.remove(id);
    }
    match action {
        Some((RuleSetAction::Choose, entry)) => chosen.pick(entry.id, &mut settings),
        Some((RuleSetAction::Edit, entry)) => {
            opener.open(&entry, &library, AppState::Variants);
            screen.set(AppState::Editor);
        }
        Some((RuleSetAction::Duplicate, entry)) => match library
            .duplicate(&entry.id, &say!(words, "variants-copy-name", name = words.rules_name(&entry.name)))
        {
            Ok(id) => chosen.pick(id, &mut settings),
            Err(error) => notify(&error),
        },
        Some((RuleSetAction::Share, entry)) => _ = exports.write(Export(entry.id)),
        Some((RuleSetAction::Train, RuleEntry { rules, path, .. })) => {
            if let Some((rules, file)) = rules.ok().zip(path.as_deref().and_then(TrainedFile::of)) {
                commands.insert_resource(TrainingRun::begin(rules, file, &waker));
            }
        }
        Some((RuleSetAction::Read, _)) => overlay.set(Overlay::Rules),
        Some((RuleSetAction::Delete, entry)) => *to_delete = Some(entry.id),
        None => {}
    }
    if let Some(is_sure) = to_delete.as_deref().and_then(|id| ask_to_delete(&gui, &library, id))
        && let Some(id) = to_delete.take()
        && is_sure
    {
        match library.delete(&id) {
            Ok(()) if settings.rules == id => settings.rules = Settings::default().rules,
            Ok(()) => {}
            Err(error) => notify(&error),
        }
    }
}

fn ask_to_delete(gui: &Gui, library: &Library, id: &str) -> Option<bool> {
    let words = &gui.words;
    let Some(entry) = library.get(id) else { return Some(false) };
    let dependents: Vec<_> = library.dependents(id).iter().map(|entry| words.rules_name(&entry.name)).collect();
    let footer = Footer::new(false, say!(words, "cancel")).with(true, say!(words, "delete-for-good"));
    gui.dialog(&say!(words, "variants-delete-title", name = words.rules_name(&entry.name)), 460.0, &footer, |ui| {
        entry.path.iter().for_each(|path| _ = ui.note(path.display().to_string()));
        if !dependents.is_empty() {
            ui.warning(say!(
                words,
                "variants-dependents",
                count = dependents.len(),
                names = words.list(dependents.clone())
            ));
        }
    })
}

/// How a file of the player's differs from its base.
fn differences(gui: &Gui, library: &Library, entry: &RuleEntry, rules: &RuleSet) -> Option<String> {
    /// More would bury the next set in the list.
    const MOST: usize = 6;
    let words = &gui.words;
    entry.path.as_ref()?;
    let base = library.get(entry.base.as_deref().unwrap_or("classic"))?.rules.as_ref().ok()?.rules();
    let mut parts = vec![say!(words, "variants-based-on", name = words.title_of(base))];
    parts.extend(words.changed_options(rules.rules(), base));
    parts.extend(words.changed_cards(rules.rules(), base));
    if parts.len() > MOST + 1 {
        parts.splice(MOST.., ["…".into()]);
    }
    Some(parts.join(" · "))
}

fn heading(
    gui: &Gui,
    ui: &mut Ui,
    library: &Library,
    entry: &RuleEntry,
    rules: &RuleSet,
    minutes: impl FnOnce(&RuleSet) -> Option<u32>,
) {
    ui.horizontal_top(|ui| {
        let (cover, _) = ui.allocate_exact_size(egui::vec2(72.0, 60.0), Sense::hover());
        // A folder may hold thousands of sets, so only the covers in view are drawn.
        let is_in_view = ui.is_rect_visible(cover);
        if is_in_view {
            ui.paint_still_life(&pictures::cover(rules), cover);
        }
        ui.add_space(4.0);
        ui.vertical(|ui| {
            ui.bold(gui.words.title_of(rules.rules()));
            if !entry.about.is_empty() {
                ui.note(gui.words.rules_about(rules.rules()));
            }
            differences(gui, library, entry, rules).into_iter().for_each(|text| _ = ui.note(text));
            // The line is there before the figure is, so that the list does not jump.
            let minutes = if is_in_view { minutes(rules) } else { None };
            let length = minutes.map_or("…".into(), |minutes| say!(gui.words, "variants-length", minutes = minutes));
            ui.note([length].into_iter().chain(gui.words.credit(rules.rules())).collect::<Vec<_>>().join(" · "));
            // Two mods may have one name.
            if let Some((folder, _)) = entry.id.split_once('/') {
                ui.note(say!(gui.words, "variants-installed-in", folder = plain(folder, 60)));
            }
        });
    });
}

fn row(
    gui: &Gui,
    ui: &mut Ui,
    library: &Library,
    entry: &RuleEntry,
    is_chosen: bool,
    minutes: impl FnOnce(&RuleSet) -> Option<u32>,
) -> Option<RuleSetAction> {
    let words = &gui.words;
    let palette = gui.print();
    let is_chosen = is_chosen && entry.rules.is_ok();
    let frame = egui::Frame::new()
        .fill(palette.sunken)
        .corner_radius(PANEL_RADIUS)
        .inner_margin(egui::Margin::symmetric(12, 8));
    let mut action = None;
    let sense = if entry.rules.is_ok() { Sense::click() } else { Sense::hover() };
    let row = ui.scope_builder(egui::UiBuilder::new().sense(sense), |ui| {
        frame.stroke((2.0, if is_chosen { palette.accent } else { palette.sunken })).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 1.0);
            match &entry.rules {
                Ok(rules) => heading(gui, ui, library, entry, rules, minutes),
                Err(error) => {
                    ui.bold(words.rules_name(&entry.name));
                    ui.warning(say!(words, "variants-broken"));
                    rule_report(ui, error);
                }
            }
            action = row_buttons(gui, ui, entry, is_chosen);
        });
    });
    // Scroll to a newly chosen set, since one that has just been saved or copied lies at the end of the list.
    let was_chosen = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), is_chosen));
    if is_chosen && !was_chosen {
        row.response.scroll_to_me(None);
    }
    let response = ui.control(row.response.rect, row.response, &format!("set {}", entry.id), PANEL_RADIUS);
    action.or(response.clicked().then_some(RuleSetAction::Choose))
}

/// The buttons under the chosen set. A broken file cannot be chosen, so it always has its "Delete".
fn row_buttons(gui: &Gui, ui: &mut Ui, entry: &RuleEntry, is_chosen: bool) -> Option<RuleSetAction> {
    let words = &gui.words;
    let is_file = entry.path.is_some();
    let mut buttons = Vec::new();
    if is_chosen {
        buttons.push((RuleSetAction::Edit, say!(words, "variants-edit")));
        buttons.push((RuleSetAction::Read, say!(words, "read-rules")));
        buttons.push((RuleSetAction::Duplicate, say!(words, "variants-duplicate")));
    }
    if is_file && is_chosen {
        buttons.push((RuleSetAction::Share, say!(words, "pack-export")));
        let can_train = entry.rules.as_ref().is_ok_and(ModTraining::can_help);
        buttons.extend(can_train.then(|| (RuleSetAction::Train, say!(words, "training-title"))));
    }
    if is_file && (is_chosen || entry.rules.is_err()) {
        buttons.push((RuleSetAction::Delete, say!(words, "delete")));
    }
    if buttons.is_empty() {
        return None;
    }

    let mut pressed = None;
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        for (action, label) in buttons {
            if ui.action(&label, Tone::Plain).clicked() {
                pressed.get_or_insert(action);
            }
        }
    });
    pressed
}
