//! Changing a rule set, and saving it under a name.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use ludo_rules::{ColourSet, Options, Problems, RuleSet, Rules};
use ludo_store::RuleEntry;

use super::{
    Chosen, deck,
    lab::Measurement,
    opening_scene, options,
    tabs::{self, Tab},
    workshop::Bench,
};
use crate::{
    kit::{
        gui::{Footer, Gui, Widgets},
        schedule::{Frame, Paint, Screen},
        settings::Settings,
        text::Words,
    },
    play::{launch::Launch, stage::Scene},
    say,
    system::{notices::Notice, storage::Library},
};

pub fn plugin(app: &mut App) {
    app.add_message::<EditHouseRules>().add_systems(Update, open_chosen.before(Frame::Gather));
    app.init_resource::<Draft>().init_resource::<Browsing>().add_systems(OnEnter(Screen::Editor), enter);
    app.add_systems(
        EguiPrimaryContextPass,
        (check.run_if(is_drafting), show.run_if(in_state(Screen::Editor))).chain().in_set(Paint::Panels),
    );
}

/// The rules being edited. They are kept when the editor is left, so that Back loses nothing.
#[derive(Resource, Default)]
pub struct Draft {
    /// The set that they began as.
    source: Option<RuleEntry>,
    /// Where leaving the editor leads.
    pub way_back: Screen,
    /// What changes are marked against.
    base: Rules,
    pub(super) rules: Rules,
    /// None until the latest change has been checked.
    pub(super) checked: Option<Result<Arc<RuleSet>, Problems>>,
}

impl Draft {
    pub(super) fn change(&mut self, rules: Rules) {
        if rules != self.rules {
            (self.rules, self.checked) = (rules, None);
        }
    }

    /// Begins with other options than the set's own.
    pub fn set_options(&mut self, options: Options) {
        self.rules.options = options;
    }

    pub fn open(&mut self, entry: &RuleEntry, library: &Library, words: &Words) {
        let (Ok(set), false) = (&entry.rules, self.source.as_ref() == Some(entry)) else { return };
        let base = library
            .base_for_editing(&entry.id)
            .and_then(|base| base.rules.as_ref().ok())
            .unwrap_or(set)
            .rules()
            .clone();
        let mut rules = set.rules().clone();
        if !entry.is_menu_file {
            (rules.name, rules.about) =
                (say!(words, "editor-new-name", name = words.rules_name(&entry.name)), String::new());
        }
        *self = Self { source: Some(entry.clone()), base, rules, checked: None, way_back: self.way_back };
    }
}

/// Which of the options are in view.
#[derive(Resource, Default)]
struct Browsing {
    tab: Tab,
    query: String,
}

/// A run condition.
pub(super) fn is_drafting(screen: Res<State<Screen>>) -> bool {
    matches!(screen.get(), Screen::Editor | Screen::Workshop)
}

fn enter(mut draft: ResMut<Draft>, mut browsing: ResMut<Browsing>, previous: Option<Res<PreviousState<Screen>>>) {
    draft.checked = None;
    if previous.is_none_or(|previous| *previous.get() != Screen::Workshop) {
        *browsing = default();
    }
}

/// Opens the editor on the chosen rules, from anywhere. It leads on to the set-up.
#[derive(Message)]
pub struct EditHouseRules;

fn open_chosen(
    mut wishes: MessageReader<EditHouseRules>,
    library: Res<Library>,
    chosen: Res<Chosen>,
    words: Res<Words>,
    mut draft: ResMut<Draft>,
    mut launches: MessageWriter<Launch>,
    settings: Res<Settings>,
) {
    if wishes.read().count() == 0 {
        return;
    }
    let is_chosen = |entry: &&RuleEntry| entry.rules.as_ref() == Ok(chosen.rules());
    // Rules from a file outside the library cannot be edited, so then one is picked from the list.
    let entry = library.get(&settings.rules).filter(is_chosen).or_else(|| library.entries().iter().find(is_chosen));
    let Some(entry) = entry else {
        launches.write(Launch::Leave(Screen::Variants));
        return;
    };
    draft.open(entry, &library, &words);
    draft.way_back = Screen::Setup;
    launches.write(Launch::Leave(Screen::Editor));
}

fn check(mut draft: ResMut<Draft>, mut measurement: ResMut<Measurement>, mut scenes: MessageWriter<Scene>) {
    if draft.checked.is_none() {
        let checked = RuleSet::new(draft.rules.clone()).map(Arc::new);
        if let Some(scene) = checked.as_ref().ok().and_then(|rules| opening_scene(rules, ColourSet::ALL)) {
            scenes.write(scene);
        }
        measurement.measure(checked.as_deref().ok());
        draft.checked = Some(checked);
    }
}

#[derive(Clone, Copy)]
enum Pressed {
    Back,
    Reset,
    Save,
}

fn show(
    gui: Gui,
    mut draft: ResMut<Draft>,
    measurement: Res<Measurement>,
    mut library: ResMut<Library>,
    mut settings: ResMut<Settings>,
    mut chosen: ResMut<Chosen>,
    mut screen: ResMut<NextState<Screen>>,
    mut notices: MessageWriter<Notice>,
    mut browsing: ResMut<Browsing>,
    mut commands: Commands,
) {
    let (words, base) = (&gui.words, &draft.base);
    let (mut rules, mut on_bench) = (draft.rules.clone(), None);
    let is_changed = rules.options != base.options || deck::differs(&rules, base);
    let can_save = matches!(draft.checked, Some(Ok(_))) && !rules.name.trim().is_empty();
    let footer = Footer::new(Pressed::Back, say!(words, "back"))
        .with_if(is_changed, Pressed::Reset, say!(words, "editor-reset-all"))
        .main(Pressed::Save, say!(words, "editor-save"), can_save);
    // With large text the charts would leave the options no room, so they scroll with them.
    let is_cramped = gui.layout.left.height() / settings.text_factor() < 500.0;
    let body = |ui: &mut Ui| {
        let Browsing { tab, query } = &mut *browsing;
        ui.horizontal(|ui| {
            let width = ui.available_width() - 8.0;
            ui.field(&mut rules.name, &say!(words, "editor-name"), width * 0.58, Rules::MAX_NAME);
            ui.field(query, &say!(words, "editor-search"), width * 0.42, Rules::MAX_NAME);
        });
        if query.trim().is_empty() {
            ui.choice(tab, Tab::all(&rules).map(|tab| (tab, tab.label(words, &rules, base))));
            ui.add_space(6.0);
            match tab {
                Tab::Deck => on_bench = deck::show(&gui, ui, &mut rules, base),
                _ => options::show(&gui, ui, &tab.options(&rules), &mut rules, base),
            }
        } else {
            options::show_found(&gui, ui, tabs::search(words, query), &mut rules, base);
        }
        if is_cramped {
            measurement.show(&gui, ui);
        }
    };
    let verdict = |ui: &mut Ui| match &draft.checked {
        Some(Err(problems)) => problems.iter().take(3).for_each(|problem| _ = ui.warning(words.problem(problem))),
        _ if is_cramped => {}
        _ => measurement.show(&gui, ui),
    };
    let title = say!(words, "editor-title", base = words.rules_name(&base.name));
    match gui.page_with_fixture(&title, &footer, body, verdict) {
        Some(Pressed::Back) => screen.set(draft.way_back),
        Some(Pressed::Reset) => (rules.options, rules.cards) = (base.options.clone(), base.cards.clone()),
        Some(Pressed::Save) => match library.save(draft.source.as_ref().map_or("", |source| &source.id), &rules) {
            Ok(id) => {
                chosen.pick(id, &mut settings);
                draft.source = None;
                screen.set(draft.way_back);
            }
            Err(error) => _ = notices.write(Notice::Text(error.to_string())),
        },
        None => {}
    }
    draft.change(rules);
    if let Some(id) = on_bench {
        commands.insert_resource(Bench::new(id));
        screen.set(Screen::Workshop);
    }
}
