//! The state for each guest. One is sent only when it differs from the last, so that no frame tells of
//! a change that its guest may not see.

use std::sync::Arc;

use ludo_look::art::Avatar;
use ludo_rules::{Colour, ColourSet, PerColour};
use ludo_table::{Activity, Countdown, Host, Screen, Seen, UnfilteredNews};

use super::{
    Company, Party,
    connections::{Guest, GuestKind},
    turn_timer::TurnTimer,
};
use crate::{
    Code, GuestArt,
    page::{self, Page, PageMemory},
    protocol::{DesktopState, Frame, FrameEffect, Reply, State, Volatile, words},
};

/// What a guest's last state was made from, and what it said.
pub(super) struct Sent {
    seen: Seen,
    guest_art: Arc<GuestArt>,
    context: Context,
    state: State,
}

/// All that a state is made from, beside the game and the clocks' readings.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Context {
    pub company: Company,
    pub is_counting: bool,
    pub timed: Option<Colour>,
    pub faces: PerColour<Avatar>,
    pub reads_log: bool,
}

/// What is the same for every guest at one moment.
pub(super) struct Moment<'a> {
    pub countdown: Option<Countdown>,
    pub timer: Option<(Colour, Countdown)>,
    pub code: Option<Code>,
    pub guest_art: &'a Arc<GuestArt>,
}

impl Party {
    pub(super) fn tell(&mut self, host: &Host, news: &UnfilteredNews) {
        let mut countdown = host.countdown();
        if let Some(countdown) = &mut countdown {
            countdown.is_running &= !self.is_holding(host);
        }
        let timer = self.timer.as_ref().and_then(TurnTimer::reading);
        let shared = Context {
            company: self.company(host),
            is_counting: countdown.or(timer.map(|(_, clock)| clock)).is_some_and(|clock| clock.is_running),
            timed: timer.map(|(seat, _)| seat),
            faces: page::faces(host.record().seats(), self.faces),
            reads_log: false,
        };
        let open_seats: Vec<ColourSet> =
            self.connections.guests.values().map(|guest| self.open_seats(host, guest.link)).collect();
        let moment = Moment { countdown, timer, code: Some(self.list.code), guest_art: &self.guest_art };
        let is_fleeting = host.pending_chance().is_some();
        for ((&id, guest), free) in self.connections.guests.iter_mut().zip(open_seats) {
            let screen = guest.seat.map_or(Screen::Onlooker, Screen::Guest);
            if guest.kind != GuestKind::Program {
                guest.news.extend(news.for_screen(screen));
            }
            // A page's state is dear to make, and nobody would see one that the next follows at once.
            if guest.kind == GuestKind::Page && (is_fleeting || (host.is_playing_out() && guest.knows_of_playing_out()))
            {
                continue;
            }
            let seen = host.seen(screen);
            // A program that has been told the result must not see the game go on.
            if guest.kind == GuestKind::Program && seen.activity == Activity::BestMoment {
                continue;
            }
            let context = Context { company: Company { free, ..shared.company }, reads_log: guest.reads_log, ..shared };
            let frames = guest.catch_up(seen, context, &moment);
            self.connections.outgoing.extend(frames.into_iter().map(|frame| (id, frame)));
        }
    }
}

impl Guest {
    /// Whether its last state said that the computers settle the last places, after all that came before.
    fn knows_of_playing_out(&self) -> bool {
        self.sent.as_ref().is_some_and(|sent| sent.seen.is_playing_out && sent.seen.showing.is_idle)
    }

    /// The frames that bring it from its last state to `seen`.
    pub(super) fn catch_up(&mut self, seen: Seen, context: Context, moment: &Moment) -> Vec<Frame> {
        let news = std::mem::take(&mut self.news);
        let last = self.sent.as_ref().filter(|sent| Arc::ptr_eq(&sent.guest_art, moment.guest_art));
        let has_news = !news.is_empty() || self.is_owed_state;
        if !has_news && last.is_some_and(|last| last.context == context && last.seen == seen) {
            return Vec::new();
        }

        let words = words(self.language);
        let earlier = last.map(|sent| &sent.seen).filter(|earlier| earlier.rules == seen.rules);
        let mut state = State::new(&seen, &context.company, words);
        let mut volatile = Volatile::new(moment.countdown, moment.timer, &context.company, moment.code);
        let mut frames = Vec::new();
        match self.kind {
            GuestKind::Program => {}
            GuestKind::Page => {
                if earlier.is_none() {
                    self.page_memory = PageMemory::default();
                }
                state.page =
                    Some(Page::new(&seen, &news, &mut self.page_memory, &context.faces, self.reads_log, words));
                volatile.page = page::hold_up(&seen, &context.company, words);
                if earlier.is_none() {
                    frames.push(Reply::Kit { page: page::kit(&seen.rules, moment.guest_art, words).into() }.frame());
                }
            }
            GuestKind::Desktop => {
                state.desktop = Some(DesktopState::new(&seen, earlier, &news));
                if earlier.is_none() {
                    frames.push(
                        Reply::Rules { rules: seen.rules.rules(), packed_art: &moment.guest_art.packed_art }.frame(),
                    );
                }
            }
        }

        let is_same = |last: &Sent| match self.kind {
            // It hears of who is awake only along with other news, so that its frames hardly depend on a clock.
            GuestKind::Program => {
                last.state == state && last.context.company.may_stand_in == context.company.may_stand_in
            }
            GuestKind::Page | GuestKind::Desktop => last.state == state && last.context == context,
        };
        if has_news || !last.is_some_and(is_same) {
            let mut frame = Reply::State { state: &state, volatile: &volatile }.frame();
            if self.sent.as_ref().is_some_and(|sent| sent.state.ticket != state.ticket) {
                frame.effect = FrameEffect::Invites;
            }
            frames.push(frame);
        }
        self.sent = Some(Sent { seen, guest_art: moment.guest_art.clone(), context, state });
        self.is_owed_state = false;
        frames
    }
}
