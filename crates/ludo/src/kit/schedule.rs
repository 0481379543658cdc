//! The screens, and the order in which all plugins' systems run.

use std::time::{Duration, Instant};

use bevy::{
    ecs::{message::signal_message_update_system, schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
};
use bevy_egui::EguiPrimaryContextPass;

pub fn plugin(app: &mut App) {
    app.init_state::<AppState>().init_state::<Overlay>().init_resource::<Unsettled>().init_schedule(PlaySchedule);
    app.configure_sets(
        Update,
        (
            FrameSet::Gather,
            FrameSet::Choose,
            FrameSet::Arrange,
            FrameSet::Play,
            FrameSet::Publish,
            FrameSet::Stage,
            FrameSet::Ask,
            FrameSet::Show,
        )
            .chain(),
    );
    app.configure_sets(PlaySchedule, (PlaySet::Decide, PlaySet::Referee).chain());
    app.configure_sets(
        EguiPrimaryContextPass,
        (
            Paint::Prepare,
            Paint::Board,
            Paint::Panels,
            Paint::Middle,
            Paint::Cards,
            Paint::Notes,
            Paint::Menus,
            Paint::Finish,
        )
            .chain(),
    );
    // Bevy drops old messages only after a fixed step, and there is none while the game's clock is frozen.
    app.add_systems(Last, signal_message_update_system);
    app.add_systems(Update, play_until_settled.in_set(FrameSet::Play));
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AppState {
    #[default]
    Title,
    Setup,
    /// The set-up of a Sunday cup.
    Cup,
    /// The rivals to beat.
    Campaign,
    /// The list of rule sets.
    Variants,
    /// Questions that lead to a family's rules.
    Finder,
    /// One rule set's options and deck.
    Editor,
    /// One composed card of that deck.
    Workshop,
    /// A mod that has been opened, and is not yet installed.
    Pack,
    Saves,
    Statistics,
    Lessons,
    Table,
}

/// The menu that lies over the screen. Play stands still while there is one.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlay {
    #[default]
    None,
    Pause,
    Rules,
    Settings,
    /// Secret cards are about to be shown.
    Warning,
    /// What a first start asks.
    Welcome,
    /// What a game of a cup or of the campaign is about, before it begins.
    Intro,
    Result,
    /// What such a game has led to: a cup's standings, or a rival's prizes.
    Ceremony,
    Review,
    /// The link and code that guests join by, and who has joined.
    Phones,
    /// Whether the guests of a game that is continued are to be let back in.
    HostAgain,
    /// Joining a table that somebody else hosts.
    Join,
}

/// Closes an overlay.
#[derive(SystemParam)]
pub struct WayBack<'w> {
    previous: Option<Res<'w, PreviousState<Overlay>>>,
    next: ResMut<'w, NextState<Overlay>>,
}

impl WayBack<'_> {
    /// Returns to the pause menu or the intro if the overlay was opened from there, and else to the screen.
    pub fn take(&mut self) {
        let previous = self.previous.as_ref().map(|previous| *previous.get());
        self.next.set(previous.filter(|it| matches!(it, Overlay::Pause | Overlay::Intro)).unwrap_or_default());
    }
}

/// The parts of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Devices become gestures.
    Gather,
    /// Gestures become choices.
    Choose,
    /// Games come to the table and leave it, and the menus' orders are carried out.
    Arrange,
    /// Runs [`PlaySchedule`].
    Play,
    /// The referee tells what this screen may know.
    Publish,
    /// Its news becomes cues.
    Stage,
    /// The question to the humans is brought up to date.
    Ask,
    /// What happened is animated, heard and stored.
    Show,
}

/// One action's way through the game. It runs as often in a frame as actions follow each other with
/// nothing to show between them.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlaySchedule;

/// The parts of [`PlaySchedule`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlaySet {
    /// Dice and computers send their messages.
    Decide,
    /// The referee applies them, and the humans'.
    Referee,
}

/// The layers of the egui pass, from the bottom.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Prepare,
    Board,
    /// What lies around the board.
    Panels,
    /// What is played on it.
    Middle,
    Cards,
    /// What is said over all of that.
    Notes,
    Menus,
    Finish,
}

/// Set by a system in [`PlaySchedule`] that has left something for another run to do.
#[derive(Resource, Default)]
pub struct Unsettled(pub bool);

fn play_until_settled(world: &mut World) {
    const BUDGET: Duration = Duration::from_millis(10);
    let began = Instant::now();
    loop {
        world.run_schedule(PlaySchedule);
        if !std::mem::take(&mut world.resource_mut::<Unsettled>().0) || began.elapsed() > BUDGET {
            return;
        }
    }
}
