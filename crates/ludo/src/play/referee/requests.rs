//! Games come to the table and leave it, and it is run as the settings say.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_ai::Trained;
use ludo_net::SharedDriver;
use ludo_party::Driver;
use ludo_rules::Colour;
use ludo_table::{Exposure, Host, Order, Record, TableSettings, Ticket};

use super::{GameOnTable, Hosting, RefereeRequest, Visit, guests, log_refusal};
use crate::{
    kit::{
        schedule::{FrameSet, Overlay},
        settings::{Pace, Settings},
    },
    system::{notices::Notice, storage::CurrentExtras},
};

pub fn plugin(app: &mut App) {
    let open = guests::open.run_if(guests::is_to_open);
    let attend = guests::attend.run_if(resource_exists::<Hosting>);
    let arrange = (open, attend, follow_settings).chain().distributive_run_if(resource_exists::<GameOnTable>);
    app.add_systems(Update, (serve, arrange).chain().in_set(FrameSet::Arrange));
}

/// All that bears on how the table is run.
#[derive(SystemParam)]
struct SettingsSources<'w, 's> {
    settings: Res<'w, Settings>,
    pace: Pace<'w>,
    overlay: Res<'w, State<Overlay>>,
    windows: Query<'w, 's, &'static Window>,
}

impl SettingsSources<'_, '_> {
    fn table_settings(&self) -> TableSettings {
        let Settings { stops, ring, move_window, auto_roll, auto_move, real_dice, .. } = *self.settings;
        TableSettings {
            speed: self.pace.speed(),
            stops,
            ring,
            move_window,
            auto_roll,
            auto_move,
            real_dice,
            is_paused: !matches!(self.overlay.get(), Overlay::None | Overlay::Result | Overlay::Ceremony),
            is_unattended: self.windows.iter().any(|window| !window.focused),
            ..default()
        }
    }
}

/// Finds what has been trained for a mod.
#[derive(SystemParam)]
struct TrainedFinder<'w> {
    extras: Option<Res<'w, CurrentExtras>>,
    notices: MessageWriter<'w, Notice>,
}

impl TrainedFinder<'_> {
    fn for_game(&mut self, record: &Record) -> Option<Arc<Trained>> {
        match self.extras.as_ref()?.trained(record.rules()) {
            Ok(trained) => trained.map(Arc::new),
            Err(error) => {
                if record.seats().humans() != record.seats().colours() {
                    self.notices.write(Notice::Untrained(error));
                }
                None
            }
        }
    }
}

/// Who has tried their buzzer since the program started, each by colour and name.
#[derive(Default)]
struct KnownBuzzers(BTreeSet<(Colour, String)>);

impl KnownBuzzers {
    fn learn(&mut self, host: &Host) {
        self.0.extend(host.buzzers_tried().iter().filter_map(|colour| Self::key(host, colour)));
    }

    fn spare(&self, mut host: Host) -> Host {
        let is_known = |&colour: &Colour| Self::key(&host, colour).is_some_and(|key| self.0.contains(&key));
        let known = Colour::ALL.into_iter().filter(is_known).collect();
        host.note_buzzers_tried(known);
        host
    }

    fn key(host: &Host, colour: Colour) -> Option<(Colour, String)> {
        Some((colour, host.record().seats().0[colour].as_ref()?.name.clone()))
    }
}

fn serve(
    mut requests: ResMut<Messages<RefereeRequest>>,
    mut game: Option<ResMut<GameOnTable>>,
    sources: SettingsSources,
    mut trained_finder: TrainedFinder,
    mut commands: Commands,
    // So that a message for one game can never pass for the next.
    mut last_ticket: Local<Ticket>,
    mut known_buzzers: Local<KnownBuzzers>,
) {
    let mut shared = game.as_ref().map(|game| game.driver.clone());
    if let Some(game) = &mut game {
        game.is_rearranged = false;
    }
    if requests.is_empty() {
        return;
    }
    let table_settings = sources.table_settings();
    for request in requests.drain() {
        if let RefereeRequest::Order(order) = request {
            shared.iter().for_each(|shared| log_refusal("an order", shared.lock().order(order.clone())));
            continue;
        }
        commands.remove_resource::<Visit>();
        let old = shared.take();
        // Its task waits for this lock, so that no ticket is used meanwhile.
        let old_driver = old.as_ref().map(SharedDriver::lock);
        *last_ticket = old_driver.as_ref().map_or(*last_ticket, |driver| driver.host().ticket());
        old_driver.iter().for_each(|driver| known_buzzers.learn(driver.host()));
        // Guests stay for a new game. One that is under way has hands which are not theirs to see.
        let keeps_guests = matches!(&request, RefereeRequest::Begin(record) if record.is_empty());
        let next = match request {
            RefereeRequest::Begin(record) => {
                Some(known_buzzers.spare(Host::new(*record, table_settings, *last_ticket)))
            }
            RefereeRequest::Teach(record, lesson) => {
                Some(Host::for_lesson(*record, lesson, table_settings, *last_ticket))
            }
            RefereeRequest::Leave | RefereeRequest::Order(_) => None,
        };
        match (next, old_driver) {
            (Some(next), Some(mut driver)) if keeps_guests => {
                driver.change_game(next);
                prepare(&mut driver, &mut trained_finder, &sources.settings);
                shared.clone_from(&old);
            }
            (next, _) => {
                commands.queue(guests::close);
                let mut driver = next.map(Driver::new);
                driver.iter_mut().for_each(|driver| prepare(driver, &mut trained_finder, &sources.settings));
                shared = driver.map(SharedDriver::new);
            }
        }
    }
    match shared {
        Some(driver) => commands.insert_resource(GameOnTable { driver, is_rearranged: true, published: None }),
        None => commands.remove_resource::<GameOnTable>(),
    }
}

/// Sees to what a game that has just come to the table needs.
fn prepare(driver: &mut Driver, trained_finder: &mut TrainedFinder, settings: &Settings) {
    let trained = trained_finder.for_game(driver.host().record());
    driver.set_trained(trained);
    if settings.open_hands {
        log_refusal("open hands", driver.order(Order::Expose(Exposure::OpenHands)));
    }
}

fn follow_settings(game: Res<GameOnTable>, sources: SettingsSources, mut had_open_hands: Local<Option<bool>>) {
    let mut driver = game.lock();
    driver.set_table_settings(sources.table_settings());
    let has_open_hands = sources.settings.open_hands;
    if had_open_hands.replace(has_open_hands) == Some(!has_open_hands) {
        let order = if has_open_hands { Order::Expose(Exposure::OpenHands) } else { Order::CloseHands };
        log_refusal("open hands", driver.order(order));
    }
}
