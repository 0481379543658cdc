//! Games come to the table and leave it, and it is run as the settings say.

use bevy::{ecs::system::SystemParam, prelude::*};
use ludo_table::{Customs, Exposure, Host, Order, Ticket};

use super::{Hosting, Reception, Request, Visit, guests, log_refusal};
use crate::kit::{
    schedule::{Frame, Overlay},
    settings::{Pace, Settings},
};

pub fn plugin(app: &mut App) {
    let open = guests::open.run_if(guests::is_to_open);
    let attend = guests::attend.run_if(resource_exists::<Reception>);
    let arrange = (open, attend, follow_settings).chain().distributive_run_if(resource_exists::<Hosting>);
    app.add_systems(Update, (serve, arrange).chain().in_set(Frame::Arrange));
}

/// All that bears on how the table is run.
#[derive(SystemParam)]
struct Surroundings<'w, 's> {
    settings: Res<'w, Settings>,
    pace: Pace<'w>,
    overlay: Res<'w, State<Overlay>>,
    windows: Query<'w, 's, &'static Window>,
}

impl Surroundings<'_, '_> {
    fn customs(&self) -> Customs {
        let Settings { stops, ring, move_window, auto_roll, auto_move, real_dice, .. } = *self.settings;
        Customs {
            speed: self.pace.speed(),
            stops,
            ring,
            move_window,
            auto_roll,
            auto_move,
            real_dice,
            is_paused: !matches!(self.overlay.get(), Overlay::None | Overlay::Result),
            is_unattended: self.windows.iter().any(|window| !window.focused),
            is_watched: false,
        }
    }
}

fn serve(
    mut requests: ResMut<Messages<Request>>,
    mut hosting: Option<ResMut<Hosting>>,
    reception: Option<ResMut<Reception>>,
    surroundings: Surroundings,
    mut commands: Commands,
    // So that a message for one game can never pass for the next.
    mut last_ticket: Local<Ticket>,
) {
    if let Some(hosting) = hosting.as_mut() {
        (*last_ticket, hosting.bypass_change_detection().is_rearranged) = (hosting.ticket(), false);
    }
    let (customs, mut newcomer) = (surroundings.customs(), None::<Host>);
    for request in requests.drain() {
        if !matches!(request, Request::Order(_)) {
            commands.remove_resource::<Visit>();
        }
        if matches!(request, Request::Teach(..) | Request::Leave) {
            commands.queue(Reception::close);
        }
        match request {
            Request::Begin(record) => newcomer = Some(Host::new(*record, customs, *last_ticket)),
            Request::Teach(record, lesson) => newcomer = Some(Host::for_lesson(*record, lesson, customs, *last_ticket)),
            Request::Order(order) => match (newcomer.as_mut(), hosting.as_mut()) {
                (Some(host), _) => log_refusal("an order", host.order(order)),
                (None, Some(hosting)) => {
                    hosting.is_rearranged = true;
                    log_refusal("an order", hosting.order(order));
                }
                (None, None) => {}
            },
            Request::Leave => {
                newcomer = None;
                commands.remove_resource::<Hosting>();
            }
        }
    }
    if let Some(mut host) = newcomer {
        if let Some(mut reception) = reception {
            reception.adopt(&mut host);
        }
        if surroundings.settings.open_hands {
            log_refusal("open hands", host.order(Order::Expose(Exposure::OpenHands)));
        }
        commands.insert_resource(Hosting { host, is_rearranged: true });
    }
}

fn follow_settings(
    mut host: ResMut<Hosting>,
    reception: Option<Res<Reception>>,
    surroundings: Surroundings,
    mut had_open_hands: Local<Option<bool>>,
) {
    let customs = surroundings.customs();
    let customs = reception.map_or(customs, |reception| reception.customs(customs));
    if host.customs() != customs {
        host.set_customs(customs);
    }
    let has_open_hands = surroundings.settings.open_hands;
    if had_open_hands.replace(has_open_hands) == Some(!has_open_hands) {
        let order = if has_open_hands { Order::Expose(Exposure::OpenHands) } else { Order::CloseHands };
        log_refusal("open hands", host.order(order));
    }
}
