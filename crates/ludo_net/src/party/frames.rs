//! The state for each guest. One is sent only when it differs from the last, so that no frame tells of
//! a change that its guest may not see.

use std::{sync::Arc, time::Duration};

use ludo_look::art::Character;
use ludo_rules::PerColour;
use ludo_table::{Bulletin, Countdown, Host, Screen, Seen};

use super::{Company, Device, Party};
use crate::{
    Attire,
    page::{self, Page},
    protocol::{Bearing, Reply, Sight, State, Volatile, words},
};

/// What a guest's last state was made from, and what it said.
pub(super) struct Sent {
    seen: Seen,
    attire: Arc<Attire>,
    around: Around,
    state: State,
}

/// All that a state is made from, beside the game.
#[derive(Clone, Copy, PartialEq)]
struct Around {
    company: Company,
    is_counting: bool,
    faces: PerColour<Character>,
    reads_log: bool,
}

/// What a state tells that the party does not know by itself.
pub struct Setting<'a> {
    pub countdown: Option<Countdown>,
    /// How long the turn timer has left.
    pub timer: Option<Duration>,
    pub news: &'a Bulletin,
}

impl Party {
    pub fn tell(&mut self, host: &Host, setting: &Setting) {
        let company = self.company(host);
        let volatile = Volatile::new(setting.countdown, setting.timer, &company, self.list.code);
        let is_counting = setting.countdown.is_some_and(|countdown| countdown.is_running);
        let faces = self.faces.unwrap_or_else(|| page::usual_faces(host.record().seats()));
        let is_fleeting = host.fate().is_some();
        let is_dressed = |sent: &Sent| Arc::ptr_eq(&sent.attire, &self.attire);
        for (&id, guest) in &mut self.guests {
            let screen = guest.seat.map_or(Screen::Onlooker, Screen::Guest);
            if guest.device != Device::Program {
                guest.news.extend(setting.news.for_screen(screen));
            }
            // A page's state is dear to make, and nobody would see one that the next follows at once.
            if guest.device == Device::Page && is_fleeting {
                continue;
            }
            let (seen, news) = (host.seen(screen), std::mem::take(&mut guest.news));
            let around = Around { company, is_counting, faces, reads_log: guest.reads_log };
            let last = guest.sent.as_ref().filter(|sent| !guest.is_owed_state && is_dressed(sent));
            let last_around = last.filter(|last| last.around == around);
            if news.is_empty() && last_around.is_some_and(|last| last.seen == seen) {
                continue;
            }
            let mut state = State::new(&seen, &company);
            let earlier = guest
                .sent
                .as_ref()
                .filter(|sent| is_dressed(sent))
                .map(|sent| &sent.seen)
                .filter(|earlier| earlier.rules == seen.rules);
            let words = words(guest.language);
            let once = match guest.device {
                Device::Program => None,
                Device::Page => {
                    state.page = Some(Page::new(&seen, &news, &faces, guest.reads_log, words));
                    earlier.is_none().then(|| Reply::Kit { page: page::kit(&seen.rules, &self.attire, words) })
                }
                Device::Desktop => {
                    state.desktop = Some(Sight::new(&seen, earlier, &news));
                    earlier.is_none().then(|| Reply::Rules { rules: seen.rules.rules(), luggage: &self.attire.luggage })
                }
            };
            self.outgoing.extend(once.map(|reply| (id, reply.frame())));
            // A program hears of who is awake only along with other news, so that its frames do not depend on a clock.
            let comparable = if guest.device == Device::Program { last } else { last_around };
            if !news.is_empty() || comparable.is_none_or(|last| last.state != state) {
                let mut frame = Reply::State { state: &state, volatile: &volatile }.frame();
                if guest.sent.as_ref().is_some_and(|sent| sent.state.ticket != state.ticket) {
                    frame.bearing = Bearing::Invites;
                }
                self.outgoing.push((id, frame));
            }
            (guest.sent, guest.is_owed_state) =
                (Some(Sent { seen, attire: self.attire.clone(), around, state }), false);
        }
    }
}
