//! "Play with phones": the code to scan, and who has come.

mod host_again;
mod poster;
mod roster;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPrimaryContextPass, egui};
use ludo_party::SeatOrder;
use ludo_table::SeatState;

pub use self::host_again::Continue;
use self::{poster::Poster, roster::Roster};
use crate::{
    kit::{
        gui::{Footer, Gui, Props, Widgets},
        schedule::{Frame, Overlay, Paint},
        wake::Awake,
    },
    play::referee::{Company, Invitation, Invited, Seen},
    say,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(host_again::plugin).init_resource::<GuestsWanted>().init_resource::<Waiting>();
    app.add_systems(Update, invite.run_if(resource_exists::<Seen>).in_set(Frame::Show));
    app.add_systems(OnEnter(Overlay::Phones), open);
    let is_open = in_state(Overlay::Phones).and_then(resource_exists::<Seen>);
    app.add_systems(Update, leave_when_done.run_if(is_open.clone()).in_set(Frame::Show));
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open.and_then(resource_exists::<Invited>)).in_set(Paint::Menus),
    );
}

/// If nobody has come by then, something is in their way.
const HELP_AFTER: Duration = Duration::from_secs(30);

/// The game that is coming to the table is to be played with phones.
#[derive(Resource, Default)]
pub struct GuestsWanted(pub bool);

/// How the table stood when it was last looked at.
#[derive(Resource, Default)]
struct Waiting {
    /// When the sheet came up, by the real clock.
    since: Duration,
    company: ludo_party::Company,
}

/// Whether the game on the table is one that guests can be asked to.
pub fn can_host(seen: &Seen) -> bool {
    seen.screen == ludo_table::Screen::Table && seen.activity == ludo_table::Activity::Play
}

/// A table that waits for its guests shows them the way, also when it has come back after a restart.
fn invite(
    mut wanted: ResMut<GuestsWanted>,
    invited: Option<Res<Invited>>,
    seen: Res<Seen>,
    company: Res<Company>,
    shown: Res<State<Overlay>>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let is_waiting = invited.is_some() && !company.has_begun && *shown.get() == Overlay::None && seen.warning.is_none();
    if (std::mem::take(&mut wanted.0) && can_host(&seen)) || is_waiting {
        NextState::set_if_neq(&mut overlay, Overlay::Phones);
    }
}

fn open(mut waiting: ResMut<Waiting>, time: Res<Time<Real>>, mut invitations: MessageWriter<Invitation>) {
    *waiting = Waiting { since: time.elapsed(), ..default() };
    invitations.write(Invitation::Open);
}

/// The game goes on when the last seat is taken. And with no door, of which a notice tells, there is nothing to show.
fn leave_when_done(
    company: Res<Company>,
    invited: Option<Res<Invited>>,
    mut waiting: ResMut<Waiting>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let before = std::mem::replace(&mut waiting.company, **company);
    let has_come = |seat| company.awake.contains(seat);
    let is_last_in = company.those(SeatState::Free).is_empty() && before.those(SeatState::Free).iter().any(has_come);
    let is_full = company.has_begun && (is_last_in || (!before.has_begun && before.stalled.iter().any(has_come)));
    if is_full || invited.is_none() {
        overlay.set(Overlay::None);
    }
}

#[derive(Clone, Copy)]
enum Pressed {
    Play,
    Stop,
}

#[derive(SystemParam)]
struct Clock<'w> {
    waiting: Res<'w, Waiting>,
    time: Res<'w, Time<Real>>,
    awake: ResMut<'w, Awake>,
}

impl Clock<'_> {
    fn is_time_for_help(&mut self) -> bool {
        let left = (self.waiting.since + HELP_AFTER).checked_sub(self.time.elapsed());
        left.inspect(|left| self.awake.wake_in(left.as_secs_f32())).is_none()
    }
}

fn show(
    gui: Gui,
    invited: Res<Invited>,
    mut roster: Roster,
    mut clock: Clock,
    mut poster: Local<Poster>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    // Two dialogs at once would leave it open which of them Esc is for.
    if roster.confirm(&gui) {
        return;
    }
    let words = &gui.words;
    let needs_help = !invited.has_had_guests && clock.is_time_for_help();
    poster.follow_network(invited.address, clock.time.elapsed(), &mut clock.awake);
    let play = if !roster.company.has_begun { say!(words, "phones-play-anyway") } else { say!(words, "phones-play") };
    // Esc would press the first button, and so send everybody away.
    let escapes = gui.wants_back().then_some(Pressed::Play);
    let footer = Footer::new(Pressed::Stop, say!(words, "phones-stop")).main(Pressed::Play, play, true);
    let pressed = gui.dialog(&say!(words, "phones-title"), 920.0, &footer, |ui| {
        let is_wide = ui.available_width() > poster::WIDTH + 400.0 * ui.text_factor();
        let layout = if is_wide { egui::Layout::left_to_right } else { egui::Layout::top_down };
        ui.with_layout(layout(egui::Align::Min), |ui| {
            let width = if is_wide { poster::WIDTH } else { ui.available_width() };
            let column = egui::Layout::top_down(egui::Align::Center);
            ui.allocate_ui_with_layout(egui::vec2(width, 0.0), column, |ui| {
                poster.show(&gui, ui, &invited, &roster.seen, &roster.company)
            });
            ui.add_space(14.0);
            ui.vertical(|ui| {
                roster.show(&gui, ui, invited.watchers);
                if needs_help {
                    help(&gui, ui, poster.has_other_addresses());
                }
            });
        });
    });
    let invitation = escapes.or(pressed).map(|pressed| match pressed {
        Pressed::Play => Invitation::Order(SeatOrder::Begin),
        Pressed::Stop => Invitation::Close,
    });
    if invitation.is_some_and(|invitation| roster.ask(invitation)) {
        overlay.set(Overlay::None);
    }
}

fn help(gui: &Gui, ui: &mut egui::Ui, has_other_addresses: bool) {
    debug!("phones: nobody has come");
    let (words, fill) = (&gui.words, ui.palette().sunken);
    ui.panel(fill, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.bold(say!(words, "phones-help-title"));
        let tips = [say!(words, "phones-help-wifi"), say!(words, "phones-help-firewall")];
        for tip in tips.into_iter().chain(has_other_addresses.then(|| say!(words, "phones-help-address"))) {
            ui.label(egui::RichText::new(tip).small());
        }
    });
}
