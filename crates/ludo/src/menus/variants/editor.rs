//! Changing a rule set, and saving it under a name.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use ludo_rules::{OptionGroup, Rules};
use ludo_store::RuleEntry;

use super::{
    chosen::Chosen,
    deck::{self, DeckRequest},
    drafts,
    editing::{EditOpener, Editing},
    lab::Measurement,
    options,
    tabs::EditorTab,
    workshop::Workbench,
};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
    },
    play::launch::Launch,
    say,
    system::{
        notices::Notice,
        storage::{GameFolder, Library},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<EditHouseRules>().add_systems(Update, open_chosen.before(FrameSet::Gather));
    app.init_resource::<EditorView>().add_systems(OnEnter(AppState::Editor), enter);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(AppState::Editor)).in_set(Paint::Panels));
}

/// Which of the options are in view.
#[derive(Resource, Default)]
struct EditorView {
    tab: EditorTab,
    query: String,
    /// What has been pressed, and waits for a yes.
    to_confirm: Option<EditorButton>,
}

fn enter(mut editing: ResMut<Editing>, mut view: ResMut<EditorView>, previous: Option<Res<PreviousState<AppState>>>) {
    editing.checked = None;
    if previous.is_none_or(|previous| *previous.get() != AppState::Workshop) {
        *view = default();
    }
}

/// Opens the editor on the chosen rules, from anywhere. It leads on to the set-up.
#[derive(Message)]
pub struct EditHouseRules;

fn open_chosen(
    mut requests: MessageReader<EditHouseRules>,
    library: Res<Library>,
    chosen: Res<Chosen>,
    mut opener: EditOpener,
    mut launches: MessageWriter<Launch>,
    settings: Res<Settings>,
) {
    if requests.read().count() == 0 {
        return;
    }
    let is_chosen = |entry: &&RuleEntry| entry.rules.as_ref() == Ok(chosen.rules());
    // Rules from a file outside the library cannot be edited, so then one is picked from the list.
    let entry = library.get(&settings.rules).filter(is_chosen).or_else(|| library.entries().iter().find(is_chosen));
    let Some(entry) = entry else {
        launches.write(Launch::Leave(AppState::Variants));
        return;
    };
    opener.open(entry, &library, AppState::Setup);
    launches.write(Launch::Leave(AppState::Editor));
}

#[derive(Clone, Copy)]
enum EditorButton {
    Back,
    Reset,
    ThrowAway,
    Save,
}

fn show(
    gui: Gui,
    mut editing: ResMut<Editing>,
    measurement: Res<Measurement>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut screen: ResMut<NextState<AppState>>,
    mut notices: MessageWriter<Notice>,
    mut view: ResMut<EditorView>,
    home: Res<GameFolder>,
    mut commands: Commands,
) {
    let words = &gui.words;
    let base = &editing.base;
    let mut rules = editing.rules().clone();
    let mut deck_request = None;
    let is_changed = rules.options != base.options || deck::differs(&rules, base);
    let can_save = editing.can_be_saved();
    let footer = Footer::new(EditorButton::Back, say!(words, "back"))
        .with_if(is_changed, EditorButton::Reset, say!(words, "editor-reset-all"))
        .with_if(editing.is_draft(), EditorButton::ThrowAway, say!(words, "draft-throw-away"))
        .main(EditorButton::Save, say!(words, "editor-save"), can_save);
    // With large text the charts would leave the options no room, so they scroll with them.
    let is_cramped = gui.layout.left.height() / settings.text_factor() < 500.0;
    let body = |ui: &mut Ui| {
        if editing.is_resumed {
            ui.note(say!(words, "draft-resumed"));
        }
        deck_request = show_options(&gui, ui, &mut view, &mut rules, base, &library);
        if is_cramped {
            measurement.show(&gui, ui);
        }
    };
    let verdict = |ui: &mut Ui| match &editing.checked {
        Some(Err(problems)) => problems.iter().take(3).for_each(|problem| _ = ui.warning(words.problem(problem))),
        _ if is_cramped => {}
        _ => measurement.show(&gui, ui),
    };
    let title = say!(words, "editor-title", base = words.rules_name(&base.name));
    let pressed = gui.page_with_pinned(&title, &footer, body, verdict);
    let pressed = after_confirmation(&gui, pressed, &mut view.to_confirm, &rules);
    if let Some(EditorButton::Reset) = pressed {
        rules.options = base.options.clone();
        rules.cards = base.cards.clone();
    }
    let mut workshop_card = None;
    match deck_request {
        Some(DeckRequest::Edit(id)) => workshop_card = Some(id),
        Some(DeckRequest::Take { set, card }) => {
            let fault = deck::take_card(&mut rules, *card, library.folder_of(&set), &editing.folder, &home).err();
            notices.write_batch(fault.map(Notice::StandIn));
        }
        None => {}
    }
    editing.change(rules);
    match pressed {
        Some(EditorButton::Back) => {
            if editing.is_draft() && !editing.is_resumed {
                notices.write(Notice::Text(say!(words, "draft-kept")));
            }
            screen.set(editing.way_back);
        }
        Some(EditorButton::ThrowAway) => {
            editing.throw_away();
            screen.set(editing.way_back);
        }
        Some(EditorButton::Save) => match editing.save_and_choose(&mut library, &mut chosen, &mut settings) {
            Ok(_) => screen.set(editing.way_back),
            Err(error) => _ = notices.write(Notice::Text(error.to_string())),
        },
        Some(EditorButton::Reset) | None => {}
    }
    if let Some(id) = workshop_card {
        commands.insert_resource(Workbench::new(id));
        screen.set(AppState::Workshop);
    }
}

/// The name, the search box, and the options of the open tab or of the search.
fn show_options(
    gui: &Gui,
    ui: &mut Ui,
    view: &mut EditorView,
    rules: &mut Rules,
    base: &Rules,
    library: &Library,
) -> Option<DeckRequest> {
    let words = &gui.words;
    let EditorView { tab, query, .. } = view;
    ui.horizontal(|ui| {
        let width = ui.available_width() - 8.0;
        ui.field(&mut rules.name, &say!(words, "editor-name"), width * 0.58, Rules::MAX_NAME);
        ui.field(query, &say!(words, "editor-search"), width * 0.42, Rules::MAX_NAME);
    });
    if !query.trim().is_empty() {
        options::show_found(gui, ui, words.find_options(query), rules, base);
        return None;
    }
    ui.choice(tab, EditorTab::all(rules).map(|tab| (tab, tab.label(words, rules, base))));
    ui.add_space(6.0);
    let request = if *tab == EditorTab::Cards { deck::show(gui, ui, rules, base, library) } else { None };
    for (group, options) in tab.sections(rules) {
        // A tab's first group would only repeat its name.
        if let Some(group) = group.filter(|&group| ![OptionGroup::Race, OptionGroup::Events].contains(&group)) {
            ui.heading_rule(&words.option_group(group));
        }
        options::show(gui, ui, &options, rules, base);
    }
    if *tab == EditorTab::Common {
        show_credits(gui, ui, rules);
    }
    request
}

fn show_credits(gui: &Gui, ui: &mut Ui, rules: &mut Rules) {
    let words = &gui.words;
    ui.heading_rule(&say!(words, "editor-credits"));
    let width = ui.available_width();
    ui.field(&mut rules.about, &say!(words, "editor-about"), width, Rules::MAX_TEXT);
    ui.horizontal(|ui| {
        ui.field(&mut rules.author, &say!(words, "editor-author"), (width - 8.0) * 0.65, Rules::MAX_NAME);
        ui.field(&mut rules.mod_version, &say!(words, "editor-version"), (width - 8.0) * 0.35, Rules::MAX_NAME);
    });
}

/// Passes `pressed` on, but holds back a button that would lose work until the player has confirmed it.
fn after_confirmation(
    gui: &Gui,
    pressed: Option<EditorButton>,
    to_confirm: &mut Option<EditorButton>,
    rules: &Rules,
) -> Option<EditorButton> {
    let words = &gui.words;
    let is_sure = match (*to_confirm, pressed) {
        (Some(EditorButton::Reset), _) => {
            let label = say!(words, "editor-reset-all");
            drafts::ask(gui, &label, &say!(words, "editor-reset-all-about"), label.clone())?
        }
        (Some(_), _) => drafts::ask_to_throw_away(gui, &rules.name)?,
        (None, Some(EditorButton::Reset | EditorButton::ThrowAway)) => {
            *to_confirm = pressed;
            return None;
        }
        (None, _) => return pressed,
    };
    let confirmed = to_confirm.take();
    if is_sure { confirmed } else { None }
}
