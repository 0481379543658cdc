//! What guests are told as a game ends, and as a cup goes on, by a made-up clock.

use std::{sync::Arc, time::Duration};

use ludo_party::{Driver, GuestId, GuestList, GuestSettings, Request, SeatOrder, Venue};
use ludo_rules::{Action, Colour, ColourSet, Face};
use ludo_table::{Cup, Host, Occasion, Order, Record, TableSettings, Ticket, UndoMode};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::{Value, json};

use crate::rig::game;

const RED: GuestId = GuestId(1);
const GREEN: GuestId = GuestId(2);
const RED_ON_THE_BRINK: &str =
    "red L5 goal goal goal / green yard yard yard T20 / yellow yard yard T9 T30 / blue yard yard yard T41 / turn red";

struct Evening {
    driver: Driver,
    /// Every state that Red's guest has been sent.
    states: Vec<Value>,
}

impl Evening {
    /// A guest takes each human's seat. Red's is a page, or else a program.
    fn new(record: Record, is_page: bool) -> Self {
        let mut rng = StdRng::seed_from_u64(1);
        let list = GuestList::random(&mut rng);
        let invite = list.invite;
        let humans = record.seats().humans();
        let mut driver = Driver::new(Host::new(record, TableSettings::default(), Ticket::default()));
        let settings = GuestSettings { venue: Venue::Window, patience: Duration::from_secs(20), turn_timer: None };
        driver.invite(list, settings, rng);
        let mut evening = Self { driver, states: Vec::new() };
        for (id, seat) in [RED, GREEN].into_iter().zip(humans.iter()) {
            evening.say(
                id,
                json!({"type": "hello", "version": 1, "invite": invite, "seat": seat.name(), "page": is_page}),
            );
        }
        evening
    }

    fn say(&mut self, id: GuestId, message: Value) {
        self.driver.hear(id, &Request::read(&message.to_string()).unwrap());
    }

    fn act(&mut self, action: &str) {
        self.until(|state| state["actions"].as_array().is_some_and(|actions| actions.contains(&action.into())));
        self.say(RED, json!({"type": "act", "ticket": self.driver.host().ticket().0, "action": action}));
    }

    fn finish_red(&mut self) {
        self.act("roll");
        self.driver.chance(self.driver.host().ticket(), Action::Die(Face::ALL[0])).unwrap();
        self.act("move L5 goal");
    }

    fn step(&mut self) {
        for thought in self.driver.take_thoughts() {
            self.driver.computer_chose(thought.ticket, thought.seat, thought.think()).unwrap();
        }
        if !self.driver.take_due_step() {
            self.driver.pass_time(Duration::from_millis(100));
        }
    }

    /// Lets time pass until Red's latest state `holds`.
    fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        for _ in 0..100_000 {
            let frames = self.driver.take_frames().unwrap().1.into_iter().filter(|(id, _)| *id == RED);
            let replies = frames.map(|(_, frame)| serde_json::from_str::<Value>(&frame.text).unwrap());
            self.states.extend(replies.filter(|reply| reply["type"] == "state"));
            if self.states.last().is_some_and(&holds) {
                return;
            }
            self.step();
        }
        panic!("stuck at {:?}", self.states.last());
    }
}

fn has_result(state: &Value) -> bool {
    state["page"]["result"].is_array()
}

#[test]
fn a_phone_sees_its_finish_and_then_the_result_with_few_states_between() {
    let mut evening = Evening::new(game("classic", "human,expert,easy,easy", RED_ON_THE_BRINK), true);
    evening.finish_red();
    let before = evening.states.len();
    evening.until(has_result);
    let after = &evening.states[before..];
    assert!(after[0]["over"].is_null() && after[0]["page"]["beats"][0]["kind"] == "travel", "{}", after[0]);
    assert!(after.len() < 12, "{} states", after.len());
}

#[test]
fn the_places_are_not_settled_over_the_head_of_a_guest_whose_stand_in_plays() {
    let mut evening = Evening::new(game("classic", "human,human,easy,easy", RED_ON_THE_BRINK), true);
    evening.driver.obey(SeatOrder::ToComputer(Colour::Green));
    evening.finish_red();
    assert!(!evening.driver.host().is_playing_out());
    evening.driver.hang_up(GREEN);
    assert!(evening.driver.host().is_playing_out());
}

#[test]
fn the_best_moment_takes_no_result_back_from_a_phone_or_a_program() {
    for is_page in [true, false] {
        let position = "red L5 goal goal goal / green yard yard yard T20 / turn red";
        let mut evening = Evening::new(game("classic", "human,easy,-,-", position), is_page);
        evening.finish_red();
        evening.driver.order(Order::ShowMoment(0..3)).unwrap();
        (0..200).for_each(|_| evening.step());
        evening.until(|_| true);
        let is_told = |state: &Value| if is_page { has_result(state) } else { state["over"].is_array() };
        assert!(evening.states.iter().map(is_told).is_sorted() && is_told(evening.states.last().unwrap()));
        assert_eq!(evening.states.iter().any(|state| state["page"]["title"] == "The best moment"), is_page);
    }
}

#[test]
fn a_phone_keeps_its_seat_through_a_cup_and_is_shown_the_standings() {
    let game_of = |cup: &Cup| {
        let rules = Arc::new(cup.game().rules(ColourSet::first(2)));
        let record = Record::new(rules, "human,easy,-,-".parse().unwrap(), 1, None, UndoMode::Off).unwrap();
        record.with_occasion(Some(Occasion::Cup(cup.clone())))
    };
    let mut cup = Cup::new(1, false);
    let mut evening = Evening::new(game_of(&cup), true);
    for (title, points) in [("After game 1 of 3", 5), ("After game 2 of 3", 10), ("Red wins the Sunday cup!", 20)] {
        evening.until(|state| state["seat"] == "red" && state["over"].is_null());
        evening.driver.order(Order::FinishNow).unwrap();
        evening.until(has_result);
        let page = &evening.states.last().unwrap()["page"];
        assert_eq!((&page["title"], &page["result"][0]["place"]), (&json!(title), &json!(format!("{points} points"))));
        if let Some(next) = cup.after(evening.driver.host().record().game().table().standings()) {
            cup = next;
            let ticket = evening.driver.host().ticket();
            evening.driver.change_game(Host::new(game_of(&cup), TableSettings::default(), ticket));
        }
    }
}
