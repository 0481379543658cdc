//! A table with no window, whose clock moves one tick in each frame.

use std::{sync::Arc, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};
use ludo_rules::{Action, Board, Colour, Position, RuleSet};
use ludo_table::{Record, Seen, Topic, UndoMode};

use crate::{
    kit::settings::Settings,
    play::{
        input::{Button, Gesture, Selection, Spot},
        referee,
        referee::RefereeRequest,
    },
};

pub const TICK: f32 = 0.1;
/// So many frames that only a game which is stuck needs more.
const PATIENCE: usize = 200_000;

/// A shipped rule set by its name, or as in "extreme in teams".
fn rule_set(name: &str) -> RuleSet {
    let Some(base) = name.strip_suffix(" in teams") else { return RuleSet::shipped(name).unwrap() };
    let mut rules = rule_set(base).rules().clone();
    rules.options.teams = true;
    RuleSet::new(rules).unwrap()
}

#[derive(Deref, DerefMut)]
pub struct Rig(App);

impl Rig {
    pub fn empty() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, crate::play::plugin)).init_resource::<Settings>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(TICK)));
        Self(app)
    }

    /// A game from `position`, or from the opening if that is empty, that has had `actions`.
    pub fn at(rules: &str, seats: &str, position: &str, actions: &[&str]) -> Self {
        Self::under(rule_set(rules), seats, position, actions)
    }

    pub fn under(rules: RuleSet, seats: &str, position: &str, actions: &[&str]) -> Self {
        let rules = Arc::new(rules);
        let start = (!position.is_empty()).then(|| Position::parse(position, &rules).unwrap());
        let mut record = Record::new(rules.clone(), seats.parse().unwrap(), 1, start, UndoMode::Fair).unwrap();
        for action in actions {
            record.apply(Action::parse(action, &rules).unwrap(), &mut ()).unwrap();
        }
        let mut rig = Self::empty();
        rig.send(RefereeRequest::Begin(Box::new(record)));
        rig
    }

    /// The same game, put on the table anew under other settings.
    pub fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.world_mut().resource_mut());
        self.send(RefereeRequest::Begin(Box::new(self.record())));
        self
    }

    pub fn seen(&self) -> &Seen {
        self.world().resource::<crate::play::referee::CurrentSeen>()
    }

    pub fn record(&self) -> Record {
        referee::record(self.world())
    }

    pub fn selection(&self) -> &Selection {
        self.world().resource()
    }

    pub fn topic(&self) -> Topic {
        self.selection().topic()
    }

    pub fn choices(&self) -> Vec<Spot> {
        self.selection().choices().iter().map(|choice| choice.spot).collect()
    }

    /// The game in notation.
    pub fn position(&self) -> String {
        self.record().game().position().notation(&self.seen().rules)
    }

    /// Every action so far, in notation.
    pub fn actions(&self) -> Vec<String> {
        self.record().actions().map(|action| action.notation(&self.seen().rules)).collect()
    }

    /// The first copy of the card with this id.
    pub fn card(&self, id: &str) -> Spot {
        Spot::Card { card: self.seen().rules.card_by_id(id).unwrap(), copy: 0 }
    }

    /// The Spanish board has every place of the others.
    pub fn piece(colour: Colour, place: &str) -> Spot {
        Spot::Piece(colour, Board::SPANISH.place(place).unwrap())
    }

    /// Sends `message`, and runs a frame.
    pub fn send(&mut self, message: impl Message) {
        self.world_mut().write_message(message);
        self.update();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / TICK).round() as usize).for_each(|_| self.update());
    }

    /// Runs frames until `holds`, and tells how many that took.
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> usize {
        for frames in 0..PATIENCE {
            if holds(self) {
                return frames;
            }
            self.update();
        }
        panic!("the game is stuck on {:?} at {}", self.topic(), self.position());
    }

    pub fn is_over(&self) -> bool {
        !self.seen().is_live && self.seen().showing.is_idle
    }

    /// Waits for a question, and for as long as a person takes to read it.
    pub fn until_asked(&mut self) {
        self.until(|rig| !rig.choices().is_empty() || rig.is_over());
        self.wait(0.6);
    }

    /// Clicks `spot` once it is on offer.
    pub fn click(&mut self, spot: Spot) {
        self.until_asked();
        assert!(self.selection().offers(spot), "{spot:?} is not among {:?}", self.choices());
        self.send(Gesture::Click(spot));
    }

    pub fn press(&mut self, button: Button) {
        self.click(Spot::Button(button));
    }

    /// Presses a key, which `repeat` says is being held.
    pub fn key(&mut self, key_code: KeyCode, repeat: bool) {
        self.stroke(key_code, ButtonState::Pressed, repeat);
    }

    pub fn tap_key(&mut self, key_code: KeyCode) {
        [ButtonState::Pressed, ButtonState::Released].into_iter().for_each(|state| self.stroke(key_code, state, false));
    }

    pub fn stroke(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let window = Entity::PLACEHOLDER;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
    }

    /// Takes the first choice of every question until the game is over.
    pub fn play_with_space(&mut self) {
        while !self.is_over() {
            self.until_asked();
            self.key(KeyCode::Space, false);
        }
    }
}
