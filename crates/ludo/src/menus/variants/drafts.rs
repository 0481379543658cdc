//! The drafts in the list of rule sets, and the question before anything that was made is thrown away.

use bevy_egui::egui::Ui;
use ludo_store::Draft;

use crate::{
    kit::{
        gui::{Footer, Gui, Props, Tone, Widgets},
        text::plain,
    },
    say,
    system::storage::CurrentDrafts,
};

/// What was pressed beside a draft.
pub enum DraftAction {
    GoOn(Box<Draft>),
    ThrowAway(u64),
}

pub fn show(gui: &Gui, ui: &mut Ui, drafts: &CurrentDrafts) -> Option<DraftAction> {
    let words = &gui.words;
    let mut action = None;
    if drafts.iter().len() == 0 {
        return None;
    }
    ui.heading_rule(&say!(words, "drafts-title"));
    for draft in drafts.iter() {
        let contents = |ui: &mut Ui| {
            ui.bold(name(gui, &draft.rules.name));
            ui.horizontal_wrapped(|ui| {
                if ui.action(&say!(words, "draft-go-on"), Tone::Plain).clicked() {
                    action = Some(DraftAction::GoOn(Box::new(draft.clone())));
                }
                if ui.action(&say!(words, "draft-throw-away"), Tone::Plain).clicked() {
                    action = Some(DraftAction::ThrowAway(draft.id));
                }
            });
        };
        ui.push_id(draft.id, |ui| ui.panel(gui.print().sunken, contents));
    }
    ui.heading_rule(&say!(words, "drafts-others"));
    action
}

fn name(gui: &Gui, typed: &str) -> String {
    if typed.trim().is_empty() { say!(gui.words, "draft-nameless") } else { plain(typed, 60) }
}

/// Asks before the draft of the rules with this name is thrown away. Tells the answer, once there is one.
pub fn ask_to_throw_away(gui: &Gui, rules_name: &str) -> Option<bool> {
    let words = &gui.words;
    let about = say!(words, "draft-throw-away-about", name = name(gui, rules_name));
    ask(gui, &say!(words, "draft-throw-away-title"), &about, say!(words, "draft-throw-away"))
}

/// Asks a question to which Enter and Esc both answer no. Returns the answer, once there is one.
pub fn ask(gui: &Gui, title: &str, about: &str, yes: String) -> Option<bool> {
    let footer = Footer::new(false, say!(gui.words, "cancel")).with(true, yes);
    gui.dialog(title, 460.0, &footer, |ui| _ = ui.label(about))
}
