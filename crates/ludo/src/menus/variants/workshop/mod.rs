//! The card workshop: editing one composed card, beside a preview of it and the lab's verdict on its strength.

mod trial;
mod verdict;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};
use ludo_rules::{CardRules, Effect, Recipe, Rules, Trigger};
use ludo_store::{Extras, PICTURE_ENDINGS};

use super::{chosen::Chosen, drafts, editing::Editing, lab::Measurement, packs::Export, picture, step_lists, steps};
use crate::{
    kit::{
        background_task::BackgroundTask,
        gui::{Footer, Gui, Props, Widgets},
        schedule::{AppState, FrameSet, Paint},
        settings::Settings,
        wake::Waker,
    },
    play::launch::{Launch, is_at_table},
    say,
    system::{
        notices::Notice,
        storage::{FolderChanged, GameFolder, Library},
    },
    table::card::{CARD, CardPose, paint_card},
};

/// The longest name that a card has room for.
const LONGEST_NAME: usize = 24;

pub fn plugin(app: &mut App) {
    let is_open = || in_state(AppState::Workshop).and_then(resource_exists::<Workbench>);
    app.add_systems(Update, follow_pictures.run_if(is_open()).in_set(FrameSet::Ask));
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_open()).in_set(Paint::Middle));
    let is_on_trial = |bench: Option<Res<Workbench>>| bench.is_some_and(|bench| bench.is_on_trial);
    app.add_systems(
        EguiPrimaryContextPass,
        trial::label.run_if(is_at_table.and_then(is_on_trial)).in_set(Paint::Middle),
    );
    app.add_systems(OnExit(AppState::Table), return_from_trial.run_if(resource_exists::<Workbench>));
}

/// The card that is being worked on.
#[derive(Resource)]
pub struct Workbench {
    id: String,
    pub is_on_trial: bool,
    /// The pictures that it can have, once they have been listed.
    pictures: Option<Vec<String>>,
    asking: Option<BackgroundTask<Option<rfd::FileHandle>>>,
    /// "Delete" has been pressed, and waits for a yes.
    is_confirming_delete: bool,
}

impl Workbench {
    pub fn new(id: String) -> Self {
        Self { id, is_on_trial: false, pictures: None, asking: None, is_confirming_delete: false }
    }
}

/// Adds a card with no steps to `rules`, and tells its id. A deck that was empty gets enough copies for the deal.
pub fn invent(rules: &mut Rules) -> String {
    let id = (1..).map(|nth| format!("card_{nth}")).find(|id| rules.card(id).is_none()).expect("the ids never end");
    let deck: usize = rules.cards.iter().map(|card| usize::from(card.copies)).sum();
    let lacking = usize::from(rules.options.board.arms() * rules.options.deal)
        .saturating_sub(deck)
        .clamp(4, CardRules::MAX_COPIES.into());
    rules.set_card(CardRules::composed(&id, lacking as u8, false, Recipe::default()));
    id
}

fn return_from_trial(
    mut bench: ResMut<Workbench>,
    mut editing: ResMut<Editing>,
    screen: Res<State<AppState>>,
    mut next: ResMut<NextState<AppState>>,
) {
    if std::mem::take(&mut bench.is_on_trial) && *screen.get() == AppState::Title {
        editing.checked = None;
        next.set(AppState::Workshop);
    }
}

fn follow_pictures(
    mut changes: MessageReader<FolderChanged>,
    mut bench: ResMut<Workbench>,
    mut editing: ResMut<Editing>,
    home: Res<GameFolder>,
    mut notices: MessageWriter<Notice>,
) {
    match BackgroundTask::finish(&mut bench.asking)
        .flatten()
        .map(|file| picture::adopt(file.path(), &editing.folder, &home))
    {
        Some(Ok(name)) => {
            let mut rules = editing.rules().clone();
            for card in rules.cards.iter_mut().filter(|card| card.id == bench.id) {
                card.picture = Some(name.clone());
            }
            editing.change(rules);
            bench.pictures = None;
        }
        Some(Err(error)) => _ = notices.write(Notice::StandIn(error)),
        None => {}
    }
    if changes.read().count() > 0 || bench.pictures.is_none() {
        bench.pictures = Some(Extras::new(&home, None).preferring(&editing.folder).names(&PICTURE_ENDINGS));
    }
}

#[derive(Clone, Copy)]
enum WorkshopButton {
    Done,
    Delete,
    Share,
    Try,
}

#[derive(SystemParam)]
struct Sharing<'w> {
    library: ResMut<'w, Library>,
    chosen: ResMut<'w, Chosen>,
    settings: ResMut<'w, Settings>,
    exports: MessageWriter<'w, Export>,
    notices: MessageWriter<'w, Notice>,
}

impl Sharing<'_> {
    /// Saves the rules and asks where to put their pack. Tells whether they could be saved.
    fn save_and_share(&mut self, editing: &mut Editing) -> bool {
        let saved = editing.save_and_choose(&mut self.library, &mut self.chosen, &mut self.settings);
        match &saved {
            Ok(id) => _ = self.exports.write(Export(id.clone())),
            Err(error) => _ = self.notices.write(Notice::Text(error.to_string())),
        }
        saved.is_ok()
    }
}

fn show(
    gui: Gui,
    mut bench: ResMut<Workbench>,
    mut editing: ResMut<Editing>,
    measurement: Res<Measurement>,
    waker: Res<Waker>,
    mut screen: ResMut<NextState<AppState>>,
    mut launches: MessageWriter<Launch>,
    mut sharing: Sharing,
) {
    let words = &gui.words;
    let mut rules = editing.rules().clone();
    let mut wants_file = false;
    let Some(mut card) = rules.card(&bench.id) else { return screen.set(AppState::Editor) };
    let sound = editing.checked.clone().and_then(Result::ok);
    let playable = sound.and_then(|set| Some((set.card_by_id(&bench.id)?, set)));
    let footer = Footer::new(WorkshopButton::Done, say!(words, "variants-done"))
        .with(WorkshopButton::Delete, say!(words, "delete"))
        .with_if(editing.can_be_saved(), WorkshopButton::Share, say!(words, "pack-export"))
        .main(WorkshopButton::Try, say!(words, "workshop-try"), playable.is_some());
    let body = |ui: &mut Ui| {
        let moment = card.effect;
        basics(&gui, ui, &mut card);
        let effect = card.effect;
        steps::show_recipe(&gui, ui, card.recipe.get_or_insert_default(), effect.known(), effect != moment);
        own_text(&gui, ui, &mut card);
        wants_file = picture::show(&gui, ui, &mut card.picture, bench.pictures.as_deref().unwrap_or_default());
    };
    let verdict = |ui: &mut Ui| match &editing.checked {
        Some(Err(problems)) => problems.iter().take(2).for_each(|problem| _ = ui.warning(words.problem(problem))),
        _ => verdict::show(&gui, ui, &measurement, &bench.id),
    };
    let pressed = gui.page_with_pinned(&say!(words, "workshop-title"), &footer, body, verdict);
    preview(&gui, &card);
    if wants_file {
        let dialog = rfd::AsyncFileDialog::new().add_filter("JPEG, PNG, SVG", &PICTURE_ENDINGS);
        bench.asking.get_or_insert_with(|| BackgroundTask::start(&waker, dialog.pick_file()));
    }
    // A blank card is dropped without a question when the workshop is left.
    let is_blank = card.steps().is_empty() && card.name.is_none() && card.text.is_none() && card.picture.is_none();
    let pressed = if is_blank { pressed } else { after_confirmation(&gui, pressed, &mut bench, &card) };
    let is_dropped = matches!(pressed, Some(WorkshopButton::Delete)) || (pressed.is_some() && is_blank);
    rules.set_card(card);
    rules.cards.retain(|card| !is_dropped || card.id != bench.id);
    editing.change(rules);
    match (pressed, playable) {
        (Some(WorkshopButton::Try), Some((card, set))) => {
            bench.is_on_trial = true;
            launches.write(trial::launch(&set, card));
        }
        (Some(WorkshopButton::Share), _) => {
            if sharing.save_and_share(&mut editing) {
                screen.set(editing.way_back);
            }
        }
        (Some(_), _) => screen.set(AppState::Editor),
        (None, _) => {}
    }
}

/// Passes `pressed` on, but holds back "Delete" until the player has confirmed it.
fn after_confirmation(
    gui: &Gui,
    pressed: Option<WorkshopButton>,
    bench: &mut Workbench,
    card: &CardRules,
) -> Option<WorkshopButton> {
    if !bench.is_confirming_delete {
        bench.is_confirming_delete = matches!(pressed, Some(WorkshopButton::Delete));
        return if bench.is_confirming_delete { None } else { pressed };
    }
    let words = &gui.words;
    let title = say!(words, "variants-delete-title", name = words.card_name(card));
    let is_sure = drafts::ask(gui, &title, &say!(words, "workshop-delete-about"), say!(words, "delete-for-good"))?;
    bench.is_confirming_delete = false;
    is_sure.then_some(WorkshopButton::Delete)
}

fn basics(gui: &Gui, ui: &mut Ui, card: &mut CardRules) {
    let words = &gui.words;
    let mut name = card.name.clone().unwrap_or_default();
    ui.horizontal(|ui| {
        let width = ui.available_width() - ui.row_height() * 3.6 - 10.0;
        let copies = format!("× {}", card.copies);
        ui.field(&mut name, &say!(words, "workshop-name"), width, LONGEST_NAME);
        ui.number(&say!(words, "workshop-copies"), &mut card.copies, 1..=CardRules::MAX_COPIES, 1, &copies);
    });
    card.name = if name.is_empty() { None } else { Some(name) };
    let trigger = if let Effect::Triggered { by } = card.effect { by } else { Trigger::Captured };
    let moments = [false, true].map(|replaces_throw| Effect::Composed { replaces_throw });
    let after_event = (Effect::Triggered { by: trigger }, say!(words, "workshop-after-event"));
    ui.choice(&mut card.effect, moments.map(|effect| (effect, words.timing(effect))).into_iter().chain([after_event]));
    if let Effect::Triggered { by } = &mut card.effect {
        let kinds = Trigger::ALL.iter().map(|&kind| if kind.name() == trigger.name() { trigger } else { kind });
        ui.push_id("trigger", |ui| ui.choice(by, kinds.map(|kind| (kind, words.trigger(kind)))));
        step_lists::edit_trigger_number(gui, ui, by);
    }
}

/// The card's own text, which takes the place of the one that is made from its steps.
fn own_text(gui: &Gui, ui: &mut Ui, card: &mut CardRules) {
    let mut text = card.text.clone().unwrap_or_default();
    ui.heading_rule(&say!(gui.words, "workshop-text"));
    ui.field(&mut text, &say!(gui.words, "workshop-text-hint"), ui.available_width(), Rules::MAX_TEXT);
    card.text = if text.is_empty() { None } else { Some(text) };
}

/// The card lies large on the board.
fn preview(gui: &Gui, card: &CardRules) {
    let board = gui.layout.board;
    let scale = (board.height() * 0.8 / CARD.y).clamp(1.0, 2.75);
    let pose = CardPose { angle: -0.03, ..CardPose::at(board.center(), scale) };
    paint_card(gui, &gui.painter(), Some(card), pose);
}
