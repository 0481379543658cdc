//! The page's own words, which depend on no game.

use ludo_ai::Level;
use ludo_look::{Words, say};
use ludo_rules::Colour;
use ludo_table::{Player, SeatState};
use serde_json::{Value, json};

/// The turn timers that the lobby offers, in seconds.
const TIMERS: [u16; 4] = [20, 45, 90, 300];

pub fn labels(words: &Words) -> Value {
    let computers = Level::ALL.iter().map(|&level| (level.name(), Some(Player::Computer(level))));
    let sitters = [("human", Some(Player::Human))].into_iter().chain(computers).chain([("-", None)]);
    let timers = TIMERS.map(|seconds| (seconds.to_string(), say!(words, "phone-timer-of", seconds = seconds)));
    let mut labels = json!({
        "language": words.language().code(),
        "colours": Colour::ALL.map(|colour| words.colour(colour)),
        "releases": Colour::ALL.map(|colour| say!(words, "phone-release", colour = words.colour(colour))),
        "sitters": Vec::from_iter(sitters.map(|(word, player)| (word, words.player(player)))),
        "timers": timers,
        "states": {
            "here": words.seat_state(SeatState::Here),
            "away": words.seat_state(SeatState::Away),
            "stand_in": words.seat_state(SeatState::StandIn),
            "free": words.seat_state(SeatState::Free),
            "computer": words.seat_state(SeatState::Computer),
        },
    });
    let plain = [
        ("calling", say!(words, "phone-calling")),
        ("reconnecting", say!(words, "phone-reconnecting")),
        ("ask_code", say!(words, "phone-ask-code")),
        ("join", say!(words, "phone-join")),
        ("try_again", say!(words, "phone-try-again")),
        ("gone", say!(words, "phone-gone")),
        ("replaced", say!(words, "phone-replaced")),
        ("replaced_about", say!(words, "phone-replaced-about")),
        ("play_here", say!(words, "phone-play-here")),
        ("removed", say!(words, "phone-removed")),
        ("ask_name", say!(words, "phone-ask-name")),
        ("watch", say!(words, "phone-watch")),
        ("watching", say!(words, "phone-watching")),
        ("take_seat", say!(words, "phone-take-seat")),
        ("change_seat", say!(words, "phone-change-seat")),
        ("waiting", say!(words, "phone-waiting")),
        ("waiting_for_host", say!(words, "phone-waiting-for-host")),
        ("code", say!(words, "phone-code")),
        ("you", say!(words, "phone-you")),
        ("board", say!(words, "phone-board")),
        ("players", say!(words, "phone-players")),
        ("hand", say!(words, "phone-hand")),
        ("no_cards", say!(words, "phone-no-cards")),
        ("next", say!(words, "phone-next")),
        ("wait", say!(words, "phone-wait")),
        ("back", say!(words, "phone-back")),
        ("log", say!(words, "phone-log")),
        ("pieces", say!(words, "phone-pieces")),
        ("seats", say!(words, "phone-seats")),
        ("last_table", say!(words, "phone-last-table")),
        ("gave_up", say!(words, "phone-gave-up")),
        ("give_up", say!(words, "seat-give-up")),
        ("give_up_about", say!(words, "seat-give-up-about")),
        ("call_stand_in_about", say!(words, "seat-call-stand-in-about")),
        ("release", say!(words, "phones-release")),
        ("free_seat", say!(words, "seat-free")),
        ("seat_link_about", say!(words, "seat-link-about")),
        // The page fills these in.
        ("free_seat_about", say!(words, "seat-free-about", name = "{}")),
        ("takes_over", say!(words, "seat-timer", seconds = "{}")),
        ("lobby", say!(words, "phone-lobby")),
        ("new_table", say!(words, "phone-new-table")),
        ("timer", say!(words, "phone-timer")),
        ("make", say!(words, "phone-make")),
        ("pass_on", say!(words, "phone-pass-on")),
        ("manage", say!(words, "phone-manage")),
        ("close_table", say!(words, "phone-close-table")),
        ("open_table", say!(words, "phone-open-table")),
        ("forget", say!(words, "phone-forget")),
        ("stand_in", say!(words, "phone-stand-in")),
        ("no_table", say!(words, "denial-unknown-invite")),
        ("cancel", say!(words, "cancel")),
        ("close", say!(words, "close")),
        ("menu", say!(words, "tool-menu")),
        ("rules", say!(words, "tool-rules")),
        ("trade", say!(words, "button-trade")),
        ("rematch", say!(words, "result-rematch")),
    ];
    plain.into_iter().for_each(|(key, text)| labels[key] = text.into());
    labels
}
