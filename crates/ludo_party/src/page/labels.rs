//! The page's own words, which depend on no game.

use std::collections::BTreeMap;

use ludo_ai::Level;
use ludo_look::{Words, say};
use ludo_rules::Colour;
use ludo_table::{Player, SeatState};
use serde::Serialize;

/// The turn timers that the lobby offers, in seconds.
const TIMERS: [u16; 4] = [20, 45, 90, 300];

pub(super) const SEAT_STATES: [SeatState; 5] =
    [SeatState::Here, SeatState::Away, SeatState::StandIn, SeatState::Free, SeatState::Computer];

/// The page's own words, in one language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageWords {
    language: &'static str,
    colours: [String; 4],
    releases: [String; 4],
    /// Who can sit in a seat: the word for the host, and the word for people.
    sitters: Vec<(&'static str, String)>,
    /// The same for turn timers.
    timers: Vec<(String, String)>,
    #[cfg_attr(test, ts(type = "Record<SeatState, string>"))]
    states: BTreeMap<SeatState, String>,
    calling: String,
    reconnecting: String,
    ask_code: String,
    join: String,
    try_again: String,
    gone: String,
    replaced: String,
    replaced_about: String,
    play_here: String,
    removed: String,
    ask_name: String,
    watch: String,
    watching: String,
    watching_free_seat: String,
    take_seat: String,
    change_seat: String,
    waiting: String,
    waiting_for_host: String,
    code: String,
    you: String,
    board: String,
    players: String,
    hand: String,
    no_cards: String,
    next: String,
    wait: String,
    back: String,
    log: String,
    pieces: String,
    seats: String,
    last_table: String,
    gave_up: String,
    give_up: String,
    give_up_about: String,
    call_stand_in_about: String,
    release: String,
    free_seat: String,
    seat_link_about: String,
    /// The page puts a name in the place of `{}`.
    free_seat_about: String,
    /// The page puts the seconds in the place of `{}`.
    takes_over: String,
    lobby: String,
    new_table: String,
    timer: String,
    make: String,
    pass_on: String,
    manage: String,
    close_table: String,
    open_table: String,
    forget: String,
    stand_in: String,
    no_table: String,
    cancel: String,
    close: String,
    menu: String,
    rules: String,
    trade: String,
    rematch: String,
}

pub fn labels(words: &Words) -> PageWords {
    let computers = Level::ALL.iter().map(|&level| (level.name(), Some(Player::Computer(level))));
    let sitters = [("human", Some(Player::Human))].into_iter().chain(computers).chain([("-", None)]);
    PageWords {
        language: words.language().code(),
        colours: Colour::ALL.map(|colour| words.colour(colour)),
        releases: Colour::ALL.map(|colour| say!(words, "phone-release", colour = words.colour(colour))),
        sitters: sitters.map(|(word, player)| (word, words.player(player))).collect(),
        timers: TIMERS.map(|seconds| (seconds.to_string(), say!(words, "phone-timer-of", seconds = seconds))).into(),
        states: SEAT_STATES.map(|state| (state, words.seat_state(state))).into(),
        calling: say!(words, "phone-calling"),
        reconnecting: say!(words, "phone-reconnecting"),
        ask_code: say!(words, "phone-ask-code"),
        join: say!(words, "phone-join"),
        try_again: say!(words, "phone-try-again"),
        gone: say!(words, "phone-gone"),
        replaced: say!(words, "phone-replaced"),
        replaced_about: say!(words, "phone-replaced-about"),
        play_here: say!(words, "phone-play-here"),
        removed: say!(words, "phone-removed"),
        ask_name: say!(words, "phone-ask-name"),
        watch: say!(words, "phone-watch"),
        watching: say!(words, "phone-watching"),
        watching_free_seat: say!(words, "phone-watching-free-seat"),
        take_seat: say!(words, "phone-take-seat"),
        change_seat: say!(words, "phone-change-seat"),
        waiting: say!(words, "phone-waiting"),
        waiting_for_host: say!(words, "phone-waiting-for-host"),
        code: say!(words, "phone-code"),
        you: say!(words, "phone-you"),
        board: say!(words, "phone-board"),
        players: say!(words, "phone-players"),
        hand: say!(words, "phone-hand"),
        no_cards: say!(words, "phone-no-cards"),
        next: say!(words, "phone-next"),
        wait: say!(words, "phone-wait"),
        back: say!(words, "phone-back"),
        log: say!(words, "phone-log"),
        pieces: say!(words, "phone-pieces"),
        seats: say!(words, "phone-seats"),
        last_table: say!(words, "phone-last-table"),
        gave_up: say!(words, "phone-gave-up"),
        give_up: say!(words, "seat-give-up"),
        give_up_about: say!(words, "seat-give-up-about"),
        call_stand_in_about: say!(words, "seat-call-stand-in-about"),
        release: say!(words, "phones-release"),
        free_seat: say!(words, "seat-free"),
        seat_link_about: say!(words, "seat-link-about"),
        free_seat_about: say!(words, "seat-free-about", name = "{}"),
        takes_over: say!(words, "seat-timer", seconds = "{}"),
        lobby: say!(words, "phone-lobby"),
        new_table: say!(words, "phone-new-table"),
        timer: say!(words, "phone-timer"),
        make: say!(words, "phone-make"),
        pass_on: say!(words, "phone-pass-on"),
        manage: say!(words, "phone-manage"),
        close_table: say!(words, "phone-close-table"),
        open_table: say!(words, "phone-open-table"),
        forget: say!(words, "phone-forget"),
        stand_in: say!(words, "phone-stand-in"),
        no_table: say!(words, "denial-unknown-invite"),
        cancel: say!(words, "cancel"),
        close: say!(words, "close"),
        menu: say!(words, "tool-menu"),
        rules: say!(words, "tool-rules"),
        trade: say!(words, "button-trade"),
        rematch: say!(words, "result-rematch"),
    }
}
