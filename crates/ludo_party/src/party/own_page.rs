//! The host's own screen, where that is the page: in a browser that runs the table itself.

use std::sync::Arc;

use ludo_look::{Language, art::Avatar};
use ludo_rules::PerColour;
use ludo_table::{Player, SeatState, Seen};

use super::{
    Company, Driver,
    connections::Guest,
    frames::{Context, Moment},
};
use crate::{Frame, GuestArt, protocol::Hello};

/// Makes the frames that a phone would get, for the host's own screen.
pub struct OwnPage {
    page: Guest,
    faces: PerColour<Avatar>,
    art: Arc<GuestArt>,
}

impl OwnPage {
    /// A page that has been sent nothing yet.
    pub fn new(language: Language, faces: PerColour<Avatar>, art: GuestArt) -> Self {
        let hello = Hello { page: true, languages: vec![language.code().into()], ..Hello::default() };
        Self { page: Guest::new(&hello, None, None), faces, art: Arc::new(art) }
    }

    /// Whether it shows the log.
    pub fn set_reads_log(&mut self, reads_log: bool) {
        self.page.reads_log = reads_log;
    }

    /// The frames that bring it up to `seen`, which is how the table of `driver` stands.
    pub fn catch_up(&mut self, driver: &mut Driver, seen: Seen) -> Vec<Frame> {
        self.page.news.extend(driver.take_news());
        let state = |player| if player == Player::Human { SeatState::Here } else { SeatState::Computer };
        let seats = PerColour::from_fn(|colour| seen.seats.0[colour].as_ref().map(|seat| state(seat.player)));
        let countdown = driver.host().countdown();
        let context = Context {
            company: Company { seats, has_begun: true, ..Company::default() },
            is_counting: countdown.is_some_and(|clock| clock.is_running),
            timed: None,
            faces: self.faces,
            reads_log: self.page.reads_log,
        };
        self.page.catch_up(seen, context, &Moment { countdown, timer: None, code: None, guest_art: &self.art })
    }
}
