//! The question for each screen.

use ludo_rules::{Action, Card, Colour, ColourSet, Unplayable};

use super::{Host, parts::AnswerTime, plan::Wait};
use crate::{Activity, AnswerLength, Asked, Look, Offer, Question, Screen, Secrecy, Topic, screen::sole};

impl Host {
    pub(super) fn question(&self, screen: Screen) -> Question {
        let topic = self.topic(screen);
        let hand = self.hand_on_show(screen);
        let mut question = Question { topic, unplayable: self.unplayable(hand), ..Question::default() };
        if self.is_paused() {
            return question;
        }
        let own = self.humans_at(screen);
        question.may_buzz = own.iter().filter(|&seat| self.may_buzz(seat)).collect();
        let is_undecided =
            |&seat: &Colour| self.begun_answer_time().is_some_and(|time| time.undecided().contains(seat));
        match topic {
            Topic::RollCall(_) | Topic::Deal(_) => question.may_go_on = true,
            Topic::Turn(seat) => {
                self.offer(&mut question, screen, seat);
                question.may_bed_all = self.game().table().victims().count() > 1 && !self.timeline.is_lesson();
                question.hint = self.hint(&question, seat, hand == Some(seat));
            }
            Topic::Answer(asked) => {
                question.claims = self.claims(asked.colour);
                self.offer(&mut question, screen, asked.colour);
            }
            Topic::Answers(_) | Topic::LostRoll(_) | Topic::Looking(_) => {
                if let Some(seat) = hand.filter(|&seat| own.contains(seat)).filter(is_undecided) {
                    self.offer(&mut question, screen, seat);
                }
                // A guest lets it go by a pass. At the host's screen one key does it for all who sit there.
                question.offers.retain(|offer| screen != Screen::Table || offer.action != Action::Pass);
                let undecided = own.iter().filter(is_undecided).collect();
                question.may_go_on = screen == Screen::Table && self.may_go_on(topic, undecided);
            }
            Topic::Nothing => {
                question.may_go_on = screen == Screen::Table && self.timeline.activity() == Activity::BestMoment;
            }
            Topic::RealDie(_) | Topic::LookAway(_) | Topic::EverybodyLook => {}
        }
        question
    }

    /// A hint for a hand that is down takes no notice of its cards, or it would tell of them.
    fn hint(&self, question: &Question, seat: Colour, is_hand_up: bool) -> Option<Action> {
        if !self.timeline.seats().help(seat).hints || question.offers.len() < 2 {
            return None;
        }
        let rules = self.rules();
        let aimed = if let Some(Look::Aiming(_, card)) = self.looks.current() { Some(card) } else { None };
        let game = if is_hand_up { *self.game() } else { self.game().with_hand(seat, aimed.into_iter().collect()) };
        let hint = self.good_choice(&game.view(rules, seat))?;
        question.offers.iter().any(|offer| offer.action == hint).then_some(hint)
    }

    /// With several humans at a screen, one of them may let a computer's action go for all, but not a human's.
    fn may_go_on(&self, topic: Topic, undecided: ColourSet) -> bool {
        let length = self.begun_answer_time().and_then(AnswerTime::length);
        let is_by_computer = self.game().table().round().is_some_and(|round| !self.humans().contains(round.last));
        let is_long = match length {
            Some(AnswerLength::UntilConfirmed) => true,
            Some(AnswerLength::Ring(_)) => is_by_computer || sole(self.table_humans()).is_some(),
            Some(AnswerLength::Move(_)) | None => false,
        };
        is_long && !undecided.is_empty() && !self.timeline.is_lesson() && !matches!(topic, Topic::Looking(_))
    }

    /// What `screen` is asked about. Where several things hold, the first here counts.
    pub(super) fn topic(&self, screen: Screen) -> Topic {
        let own = self.humans_at(screen);
        let decider = match self.decision.wait {
            Wait::Human(seat) if own.contains(seat) && self.is_ready() => Some(seat),
            _ => None,
        };
        let asked = self.asked().filter(|asked| own.contains(asked.colour));
        let waited_for = decider.or(asked.map(|asked| asked.colour));
        if screen == Screen::Table
            && let Some(topic) = self.topic_of_hosts_screen(waited_for)
        {
            return topic;
        }
        let answers = self.begun_answer_time().and_then(|time| match time.lost_by() {
            Some(mover) => Some(Topic::LostRoll(mover)),
            None => time.length().map(Topic::Answers),
        });
        decider.map(Topic::Turn).or(asked.map(Topic::Answer)).or(answers).unwrap_or_default()
    }

    /// What only a shared screen is ever asked. The player who is `waited_for` decides with the cards up.
    fn topic_of_hosts_screen(&self, waited_for: Option<Colour>) -> Option<Topic> {
        match self.looks.current() {
            Some(Look::Warning(seat)) => Some(Topic::LookAway(seat)),
            Some(Look::Showing(seat)) if waited_for != Some(seat) => Some(Topic::Looking(seat)),
            _ if !self.roll_call().is_empty() => Some(Topic::RollCall(self.roll_call())),
            _ if self.stage.is_idle() && !self.yet_to_see_deal().is_empty() => {
                Some(Topic::Deal(self.yet_to_see_deal()))
            }
            _ if self.stage.is_calling() => Some(Topic::EverybodyLook),
            _ => self.real_die_thrower().map(Topic::RealDie),
        }
    }

    /// The human for whom play has stopped. A stop that nobody asked for waits until all has been shown.
    fn asked(&self) -> Option<Asked> {
        self.begun_answer_time()?.stopped_for().filter(|asked| asked.buzzed || self.stage.is_idle())
    }

    pub(super) fn hand_on_show(&self, screen: Screen) -> Option<Colour> {
        let table = self.game().table();
        match (self.exposed().to(screen), screen, self.looks.current()) {
            (Secrecy::Open, Screen::Guest(seat), _) | (Secrecy::Solo(seat), ..) => Some(seat),
            (Secrecy::Open, ..) => {
                let stopped = self.begun_answer_time().and_then(AnswerTime::stopped_for);
                Some(stopped.map_or(table.turn(), |asked| asked.colour))
            }
            (Secrecy::Shared, Screen::Table, Some(Look::Showing(seat))) => Some(seat),
            (Secrecy::Shared, Screen::Table, None) => self.open_hand_on_show(),
            (Secrecy::Shared, ..) => None,
        }
    }

    /// An [open hand](crate::Help::open_hand) lies in front, except while somebody else at its screen is to decide.
    fn open_hand_on_show(&self) -> Option<Colour> {
        let here = self.table_humans();
        let is_open = |&seat: &Colour| self.rules().has_cards() && self.timeline.seats().help(seat).open_hand;
        let stopped = self.begun_answer_time().and_then(AnswerTime::stopped_for).map(|asked| asked.colour);
        let in_turn = Some(self.game().table().turn()).filter(|_| self.game().table().round().is_none());
        match stopped.or(in_turn).filter(|&seat| here.contains(seat)) {
            Some(seat) => Some(seat).filter(is_open),
            None => here.iter().find(is_open),
        }
    }

    /// Adds the choices of `seat` that `screen` may show.
    fn offer(&self, question: &mut Question, screen: Screen, seat: Colour) {
        let rules = self.rules();
        let view = self.view(seat);
        let is_up = self.hand_on_show(screen) == Some(seat);
        let aimed = |card| screen == Screen::Table && self.looks.current() == Some(Look::Aiming(seat, card));
        let may_show = |action: &Action| match action {
            Action::Play(play) => is_up || aimed(play.card),
            Action::Trade(_) => is_up,
            _ => true,
        };
        let secrecy = if is_up { Secrecy::Solo(seat) } else { Secrecy::Shared };
        let offer = |action| {
            // An answer or a trade has no outcome to show first, and among answers a pass has `pending`.
            let has_outcome = self.game().table().round().is_none() && !matches!(action, Action::Trade(_));
            let outcome = if has_outcome { view.preview(rules, action) } else { Vec::new() };
            Offer { seat, action, outcome: outcome.into_iter().map(|event| secrecy.filter(rules, event)).collect() }
        };
        let actions = view.actions(rules);
        let allowed = self.actions(seat);
        (question.offers, question.withheld) =
            actions.iter().copied().filter(may_show).map(offer).partition(|offer| allowed.contains(&offer.action));
    }

    fn unplayable(&self, hand: Option<Colour>) -> Vec<(Card, Unplayable)> {
        let (Some(seat), true) = (hand, self.rules().has_cards()) else { return Vec::new() };
        let view = self.view(seat);
        view.hand().kinds().filter_map(|card| Some((card, view.unplayable(self.rules(), card)?))).collect()
    }
}
