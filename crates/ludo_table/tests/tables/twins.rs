//! Two games that differ only in a card of Yellow's look the same, at the same times, on every screen
//! that does not show Yellow's hand. They get the same random commands, and part only when something
//! public tells them apart: Yellow loses a card, or the hand is laid open after a warning.

use std::time::Duration;

use ludo_rules::{
    Action,
    Colour::{self, Green, Red, Yellow},
    Trigger,
};
use ludo_table::{
    Claim, Command, Exposure, LogEntry, Look, Order, Remark, Screen, Secrecy, Seen, Speed, Stops, TableSettings,
    UndoMode, needs_card,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use crate::rig::{Rig, record, seat};

const SECRETS: [&str; 8] = ["nope", "extreme_nope", "six", "shoulder", "bomb", "hop", "speedboost", "crossover"];
const TABLES: [(&str, &[Colour]); 6] = [
    ("human,human,human,-", &[]),
    ("human,medium,human,-", &[]),
    ("human,human,medium,-", &[]),
    ("human,medium,human,-", &[Yellow]),
    ("human,human,human,-", &[Red, Green, Yellow]),
    ("medium,medium,human,-", &[Yellow]),
];
const SCREENS: [Screen; 4] = [Screen::Table, Screen::Guest(Red), Screen::Guest(Green), Screen::Onlooker];

/// Extreme Ludo with a card that answers a capture and one for each face, and with events that bring captures about.
const WITH_EVENTS: &str = r#"(base: "extreme", events: {Captured: [Gain(1)], Face(2): [Back(Leaders, 1)]}, cards: {
    "revenge": (copies: 4, when: Captured, steps: [SendHome(Theirs)]),
    "lucky": (copies: 4, when: Face(3), steps: [Gain(2)]),
    "early": (copies: 4, when: TurnStart, steps: [Gain(1)]),
})"#;

#[derive(Clone, Copy, PartialEq)]
enum Variant {
    Extreme,
    Teams,
    Events,
}

struct Twins([Rig; 2]);

impl Twins {
    fn new(variant: Variant, rng: &mut Rng) -> Self {
        let in_teams = variant == Variant::Teams;
        let (seats, guests) = *TABLES.choose(rng).unwrap();
        let seats = if in_teams { seats.replace('-', "easy") } else { seats.into() };
        let undo = *[UndoMode::Fair, UndoMode::Free].choose(rng).unwrap();
        let speed = *[Speed::Normal, Speed::Instant].choose(rng).unwrap();
        let yellow = *["rear front left right", "rear front T14 T30"].choose(rng).unwrap();
        let turn = *["red", "yellow"].choose(rng).unwrap();
        let auto = rng.random();
        let mut secrets = SECRETS.sample_array::<_, 2>(rng).unwrap();
        if variant == Variant::Events {
            secrets[0] = ["revenge", "revenge", "lucky", "early"].choose(rng).unwrap();
        }
        // Red is Yellow's partner, and may be playing Yellow's pieces.
        let (rules, red, blue) = match in_teams {
            false if variant == Variant::Events => (WITH_EVENTS, "T11 T13 T28 T29", ""),
            false => ("extreme", "rear T5 T20 T31", ""),
            true if rng.random() => ("extreme in teams", "rear T5 T20 T31", "/ blue rear front left T41 hand:thief"),
            true => ("extreme in teams", "goal goal goal goal", "/ blue rear front left T41 / finished red"),
        };
        Self(secrets.map(|secret| {
            let position = format!(
                "red {red} hand:arrest,nope,roll_again / green rear front T22 L2 hand:suction,extreme_nope \
                 / yellow {yellow} hand:rocket,{secret} {blue} / turn {turn}"
            );
            let settings = |settings: &mut TableSettings| {
                *settings =
                    TableSettings { speed, auto_roll: auto, auto_move: auto, stops: Stops::Always, ..*settings };
                settings.is_watched = true;
            };
            Rig::of(record(rules, &seats, &position, &[], undo)).with(settings).with_guests(guests)
        }))
    }

    fn both(&mut self, act: impl Fn(&mut Rig)) {
        self.0.iter_mut().for_each(act);
    }

    /// Time passes. Chance decides alike, and computers take a choice that both have.
    fn step(&mut self, elapsed: Duration, rng: &mut Rng) {
        self.both(|rig| rig.tick(elapsed));
        let [first, second] = self.0.each_ref().map(|rig| rig.record().game().actions(rig.record().rules()));
        let shared: Vec<_> = first.iter().copied().filter(|action| second.contains(action)).collect();
        let plain =
            shared.iter().filter(|action| !needs_card(**action)).copied().collect::<Vec<_>>().choose(rng).copied();
        let Some(plain) = plain else { return };
        self.both(|rig| {
            if let Some(pending_chance) = rig.pending_chance() {
                return rig.chance(pending_chance.ticket, plain).unwrap();
            }
            for thought in rig.take_thoughts() {
                rig.computer_chose(thought.ticket, thought.seat, plain).unwrap();
            }
        });
    }

    fn meddle(&mut self, rng: &mut Rng) {
        let colour = *[Red, Green, Yellow].choose(rng).unwrap();
        let screen = self.0[0].screen_of(colour);
        let ticket = self.0[0].ticket();
        let [offers, twins] = self.0.each_ref().map(|rig| rig.seen(screen).question.offers);
        let is_shared = |action| twins.iter().any(|offer| offer.action == action);
        let offer = offers.choose(rng).filter(|offer| is_shared(offer.action));
        let command = match rng.random_range(0..40) {
            0 => return self.order_at_random(colour, rng),
            1..3 => Command::Press(colour),
            3..9 => Command::Release(colour),
            9 => Command::Look(colour),
            10 => Command::Show,
            11..13 => Command::Hide,
            13 if colour != Yellow => Command::Say(ticket, colour, *Claim::ALL.choose(rng).unwrap()),
            14 => Command::Wait(ticket, colour),
            15..18 => Command::GoOn(ticket),
            _ => offer.map_or(Command::Release(colour), |offer| Command::Choose(ticket, offer.seat, offer.action)),
        };
        let [first, second] = self.0.each_mut().map(|rig| rig.command(screen, command));
        assert_eq!(first, second, "{command:?}");
    }

    fn order_at_random(&mut self, colour: Colour, rng: &mut Rng) {
        let order = match rng.random_range(0..14) {
            0..3 => Order::Undo,
            3 => Order::Reseat(colour, seat(["human", "easy"].choose(rng).unwrap()).unwrap()),
            4 => Order::Replay(rng.random_range(0..30)),
            5 => Order::Seek(rng.random_range(0..6)),
            6..9 => Order::Resume,
            9 => Order::PlayOn(rng.random()),
            10 => Order::Expose(*[Exposure::OpenHands, Exposure::Past].choose(rng).unwrap()),
            11 => Order::SeatGuest(colour),
            12 => Order::UnseatGuest(colour),
            _ if rng.random_bool(0.2) => Order::FinishNow,
            _ => Order::Decline,
        };
        let [first, second] = self.0.each_mut().map(|rig| rig.order(order.clone()));
        assert_eq!(first, second, "{order:?}");
    }

    /// Whether the games may now look different for a public reason.
    fn have_parted(&self) -> bool {
        let [first, second] = self.0.each_ref().map(Rig::table);
        // Yellow's second buzz is a Nope in one game and a bluff in the other.
        let is_bluff = |told: &&LogEntry| matches!(told, LogEntry::Remark(Remark::Bluffed(Yellow, _)));
        let bluffs = |seen: &Seen| seen.log.iter().filter(is_bluff).count();
        let discards = self.0.each_ref().map(|rig| rig.record().game().table().discard());
        let has_no_rival = first.secrecy == Secrecy::Open && (first.seats.humans().len() < 2 || first.moment == 0);
        discards[0] != discards[1] || bluffs(&first) != bluffs(&second) || has_no_rival
    }

    /// Tells how many screens were compared.
    fn compare(&mut self, seed: u64) -> usize {
        let news = self.0.each_mut().map(|rig| rig.take_news());
        let table = self.0[0].table();
        let shows_secret = matches!(table.look, Some(Look::Showing(Yellow)))
            || (table.secrecy.shows(Yellow) && table.seats.humans().len() == 1 && table.guests.is_empty());
        let screens = SCREENS.into_iter().filter(|&screen| screen != Screen::Table || !shows_secret);
        let compared = screens.inspect(|&screen| {
            let [first, second] = self.0.each_ref().map(|rig| (rig.seen(screen), rig.countdown()));
            assert!(first == second, "seed {seed}, {screen:?}: {:?}", self.0.each_ref().map(Rig::actions));
            assert!(news[0].for_screen(screen).eq(news[1].for_screen(screen)), "seed {seed}, {screen:?}");
        });
        compared.count()
    }
}

#[test]
fn twin_games_look_the_same_at_the_same_times() {
    let (compared, actions) = compare_twins(Variant::Extreme, 80);
    assert!(compared > 50_000 && actions.len() > 1_000, "only {compared} screens and {} actions", actions.len());
}

#[test]
fn twin_games_look_the_same_to_a_partner() {
    let (compared, actions) = compare_twins(Variant::Teams, 30);
    assert!(compared > 18_000 && actions.len() > 400, "only {compared} screens and {} actions", actions.len());
}

#[test]
fn being_asked_for_a_card_after_a_capture_tells_nothing() {
    let (compared, actions) = compare_twins(Variant::Events, 200);
    let passes_after_events = actions.iter().filter(|&&(_, happening)| happening == Some(Trigger::Captured));
    let asked = passes_after_events.filter(|&&(action, _)| action == Action::GoOn).count();
    assert!(compared > 100_000 && asked >= 10, "only {compared} screens and {asked} captures");
}

/// Tells how many screens were compared, and each action that was taken with the event that it was for.
fn compare_twins(variant: Variant, games: u64) -> (usize, Vec<(Action, Option<Trigger>)>) {
    let mut compared = 0;
    let mut actions = Vec::new();
    for seed in 0..games {
        let mut rng = Rng::seed_from_u64(seed);
        let mut twins = Twins::new(variant, &mut rng);
        for _ in 0..250 {
            if rng.random_bool(0.5) {
                twins.step(Duration::from_millis(*[0, 50, 250, 700].choose(&mut rng).unwrap()), &mut rng);
            } else {
                twins.meddle(&mut rng);
            }
            if twins.0[0].table().warning.is_some() && rng.random_bool(0.3) {
                twins.both(|rig| rig.order(Order::Decline).unwrap());
            }
            if twins.have_parted() {
                break;
            }
            compared += twins.compare(seed);
        }
        let record = twins.0[0].record();
        actions.extend(
            record.actions().enumerate().map(|(nth, action)| (action, record.game_at(nth).table().happening())),
        );
    }
    (compared, actions)
}
