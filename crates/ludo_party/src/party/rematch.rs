//! The next game at the same table.

use ludo_table::{Host, Player, Record, Remark, Seat};
use rand::RngExt;

use super::{
    GuestSeat, Party,
    seating::{STAND_IN, edit_seat},
};

impl Party {
    /// Somebody who merely reloads is waited for, and somebody who is gone is not.
    pub(super) fn play_again_if_all_want_to(&mut self, host: &mut Host) {
        let company = self.company(host);
        let Some(asked) = company.rematch else { return };
        let have_all_asked = !company.awake.is_empty() && company.awake.minus(asked).is_empty();
        if !have_all_asked || !company.asleep.iter().all(|seat| self.absences.is_gone(seat)) {
            return;
        }
        let old = host.record();
        let record = Record::new(old.rules().clone(), old.seats().clone(), self.rng.random(), None, old.undo_mode());
        let next = Host::new(record.expect("they have just played"), host.table_settings(), host.ticket());
        self.change_game(host, next);
    }

    /// Seats the same guests at the `next` game. It begins when those who are not gone are there.
    pub(super) fn change_game(&mut self, host: &mut Host, next: Host) {
        let last_result = host.record().result();
        *host = next;
        host.recall(last_result.map(|ranking| (0, Remark::LastGame(ranking))), host.ticket());
        self.seat_guests_at(host);
        for (seat, guest_seat) in self.list.seats.clone() {
            if guest_seat == GuestSeat::GivenUp {
                edit_seat(host, seat, |seat| {
                    if seat.player == Player::Human {
                        *seat = Seat::new(STAND_IN);
                    }
                });
                continue;
            }
            edit_seat(host, seat, |seat| seat.hand_over(Player::Human));
            if self.list.has_begun && (self.list.link(seat).is_some() || self.absences.is_gone(seat)) {
                self.set_player(host, seat, STAND_IN);
            }
        }
        self.list.rematch.clear();
        self.list.has_begun = false;
    }
}
