//! Seeded games at a table where every seat is a guest's.

use std::{sync::Arc, time::Duration};

use ludo_look::{geometry::Geometry, lens::Lens};
use ludo_rules::{Action, Colour, Game, PerColour, Position, RuleSet};
use ludo_scene::{Choice, ChoiceSet, Framing, Intent, Scene, SceneSources, Shown, Spot};
use ludo_table::{Command, Host, News, Order, Record, Screen, Seen, TableSettings, Ticket, UndoMode};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_xoshiro::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

const LARGER_BOARDS: [&str; 7] = [
    r#"(base: "extreme-party", arms: 5)"#,
    r#"(base: "mischief", arms: 6)"#,
    r#"(base: "gold-rush", arms: 6)"#,
    r#"(base: "german", arms: 6)"#,
    r#"(base: "indian", arms: 5, pieces: 3)"#,
    r#"(base: "parchis", arms: 6)"#,
    r#"(base: "american", arms: 5, pieces: 2)"#,
];

/// What one screen has at one moment.
pub struct Moment<'a> {
    pub seen: &'a Seen,
    pub shown: &'a Shown,
    /// The whole truth, which no scene gets.
    pub game: Game,
}

impl Moment<'_> {
    /// The scene in which the coach advises what has the focus.
    pub fn scene(&self, choices: &ChoiceSet, focused: Option<&Choice>, framing: Framing) -> Scene {
        let hint = Vec::from_iter(focused.map(|choice| choice.spot));
        let Self { seen, shown, .. } = *self;
        Scene::new(SceneSources { seen, shown, choices, focused, hint: &hint, framing, chain_place: None })
    }

    /// The choices on one random way to an action.
    pub fn random_way(&self, random: &mut Random) -> Vec<ChoiceSet> {
        let mut way = vec![ChoiceSet::new(self.seen, Vec::new())];
        while let Some(Choice { intent: Intent::Pick(picks), .. }) = way[way.len() - 1].choices().choose(random)
            && !picks.is_empty()
        {
            way.push(ChoiceSet::new(self.seen, picks.clone()));
        }
        way
    }

    /// A phone, and the window at its smallest and its usual size, with the usual and the largest text.
    pub fn framings(&self) -> [Framing; 6] {
        let lens = |tilt| Lens { geometry: Geometry::of(&self.seen.rules), tilt };
        [
            Framing::for_phone(lens(0)),
            Framing::for_window(lens(100), 500.0, 18.0),
            Framing::for_window(lens(100), 400.0, 33.0),
            Framing::for_window(lens(70), 640.0, 18.0),
            Framing::for_window(lens(100), 540.0, 33.0),
            Framing::for_window(lens(0), 790.0, 18.0),
        ]
    }
}

/// A table of guests, and what its screens have shown. News of the board is the same for all.
pub struct GuestTable {
    pub host: Host,
    pub shown: Shown,
}

impl GuestTable {
    pub fn new(rules: &str, position: Option<&str>, actions: &[&str], seed: u64) -> Self {
        Self::under(RuleSet::shipped(rules).unwrap(), position, actions, seed)
    }

    fn under(rules: RuleSet, position: Option<&str>, actions: &[&str], seed: u64) -> Self {
        let rules = Arc::new(rules);
        let start = position.map(|text| Position::parse(text, &rules).unwrap());
        let is_seated = |colour| start.as_ref().map_or(rules.board().colours(), |start| start.seats).contains(colour);
        let seats = PerColour::from_fn(|colour| if is_seated(colour) { "human" } else { "-" }).0.join(",");
        let mut record = Record::new(rules.clone(), seats.parse().unwrap(), seed, start, UndoMode::Off).unwrap();
        for action in actions {
            record.apply(Action::parse(action, &rules).unwrap(), &mut ()).unwrap();
        }
        let shown = Shown::new(&rules, record.game().table());
        let seats = record.game().table().seats();
        let mut host = Host::new(record, TableSettings::default(), Ticket::default());
        seats.iter().for_each(|seat| host.order(Order::SeatGuest(seat)).unwrap());
        Self { host, shown }
    }

    /// Lets time pass until the next thing happens. Tells whether the news alone has put each piece on its place.
    pub fn advance(&mut self) -> bool {
        self.host.tick(self.host.next_wake().unwrap_or(Duration::ZERO));
        if let Some(chance) = self.host.pending_chance() {
            self.host.chance(chance.ticket, chance.decide()).unwrap();
        }
        let seen = self.host.seen(Screen::Onlooker);
        for news in self.host.take_news().for_screen(Screen::Onlooker) {
            match news {
                News::Happened(timed) => _ = self.shown.follow(timed.event),
                News::Jumped(table) => self.shown = Shown::new(&seen.rules, &table),
                News::Remarked(_) | News::Buzzed(_) | News::Reacted(..) => {}
            }
        }
        let places = |shown: &Shown| Vec::from_iter(shown.pieces().iter().map(|shown| shown.piece.place));
        let by_the_news = places(&self.shown);
        self.shown.catch_up(&seen);
        by_the_news == places(&self.shown)
    }

    pub fn seen_by(&self, seat: Colour) -> Seen {
        self.host.seen(Screen::Guest(seat))
    }

    pub fn moment<'a>(&'a self, seen: &'a Seen) -> Moment<'a> {
        Moment { seen, shown: &self.shown, game: *self.host.record().game() }
    }

    /// Takes a random action, by pointing. Most answers are kept, so that most cards take effect.
    fn act(&mut self, seen: &Seen, random: &mut Random) {
        let way = self.moment(seen).random_way(random);
        let Some(choice) = way[way.len() - 1].choices().choose(random) else { return };
        let is_answer = seen.table.round().is_some() && matches!(choice.spot, Spot::Card { .. });
        if let Intent::Act(seat, action) = choice.intent
            && (!is_answer || random.random_ratio(1, 4))
        {
            self.host.command(seen.screen, Command::Choose(seen.ticket, seat, action)).unwrap();
        }
    }
}

/// Shows `check` the screen of the player in turn, or of the next while answers are awaited, through the first `steps`
/// of a game of each shipped rule set, and on larger boards.
pub fn for_each_moment(steps: usize, mut check: impl FnMut(&Moment, &mut Random)) {
    let shipped = RuleSet::shipped_names().map(|name| format!("(base: {name:?})"));
    for (seed, name) in (1..).zip(shipped.chain(LARGER_BOARDS.map(String::from))) {
        let mut table = GuestTable::under(RuleSet::parse(&name).unwrap(), None, &[], seed);
        let mut random = Random::seed_from_u64(seed);
        for _ in 0..steps {
            assert!(table.advance(), "in {name} the news has left a piece in the wrong place");
            let state = *table.host.record().game().table();
            let seat = if state.round().is_some() { state.players().after(state.turn()) } else { state.turn() };
            let seen = table.seen_by(seat);
            if !seen.is_live {
                break;
            }
            check(&table.moment(&seen), &mut random);
            table.act(&seen, &mut random);
        }
    }
}
