//! The best choice, marked on the table, with its gain and a reason.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::RequestRedraw,
};
use bevy_egui::egui::{self, Ui};
use ludo_look::Words;
use ludo_rules::{Action, View};
use ludo_table::{Seen, Ticket};

use crate::{
    kit::{art::Picture, gui::Widgets, layout::Measure, schedule::FrameSet},
    play::{
        input::{Button, Spot},
        referee::{CurrentBriefing, CurrentSeen},
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<HintWanted>().init_resource::<Advice>();
    app.add_systems(Update, follow.run_if(resource_exists::<CurrentSeen>).after(FrameSet::Ask).before(Measure));
}

#[derive(Message, Clone, Copy)]
pub struct HintWanted;

#[derive(Resource, Default)]
pub struct Advice {
    /// The decision, and how it looks to the one who may be advised on it.
    about: (Ticket, Option<View>),
    task: Option<Task<Option<ludo_ai::Hint>>>,
    found: Option<ludo_ai::Hint>,
    spots: Vec<Spot>,
    /// What is marked unasked, for a player who gets hints.
    standing: Vec<Spot>,
}

fn follow(
    mut wanted: MessageReader<HintWanted>,
    seen: Res<CurrentSeen>,
    briefing: Option<Res<CurrentBriefing>>,
    mut advice: ResMut<Advice>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let about = (seen.ticket, briefing.as_ref().and_then(|briefing| briefing.choice()));
    if about != advice.about {
        *advice = Advice { about, ..default() };
    }
    if seen.is_changed() {
        advice.bypass_change_detection().standing = ludo_scene::hinted_spots(&seen);
    }
    if let (Some(view), 1..) = (about.1, wanted.read().count()) {
        let rules = seen.rules.clone();
        let trained = briefing.and_then(|briefing| briefing.trained.clone());
        let work = async move { ludo_ai::Coach::new(&rules, trained.as_deref()).hint(&view) };
        advice.task = Some(AsyncComputeTaskPool::get().spawn(work));
    }
    // Asking first leaves the advice unchanged while there is no task, and so the scene too.
    if advice.task.is_some()
        && let Some(found) = advice.task.as_mut().and_then(check_ready)
    {
        advice.task = None;
        advice.found = found;
        advice.spots = match found.map(|found| found.action) {
            Some(Action::Pass) if seen.table.round().is_some() => {
                [Button::Allow, Button::NeverMind].map(Spot::Button).into()
            }
            action => action.map(|action| ludo_scene::path(action, &seen.table)).unwrap_or_default(),
        };
    }
    if advice.task.is_some() {
        redraws.write(RequestRedraw);
    }
}

impl Advice {
    pub fn is_available(&self) -> bool {
        self.about.1.is_some()
    }

    /// What to pick for the best choice.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub fn advice(&self, words: &Words, seen: &Seen) -> Option<String> {
        let (found, view) = self.found.zip(self.about.1)?;
        Some(words.hint(seen, &view, found))
    }

    /// Marks `rect` if its `spot` is part of the best choice.
    pub fn paint_pin(&self, ui: &mut Ui, spot: Spot, rect: egui::Rect) {
        let spots = if self.spots.is_empty() { &self.standing } else { &self.spots };
        if spots.contains(&spot) {
            // Over the corner, it leaves a card's rank and key free.
            let side = egui::Vec2::splat(30.0);
            let centre = (rect.left_top() + egui::vec2(10.0, -10.0)).max((side / 2.0).to_pos2());
            ui.paint_picture(Picture::HintPin, egui::Rect::from_center_size(centre, side));
        }
    }
}
