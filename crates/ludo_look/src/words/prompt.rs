//! What a table is waiting for, in words for one screen.

use ludo_rules::{Action, Bonus, Colour, Direction, Event, Face, Phase, Round, Subject, Trigger, Way};
use ludo_table::{Activity, AnswerLength, Claim, Seen, Topic, needs_card};

use super::Words;
use crate::say;

impl Words {
    /// Who is waited for.
    pub fn title(&self, seen: &Seen) -> String {
        let name = |colour| self.name(&seen.seats, colour);
        let turn = seen.showing.turn;
        let of = |seat| self.of(seen.me(), seat);
        if let Some(seat) = seen.answerer() {
            return say!(of(seat), "title-answering", name = name(seat));
        }
        match seen.question.topic {
            _ if seen.activity == Activity::BestMoment => say!(self, "title-best-moment"),
            _ if seen.result.is_some() && seen.showing.is_idle => say!(self, "title-over"),
            Topic::RollCall(_) => say!(self, "title-roll-call"),
            Topic::Deal(_) => say!(self, "title-deal"),
            Topic::EverybodyLook => say!(self, "title-everybody-look"),
            Topic::Answer(asked) => say!(of(asked.colour), "title-answer", name = name(asked.colour)),
            Topic::LookAway(colour) | Topic::Looking(colour) => say!(of(colour), "only-looks", name = name(colour)),
            Topic::Answers(_) if seen.is_paused && seen.me().is_some() => say!(self, "pause-title"),
            Topic::Answers(AnswerLength::Ring(_) | AnswerLength::UntilConfirmed) => say!(self, "title-answers"),
            Topic::Turn(colour) if seen.look.is_some() => say!(of(colour), "only-looks", name = name(colour)),
            _ if seen.is_opening() => say!(self, "title-opening"),
            _ => say!(of(turn), "title-turn", name = name(turn)),
        }
    }

    /// What is special about this throw, if anything.
    pub fn throw_notes(&self, seen: &Seen) -> String {
        let table = &seen.table;
        let throw = seen.table.throw();
        let own_throws = if table.turn() == table.turn_owner() { table.throws_owed() } else { 0 };
        let later_throws =
            own_throws.saturating_sub(matches!(table.phase(), Phase::BeforeThrow | Phase::Discard).into());
        let card = seen.rules.rules().cards.iter().find(|card| Some(card.effect) == throw.effect);
        let mut outcomes = seen.question.offers.iter().flat_map(|offer| &offer.outcome);
        let must_lap = !table.is_lane_open(&seen.rules, table.mover())
            && outcomes.any(|event| matches!(event, Event::Moved { route, .. } if route.way == Way::Lap));
        let partner = seen.rolls_for(seen.showing.turn).map(|partner| self.name(&seen.seats, partner));
        let round = table.round_count().filter(|_| seen.is_live && !seen.is_opening());
        let coin_goal = seen.rules.coins_to_win().filter(|_| seen.is_live);
        let notes = [
            round.map(|round| self.round(&seen.rules, round.number)),
            coin_goal.map(|goal| say!(self, "note-coin-goal", coins = self.coins(goal))),
            partner.map(|partner| say!(self, "rolls-for", name = partner)),
            must_lap.then(|| say!(self, "note-lane-shut")),
            (throw.direction == Direction::Backward).then(|| say!(self, "note-backward")),
            card.map(|card| say!(self, "note-with-card", card = self.card_name(card))),
            next_try(seen).map(|number| say!(self, "note-try", number = number, count = seen.rules.options().tries)),
            (later_throws > 0 && matches!(seen.question.topic, Topic::Turn(_)) && !seen.is_opening())
                .then(|| say!(self, "note-more-throws", count = later_throws)),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// What the screen's humans can do, or else what they are waiting for. It leaves out [`Words::pending`].
    pub fn ask(&self, seen: &Seen) -> String {
        let name = |colour| self.name(&seen.seats, colour);
        let question = &seen.question;
        let may_answer = !question.may_buzz.is_empty();
        match question.topic {
            _ if let Some(cup) = seen.cup().filter(|_| seen.is_paused && seen.is_opening()) => self.cup_next(cup),
            _ if seen.is_paused && !seen.has_keys => say!(self, "wait-paused"),
            Topic::RollCall(_) => say!(self, "ask-roll-call"),
            Topic::Deal(seats) => say!(self, "ask-deal", names = self.list(seats.iter().map(name))),
            Topic::Turn(seat) => self.decision(seen, seat),
            Topic::RealDie(_) => match seen.table.throw().face {
                Some(first) => say!(self, "ask-real-second", face = first.pips()),
                None if has_two_dice(seen) => say!(self, "ask-real-first"),
                None => say!(self, "ask-real-die"),
            },
            Topic::Answer(asked) if seen.has_keys && asked.buzzed && !question.claims.is_empty() => {
                say!(self, "ask-buzz-again", card = self.claim(question.claims[0]))
            }
            Topic::Answer(_) => say!(self, "ask-answer"),
            Topic::LookAway(_) => say!(self, "ask-look-away"),
            Topic::Looking(_) => say!(self, "ask-looking"),
            Topic::EverybodyLook => say!(self, "ask-everybody-look"),
            _ if let Some(seat) = seen.held_by => say!(self.of(seen.me(), seat), "wait-held", name = name(seat)),
            Topic::LostRoll(seat) if seen.own().contains(seat) && seen.has_keys => say!(self, "ask-lost-roll"),
            Topic::LostRoll(seat) if seen.own().contains(seat) => say!(self, "ask-lost-roll-guest"),
            Topic::Answers(_) | Topic::LostRoll(_) if !may_answer => say!(self, "wait-answers"),
            Topic::Answers(_) | Topic::LostRoll(_) if !seen.has_keys => say!(self, "ask-window-guest"),
            Topic::Answers(_) if question.may_go_on => say!(self, "ask-window-confirm"),
            Topic::Answers(_) | Topic::LostRoll(_) => say!(self, "ask-window"),
            Topic::Nothing => self.meanwhile(seen),
        }
    }

    /// An answer's name.
    pub fn claim(&self, claim: Claim) -> String {
        match claim {
            Claim::Nope => say!(self, "button-nope"),
            Claim::ExtremeNope => say!(self, "button-extreme-nope"),
        }
    }

    /// What goes on while this screen is asked nothing.
    fn meanwhile(&self, seen: &Seen) -> String {
        let turn = seen.showing.turn;
        let name = self.name(&seen.seats, seen.showing.turn);
        // The log's newest line would tell of a die that has not landed.
        let is_rolling = matches!(
            seen.latest(Some),
            Some(Event::Rolled { .. } | Event::RolledTwo { .. } | Event::OpeningRolled { .. })
        );
        match self.latest_line(seen) {
            _ if seen.is_opening() => say!(self, "wait-opening"),
            _ if seen.is_playing_out && seen.showing.is_idle => say!(self, "wait-playing-out"),
            _ if let Some(victims) = self.bomb_victims(seen) => format!("{victims}."),
            _ if seen.is_live && seen.showing.is_idle && seen.is_human(turn) && !seen.own().contains(turn) => {
                say!(self, "wait-for", name = name)
            }
            _ if is_rolling && !seen.showing.is_idle => say!(self.of(seen.me(), turn), "wait-rolling", name = name),
            line if seen.is_live
                && seen.answerer().is_none()
                && !seen.own().contains(turn)
                && line.as_ref().is_none_or(|line| line.colour != Some(turn)) =>
            {
                say!(self, "wait-playing", name = name)
            }
            line => line.map(|line| format!("{}.", line.text.trim_end_matches('!'))).unwrap_or_default(),
        }
    }

    fn decision(&self, seen: &Seen, seat: Colour) -> String {
        let table = &seen.table;
        let offers = &seen.question.offers;
        let offers_cards = offers.iter().any(|offer| matches!(offer.action, Action::Play(_)));
        let is_hidden = seen.hand_on_show != Some(seat) && seen.hands[seat].size > 0;
        let face = table.throw().face.map_or(0, |face| face.pips());
        match table.phase() {
            _ if seen.is_lesson() && offers.iter().all(|offer| needs_card(offer.action)) => say!(self, "ask-lesson"),
            Phase::BeforeThrow if offers_cards => say!(self, "ask-roll-or-card"),
            Phase::BeforeThrow if is_hidden => say!(self, "ask-roll-or-look"),
            Phase::BeforeThrow if has_two_dice(seen) && seen.has_keys => say!(self, "ask-roll-two"),
            Phase::BeforeThrow if has_two_dice(seen) => say!(self, "ask-roll-two-guest"),
            Phase::BeforeThrow | Phase::OpeningRoll if seen.has_keys => say!(self, "ask-roll"),
            Phase::BeforeThrow | Phase::OpeningRoll => say!(self, "ask-roll-guest"),
            Phase::BeforeAces => say!(self, "ask-before-aces", face = face),
            Phase::ChooseMove if table.is_third_six(&seen.rules) => {
                if seen.rules.options().any_double {
                    say!(self, "ask-third-double")
                } else {
                    say!(self, "ask-third-six")
                }
            }
            Phase::ChooseMove if offers.iter().any(|offer| offer.action.as_move().is_some()) => {
                format!("{} {}", self.numbers_left(seen), self.which_piece(seen, seat))
            }
            Phase::ChooseMove => say!(self, "ask-pass", face = face),
            Phase::Bed => {
                let victim = table.victims().next().map_or(seat, |victim| victim.0);
                say!(self.of(seen.me(), victim), "ask-bed", name = self.name(&seen.seats, victim))
            }
            Phase::Discard if is_hidden => say!(self, "ask-look-and-discard"),
            Phase::Discard => say!(self, "ask-discard"),
            Phase::AfterEvent
                if let (Some(Trigger::Captured), Some(by)) = (table.happening(), table.opponent_in_happening()) =>
            {
                say!(self, "ask-after-captured", name = self.name(&seen.seats, by))
            }
            Phase::AfterEvent if let Some(trigger) = table.happening() => {
                say!(self, "ask-after-event", event = self.trigger(trigger))
            }
            Phase::Proposal if let Some(proposal) = table.proposal(&seen.rules) => {
                let question = say!(self, "ask-proposal", deed = self.proposal(proposal));
                if face > 0 { format!("{} {question}", say!(self, "have-rolled", face = face)) } else { question }
            }
            Phase::Cup => say!(self, "ask-cup"),
            Phase::Bonus => say!(self, "ask-bonus"),
            _ if offers_cards || is_hidden => say!(self, "ask-end"),
            _ => say!(self, "ask-end-only"),
        }
    }

    /// What there is to move by, in a sentence.
    pub fn numbers_left(&self, seen: &Seen) -> String {
        let throw = seen.table.throw();
        let face = throw.face.map_or(0, |face| face.pips());
        let earned = seen.latest(|event| match event {
            Event::StepsOwed { steps, bonus, .. } if Some(steps) == seen.unusual_steps() => Some(bonus),
            _ => None,
        });
        let mut numbers: Vec<_> = throw.numbers().collect();
        if numbers.len() > 2 {
            numbers.sort_unstable();
        }
        let several = (numbers.len() > 1).then(|| self.list(numbers.iter().map(Face::to_string)));
        match (seen.unusual_steps(), several) {
            (Some(steps), _) if seen.table.steps_owed(&seen.rules).is_some() => match earned {
                Some(Bonus::Goal) => say!(self, "have-owed-goal", steps = steps),
                _ => say!(self, "have-owed-capture", steps = steps),
            },
            (_, Some(several)) if seen.undersides().is_some() => say!(self, "have-numbers", numbers = several),
            (_, Some(both)) => say!(self, "have-rolled", face = both),
            _ if has_two_dice(seen) => say!(self, "have-left", face = face),
            (Some(steps), None) => say!(self, "have-rolled-worth", face = face, steps = steps),
            (None, None) => say!(self, "have-rolled", face = face),
        }
    }

    fn which_piece(&self, seen: &Seen, seat: Colour) -> String {
        match (seen.table.duty(&seen.rules), seen.rolls_for(seat)) {
            (Some(duty), _) => format!("{}.", self.obstacle(&seen.rules, duty)),
            (None, Some(partner)) => say!(self, "ask-move-partner", name = self.name(&seen.seats, partner)),
            (None, None) => say!(self, "ask-move"),
        }
    }

    /// Who is about to do what to whom, while that waits for answers.
    pub fn pending(&self, seen: &Seen) -> Option<String> {
        let what = match (seen.table.round(), seen.question.topic) {
            (Some(round), _) if seen.showing.is_up_to_date && seen.is_live => self.subject(seen, round),
            (None, Topic::LostRoll(_) | Topic::Answer(_)) => self.lost_roll(seen)?,
            _ => return None,
        };
        Some(format!("{what} {}", self.outcome(&seen.seats, seen.me(), &seen.pending)).trim_end().into())
    }

    fn lost_roll(&self, seen: &Seen) -> Option<String> {
        let lost =
            seen.pending.iter().find(|event| matches!(event, Event::RollLost { .. } | Event::ThirdSix { .. }))?;
        Some(format!("{}.", self.event_for(seen.me(), &seen.rules, &seen.seats, *lost)?.text))
    }

    fn subject(&self, seen: &Seen, round: Round) -> String {
        let name = |colour| self.name(&seen.seats, colour);
        let me = seen.me();
        let turn = seen.table.turn();
        let player = name(turn);
        let last = name(round.last);
        let playing = self.of(me, turn);
        let answering = self.between(me, round.last, turn);
        let face = seen.table.throw().face.map_or(0, |face| face.pips());
        match round.subject {
            Subject::Card(play) => {
                let card = self.card(&seen.rules, play.card);
                match play.target.opponent() {
                    _ if !round.stands() && round.last == turn => {
                        say!(playing, "pending-own-nope", name = last, card = card)
                    }
                    _ if !round.stands() => say!(answering, "pending-nope", name = last, player = player, card = card),
                    _ if round.nopes > 0 && round.last == turn => {
                        say!(playing, "pending-own-nope-nope", name = last, card = card)
                    }
                    _ if round.nopes > 0 => {
                        say!(answering, "pending-nope-nope", name = last, player = player, card = card)
                    }
                    Some(victim) => {
                        say!(
                            self.between(me, turn, victim),
                            "pending-card-on",
                            name = player,
                            card = card,
                            victim = name(victim)
                        )
                    }
                    _ => say!(playing, "pending-card", name = player, card = card),
                }
            }
            Subject::Draw => say!(playing, "pending-draw", name = player),
            Subject::Throw(Some(_)) => say!(playing, "pending-move", name = player, face = face),
            Subject::Throw(None) if self.lost_roll(seen).is_some() => self.lost_roll(seen).unwrap_or_default(),
            Subject::Throw(None) | Subject::Die => say!(playing, "pending-throw", name = player, face = face),
        }
    }
}

/// Which try for a 6 is about to be thrown, once the first has failed.
fn next_try(seen: &Seen) -> Option<usize> {
    let events = seen.log.iter().rev().filter_map(|entry| entry.event());
    let this_turn = events.take_while(|event| !matches!(event, Event::TurnBegan { .. }));
    let earned = this_turn.filter_map(|event| match event {
        Event::ThrowEarned { bonus, .. } => Some(bonus),
        _ => None,
    });
    let failed = earned.take_while(|&bonus| bonus == Bonus::Try).count();
    (failed > 0 && seen.table.phase() == Phase::BeforeThrow && seen.is_live).then_some(failed + 1)
}

/// The roll for who starts has one die under any rules.
fn has_two_dice(seen: &Seen) -> bool {
    seen.rules.options().dice > 1 && !matches!(seen.table.phase(), Phase::OpeningRoll | Phase::OpeningDie)
}
