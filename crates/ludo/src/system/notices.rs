//! Notes at the top of the window, about files. They never stop play.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use ludo_look::Words;
use ludo_rules::RuleError;
use ludo_store::Fault;

use crate::{
    kit::{
        gui::{Gui, Tone, Widgets, rule_report},
        keys::Shortcut,
        schedule::Paint,
        theme::{PANEL_RADIUS, shadow},
        wake::{Awake, SETTLING},
    },
    say,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Notice>().add_message::<Restart>().init_resource::<Notices>().add_systems(PostUpdate, gather);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Paint::Finish));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Notice {
    Unreadable(Fault),
    /// The settings or the statistics are faulty, and another file stands in for them.
    SetAside(Fault),
    /// A save opened, but not all of it.
    PartlyOpened(Fault),
    /// The first of these is shown, since the same full disk would fail every later write too.
    Unwritable(Fault),
    /// The game that was left is not saved to its end.
    Unsaved(Fault),
    /// An opened file is no save, and has this fault as a rule file.
    NotPlayable(RuleError),
    /// A picture or a theme has this fault, so the built-in one is used.
    StandIn(RuleError),
    /// A computer that was trained for the rules cannot be used.
    Untrained(RuleError),
    RulesChanged,
    RulesBroken(RuleError),
    /// Takes back what has been said about the rules: their file is as it was, or their game is over.
    RulesMended,
    /// A game could not begin.
    TeamsNeedEverySeat,
    Text(String),
}

/// The player wants to begin again, under the rules that have changed.
#[derive(Message)]
pub struct Restart;

/// A notice goes by itself after this long.
const TIME_SHOWN: Duration = Duration::from_secs(25);

#[derive(Resource, Default)]
struct Notices {
    /// The last lies on top.
    shown: Vec<Notice>,
    /// When the top notice came to the top, by the real clock.
    on_top_since: Option<Duration>,
    has_told_unwritable: bool,
}

impl Notices {
    fn dismiss(&mut self) {
        self.shown.pop();
        self.on_top_since = None;
    }
}

impl Notice {
    fn is_about_rules(&self) -> bool {
        matches!(self, Self::RulesChanged | Self::RulesBroken(_) | Self::RulesMended)
    }
}

fn gather(
    mut new: MessageReader<Notice>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
    mut awake: ResMut<Awake>,
) {
    if notices.on_top_since.is_some_and(|since| time.elapsed() >= since + TIME_SHOWN) {
        notices.dismiss();
    }
    for notice in new.read() {
        debug!("notice: {notice:?}");
        notices.shown.retain(|old| old != notice && !(old.is_about_rules() && notice.is_about_rules()));
        let is_repeat =
            matches!(notice, Notice::Unwritable(_)) && std::mem::replace(&mut notices.has_told_unwritable, true);
        if !is_repeat && *notice != Notice::RulesMended {
            notices.shown.push(notice.clone());
        }
        notices.on_top_since = None;
        awake.keep_for(SETTLING);
    }
    if !notices.shown.is_empty() {
        let since = *notices.on_top_since.get_or_insert(time.elapsed());
        awake.wake_in((since + TIME_SHOWN - time.elapsed()).as_secs_f32());
    }
}

fn show(
    gui: Gui,
    mut notices: ResMut<Notices>,
    mut restarts: MessageWriter<Restart>,
    mut shortcuts: MessageReader<Shortcut>,
) {
    let mut is_done = shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::Dismiss).count() > 0;
    let Some(notice) = notices.shown.last() else { return };
    let words = &gui.words;
    let (text, detail) = in_words(words, notice);
    let frame = egui::Frame::new()
        .fill(gui.palette.panel)
        .stroke((2.0, gui.palette.warning))
        .corner_radius(PANEL_RADIUS)
        .inner_margin(16)
        .shadow(shadow(24));
    let area = egui::Area::new(egui::Id::new("notice"))
        .order(egui::Order::Tooltip)
        .anchor(egui::Align2::CENTER_TOP, [gui.layout.board.center().x - gui.layout.screen.center().x, 10.0]);
    area.show(&gui.ctx, |ui| {
        frame.show(ui, |ui| {
            // Over the board alone, unless that is too narrow to read in.
            let width = (gui.layout.board.width() - 36.0).clamp(ui.row_height() * 11.0, ui.row_height() * 16.0);
            ui.set_width(width.min(gui.layout.screen.width() - 80.0));
            ui.bold(text);
            if let Notice::RulesBroken(error)
            | Notice::NotPlayable(error)
            | Notice::StandIn(error)
            | Notice::Untrained(error) = notice
            {
                ui.scroll("report", 220.0, |ui| rule_report(ui, error));
            } else if !detail.is_empty() {
                ui.note(detail);
            }
            ui.horizontal_wrapped(|ui| {
                let dismiss = ui.action(&say!(words, "dismiss"), Tone::Plain);
                is_done |= dismiss.clicked();
                ui.note(say!(words, "tool-key", key = Shortcut::Dismiss.key_name().unwrap_or_default()));
                if *notice == Notice::RulesChanged
                    && ui.action(&say!(words, "restart-with-new-rules"), Tone::Main).clicked()
                {
                    restarts.write(Restart);
                    is_done = true;
                }
            });
        })
    });
    if is_done {
        notices.dismiss();
    }
}

/// The notice's headline, and a line of detail, which may be empty.
fn in_words(words: &Words, notice: &Notice) -> (String, String) {
    match notice {
        Notice::Unreadable(fault) => (say!(words, "notice-unreadable"), fault.to_string()),
        Notice::SetAside(fault) => (say!(words, "notice-set-aside"), fault.to_string()),
        Notice::PartlyOpened(fault) => (say!(words, "notice-partly-opened"), fault.to_string()),
        Notice::Unwritable(fault) => (say!(words, "notice-unwritable"), fault.to_string()),
        Notice::Unsaved(fault) => (say!(words, "notice-unsaved"), fault.to_string()),
        Notice::NotPlayable(_) => (say!(words, "notice-not-playable"), String::new()),
        Notice::Untrained(_) => (say!(words, "notice-untrained"), String::new()),
        Notice::StandIn(_) => (say!(words, "notice-stand-in"), String::new()),
        Notice::RulesBroken(_) => (say!(words, "notice-rules-broken"), String::new()),
        Notice::RulesChanged | Notice::RulesMended => (say!(words, "notice-rules-changed"), String::new()),
        Notice::TeamsNeedEverySeat => (say!(words, "notice-teams-need-all"), String::new()),
        Notice::Text(text) => (text.clone(), String::new()),
    }
}
