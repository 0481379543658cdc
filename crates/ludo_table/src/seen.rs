//! All that one screen may know.

use std::sync::Arc;

use ludo_ai::Creature;
use ludo_rules::{Card, Cards, Colour, ColourSet, Event, PerColour, Phase, Ranking, RuleSet, Table, Tally, Way};
use serde::{Deserialize, Serialize};

use crate::{
    Cup, Exposure, LogEntry, NoUndo, Occasion, Question, Screen, Seats, Secrecy, StandInReport, Ticket, Topic,
    screen::sole,
};

/// A table as one screen sees it. It is plain data, with no room for the seed, the record, or a card
/// that the screen may not show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen {
    /// Whose it is.
    pub screen: Screen,
    /// Whether it is played with keys and buzzers, and not by touch alone.
    pub has_keys: bool,
    /// The decision at hand.
    pub ticket: Ticket,
    /// The rule set. Serde leaves it out, since it seldom changes: whoever reads a `Seen` puts it back.
    #[serde(skip, default = "crate::wire::stand_in_rules")]
    pub rules: Arc<RuleSet>,
    /// Who plays.
    #[serde(with = "crate::wire::seats")]
    pub seats: Arc<Seats>,
    /// What the game is played for.
    pub occasion: Option<Occasion>,
    /// The seats that are played from guests' screens.
    pub guests: ColourSet,
    /// What the table is being used for.
    pub activity: Activity,
    /// The board and the turn, after all that has happened, shown or not.
    pub table: Table,
    /// How many actions have led to it.
    pub moment: usize,
    /// The result, once the table stands at the game's end.
    pub result: Option<Ranking>,
    /// Whether anybody has anything left to decide.
    pub is_live: bool,
    /// Whether only computers are left in the race, and settle their places at once.
    pub is_playing_out: bool,
    /// How far the showing of it has come.
    pub showing: Showing,

    /// Whose cards the screen shows all the time.
    pub secrecy: Secrecy,
    /// Each hand, as far as it may be shown now.
    pub hands: PerColour<Hand>,
    /// Whose cards lie face up in front of the screen's humans.
    pub hand_on_show: Option<Colour>,
    /// The look at a hidden hand that is under way on this screen.
    pub look: Option<Look>,
    /// How many cards the deck has.
    pub deck_size: usize,
    /// The card that is being drawn, if it may be shown.
    pub drawn: Option<Card>,

    /// What the screen's humans are asked.
    pub question: Question,
    /// What follows from what is pending, if nobody answers.
    pub pending: Vec<Event>,
    /// For whom play stands still, because they have buzzed or are looking at their cards.
    pub held_by: Option<Colour>,
    /// Whether the whole table waits, under a menu or a warning.
    pub is_paused: bool,

    /// The count of all that has been shown.
    pub tally: Tally,
    /// The latest of all that has been shown, oldest first.
    pub log: Vec<LogEntry>,
    /// What was done to this screen's human whose turn begins, since their last.
    pub recap: Vec<Harm>,
    /// What a guest who has just come back has missed.
    pub stand_in_report: Option<StandInReport>,

    /// Why nothing can be taken back from this screen, if so.
    pub no_undo: Option<NoUndo>,
    /// What would show a secret, and waits to be agreed to.
    pub warning: Option<Exposure>,
    /// Whether all that has happened may be studied.
    pub is_past_exposed: bool,
}

/// What a table is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// A game.
    Play,
    /// Looking through one.
    Replay {
        /// The step on the table.
        at: usize,
        /// The last step.
        last: usize,
        /// Whether the game has a result.
        has_ended: bool,
    },
    /// Showing a finished game's best moment.
    BestMoment,
    /// A game along a script.
    Lesson {
        /// How many of its actions are yet to come.
        left: usize,
    },
}

/// How far the showing of events has come. Nobody decides anything until all is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    /// Whose turn the event on show belongs to.
    pub turn: Colour,
    /// Everything has at least begun to be shown.
    pub is_up_to_date: bool,
    /// Everything has been shown.
    pub is_idle: bool,
}

/// A hand as one screen sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// How many cards it has.
    pub size: usize,
    /// Those that are face up.
    pub known: Cards,
    /// Of those, the ones that its player looks at for the first time.
    pub fresh: Cards,
    /// Whether it is hidden, and has gained a card since its player last looked.
    pub has_news: bool,
}

/// How far a look at a hidden hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Look {
    /// The others are told to look away.
    Warning(Colour),
    /// The cards are up.
    Showing(Colour),
    /// The hand is down again, but for this card, whose target is being chosen.
    Aiming(Colour, Card),
}

impl Look {
    /// Who looks.
    pub fn seat(self) -> Colour {
        match self {
            Self::Warning(seat) | Self::Showing(seat) | Self::Aiming(seat, _) => seat,
        }
    }
}

/// Something that one player did to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harm {
    /// Who did it.
    pub by: Colour,
    /// A hit, a theft, a cup, a shove, a lost turn or lost coins.
    pub event: Event,
}

impl Harm {
    /// Who suffers by `event`, if it is of a kind that harms.
    pub fn victim_of(event: Event) -> Option<Colour> {
        match event {
            Event::Hit { colour, .. } | Event::Cupped { colour, .. } | Event::MustSkip { colour } => Some(colour),
            Event::Stole { victim, .. } => Some(victim),
            Event::CoinsChanged { colour, by, .. } if by != colour => Some(colour),
            Event::Moved { route, .. } if matches!(route.way, Way::Shouldered | Way::Pushed | Way::Swapped) => {
                Some(route.colour)
            }
            _ => None,
        }
    }
}

impl Seen {
    /// Whether a person plays `colour`, at any screen.
    pub fn is_human(&self, colour: Colour) -> bool {
        self.seats.humans().contains(colour)
    }

    /// Whether a person is in the race, if only with a partner's pieces.
    pub fn has_human_player(&self) -> bool {
        self.table.players().iter().any(|colour| self.is_human(colour))
    }

    /// The cup that this is a game of.
    pub fn cup(&self) -> Option<&Cup> {
        self.occasion.as_ref()?.cup()
    }

    /// The rival whose table this is.
    pub fn rival(&self) -> Option<Creature> {
        self.occasion.as_ref()?.rival()
    }

    /// Whether a person plays `colour`'s pieces: its own player, or a partner who has finished.
    pub fn is_moved_by_human(&self, colour: Colour) -> bool {
        self.is_human(colour) || self.seats.humans().iter().any(|human| self.table.pieces_played_by(human) == colour)
    }

    /// The partner whose pieces `player` plays, having finished.
    pub fn rolls_for(&self, player: Colour) -> Option<Colour> {
        let is_announced = self.showing.is_up_to_date || !self.is_finishing(player);
        Some(self.table.pieces_played_by(player)).filter(|&it| it != player && is_announced && self.result.is_none())
    }

    /// Whether the move on show is the one with which `player` finishes, which hands the turn on.
    fn is_finishing(&self, player: Colour) -> bool {
        let moved = self.latest(|event| if let Event::Moved { route, .. } = event { Some(route.colour) } else { None });
        self.showing.turn == player && self.table.turn() != player && moved == Some(player)
    }

    /// The seats that people play from this screen.
    pub fn own(&self) -> ColourSet {
        self.screen.humans(&self.seats, self.guests)
    }

    /// The seat that this screen may call "you". A screen that several people look at has none.
    pub fn me(&self) -> Option<Colour> {
        match self.screen {
            Screen::Table => {
                let own = self.own();
                let is_alone = own.len() == 1 && self.guests.is_empty();
                own.iter().find(|&seat| is_alone || self.secrecy == Secrecy::Solo(seat))
            }
            Screen::Guest(seat) => Some(seat),
            Screen::Onlooker => None,
        }
    }

    /// The one human at the host's screen, if their hand is hidden though it could lie face up.
    pub fn may_lay_open(&self) -> Option<Colour> {
        let is_hidden = self.screen == Screen::Table && self.secrecy == Secrecy::Shared && self.rules.has_cards();
        if is_hidden && self.is_live && !self.is_lesson() { sole(self.own()) } else { None }
    }

    /// Whether it is still open who starts.
    pub fn is_opening(&self) -> bool {
        let is_shown = matches!(self.latest(Some), Some(Event::OpeningRolled { .. } | Event::OpeningTied { .. }));
        is_shown || matches!(self.table.phase(), Phase::OpeningRoll | Phase::OpeningDie)
    }

    /// Whose answer is being shown, while this screen is asked nothing.
    pub fn answerer(&self) -> Option<Colour> {
        let Some(Event::Answered { colour, .. }) = self.latest(Some) else { return None };
        (self.question.topic == Topic::Nothing && self.is_live).then_some(colour)
    }

    /// Whether it is a game being looked through.
    pub fn is_replay(&self) -> bool {
        matches!(self.activity, Activity::Replay { .. } | Activity::BestMoment)
    }

    /// Whether it is a game along a script.
    pub fn is_lesson(&self) -> bool {
        matches!(self.activity, Activity::Lesson { .. })
    }

    /// Whether the game has a result, wherever a replay of it stands.
    pub fn has_ended(&self) -> bool {
        self.result.is_some()
            || matches!(self.activity, Activity::Replay { has_ended: true, .. } | Activity::BestMoment)
    }

    /// What `find` makes of the latest event in the log that it makes anything of.
    pub fn latest<T>(&self, find: impl Fn(Event) -> Option<T>) -> Option<T> {
        self.log.iter().rev().find_map(|told| find(told.event()?))
    }
}
