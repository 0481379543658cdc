//! Why a choice is good, as a fact that the engine has checked.

use ludo_rules::{Action, Colour, Effect, Event, Game, Phase, Place, Route, RuleSet, View, Way};

use super::reach::{after, can_hit, faces_that_hit, hitting_faces};
use crate::sides::rivals;

/// The most important thing that is true of a choice, if nobody answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// It brings the player's last piece to the goal, or in teams the partner's.
    Finishes,
    /// It sends a rival's piece home or to prison, by a move or a card.
    Captures {
        /// The rival; of several, the one whose piece had come furthest.
        colour: Colour,
    },
    /// It brings a piece to the goal.
    ReachesGoal,
    /// It takes a piece out of the reach of a rival's next throw.
    Escapes {
        /// The rival.
        from: Colour,
        /// How many of the die's six faces would have let the rival hit the piece.
        faces: u8,
    },
    /// It brings a piece from home onto the track.
    Enters,
    /// It takes a piece from the track into its lane.
    EntersLane,
    /// It puts a piece together with another of its colour.
    BuildsTower,
    /// It makes or boosts a throw that may capture.
    Aims {
        /// The rival that most faces hit.
        colour: Colour,
        /// How many of the die's six faces do.
        faces: u8,
    },
    /// It cancels a rival's card, throw or draw.
    Stops {
        /// The rival.
        colour: Colour,
    },
    /// It puts the suction cup on a rival's piece, or pushes one out of its lane.
    Hinders {
        /// The rival.
        colour: Colour,
    },
    /// It gets a new card, by a draw, a trade or a theft.
    GainsCard,
    /// It gets one more throw.
    GainsThrow,
    /// It moves a piece towards the goal.
    Advances {
        /// By how many squares.
        steps: u8,
    },
    /// It keeps a card that could have been played now.
    SavesCard,
    /// Nothing simpler can be said than that it gives the best chance.
    BestChance,
    /// It leaves a capture open for the rest of the roll: the other die, or a move that is owed.
    Prepares {
        /// The rival.
        colour: Colour,
    },
    /// As [`Reason::Escapes`], with two dice.
    EscapesTwoDice {
        /// The rival.
        from: Colour,
        /// How many of the 36 rolls would have let the rival hit the piece.
        rolls: u8,
    },
    /// As [`Reason::Aims`], with two dice.
    AimsTwoDice {
        /// The rival that most rolls hit.
        colour: Colour,
        /// How many of the 36 rolls do.
        rolls: u8,
    },
}

/// A choice, and what it does.
struct TriedAction<'a> {
    rules: &'a RuleSet,
    /// Whose pieces the seat plays.
    mover: Colour,
    action: Action,
    before: Game,
    after: Game,
    events: Vec<Event>,
}

impl Reason {
    /// The reason for `action`, which the view's seat may choose.
    pub(super) fn of(rules: &RuleSet, view: &View, action: Action) -> Self {
        let before = view.any_game(rules);
        let mut events = Vec::new();
        let seat = view.seat().unwrap_or(view.table().turn());
        let after = after(rules, &before, action, &mut events);
        let choice = TriedAction { rules, mover: view.table().pieces_played_by(seat), action, before, after, events };
        let reason = match view.table().round() {
            // What happens after an answer is the doing of the card or throw that waited.
            Some(_) => choice.answer(),
            None => choice.on_board().or_else(|| choice.aim()).or_else(|| choice.gain()).or_else(|| choice.advance()),
        };
        reason.or_else(|| choice.thrift()).unwrap_or(Self::BestChance)
    }
}

impl TriedAction<'_> {
    fn answer(&self) -> Option<Reason> {
        let round = self.before.table().round()?;
        let colour = self.before.table().turn();
        let cancels = matches!(self.action, Action::Play(_)) && round.stands();
        (cancels && self.is_opponent(colour)).then_some(Reason::Stops { colour })
    }

    fn on_board(&self) -> Option<Reason> {
        if self.after.table().finished().contains(self.mover) {
            return Some(Reason::Finishes);
        }
        let victims = self.events.iter().filter_map(|event| match *event {
            Event::Hit { colour, place, .. } if self.is_opponent(colour) => {
                Some((self.rules.board().progress(colour, place), colour))
            }
            _ => None,
        });
        if let Some((_, colour)) = victims.max() {
            return Some(Reason::Captures { colour });
        }
        let hindered = self.events.iter().find_map(|event| match *event {
            Event::Cupped { colour, .. } | Event::Moved { route: Route { colour, .. }, .. }
                if self.is_opponent(colour) =>
            {
                Some(Reason::Hinders { colour })
            }
            _ => None,
        });
        hindered.or_else(|| self.preparation()).or_else(|| self.arrival(self.route()?))
    }

    fn preparation(&self) -> Option<Reason> {
        self.action.as_move()?;
        let is_within_reach = |&rival: &Colour| can_hit(self.rules, &self.after, |colour, _| colour == rival);
        self.rivals().find(is_within_reach).map(|colour| Reason::Prepares { colour })
    }

    /// The journey of the piece that is played, unless that is sent home at its end.
    fn route(&self) -> Option<Route> {
        let is_lost =
            self.events.iter().any(|event| matches!(*event, Event::Hit { colour, .. } if colour == self.mover));
        if is_lost {
            return None;
        }
        self.events.iter().find_map(|event| match *event {
            Event::Moved { route, .. } if route.colour == self.mover && route.from != route.to => Some(route),
            _ => None,
        })
    }

    fn arrival(&self, Route { way, from, to, .. }: Route) -> Option<Reason> {
        if to == Place::GOAL {
            Some(Reason::ReachesGoal)
        } else if let Some(escape) = self.escape(from, to) {
            Some(escape)
        } else if way == Way::Entry && to.is_out() {
            Some(Reason::Enters)
        } else if from.square().is_some() && to.lane_step().is_some() {
            Some(Reason::EntersLane)
        } else {
            (to.is_out() && self.before.table().pieces(self.mover).count_at(to) > 0).then_some(Reason::BuildsTower)
        }
    }

    fn escape(&self, from: Place, to: Place) -> Option<Reason> {
        let faces = |game, rival, place| faces_that_hit(self.rules, game, rival, self.mover, place);
        let escaped = self.rivals().filter(|&rival| faces(&self.after, rival, to) == Some(0));
        let (faces, from) = escaped.filter_map(|rival| Some((faces(&self.before, rival, from)?, rival))).max()?;
        (faces > 0).then_some(match self.rules.options().dice {
            1 => Reason::Escapes { from, faces },
            _ => Reason::EscapesTwoDice { from, rolls: faces },
        })
    }

    fn aim(&self) -> Option<Reason> {
        let is_boost = matches!(self.effect(), Some(Effect::Speedboost { .. }));
        let rolls = self.after.actions(self.rules);
        let rolls = rolls.into_iter().filter(|roll| is_boost && matches!(roll, Action::Roll(_)));
        let boosted = rolls.map(|roll| after(self.rules, &self.after, roll, &mut Vec::new()));
        let throws = boosted.chain([self.after]).filter(|game| game.table().phase() == Phase::Die);
        let aims = throws.flat_map(|game| {
            self.rivals().map(move |rival| (hitting_faces(self.rules, &game, |colour, _| colour == rival), rival))
        });
        aims.max().filter(|&(faces, _)| faces > 0).map(|(faces, colour)| match self.rules.options().dice {
            1 => Reason::Aims { colour, faces },
            _ => Reason::AimsTwoDice { colour, rolls: faces },
        })
    }

    fn gain(&self) -> Option<Reason> {
        match self.action {
            Action::Draw | Action::Trade(_) => Some(Reason::GainsCard),
            Action::Play(_) if self.effect() == Some(Effect::Thief) => Some(Reason::GainsCard),
            Action::Again => Some(Reason::GainsThrow),
            _ => (self.effect() == Some(Effect::RollAgain)).then_some(Reason::GainsThrow),
        }
    }

    fn advance(&self) -> Option<Reason> {
        // Progress misleads past the gate, where a piece has the whole way round before it.
        let board = self.rules.board();
        let route = self.route().filter(|route| !board.is_past_gate(self.mover, route.to))?;
        let steps = board.progress(self.mover, route.to)?.checked_sub(board.progress(self.mover, route.from)?)?;
        Some(Reason::Advances { steps })
    }

    fn thrift(&self) -> Option<Reason> {
        let is_play = |action| matches!(action, Action::Play(_));
        let could_play = self.before.actions(self.rules).into_iter().any(is_play);
        (could_play && !is_play(self.action)).then_some(Reason::SavesCard)
    }

    fn effect(&self) -> Option<Effect> {
        if let Action::Play(play) = self.action { Some(self.rules.effect(play.card)) } else { None }
    }

    fn rivals(&self) -> impl Iterator<Item = Colour> {
        rivals(self.before.table(), self.mover).iter()
    }

    fn is_opponent(&self, colour: Colour) -> bool {
        self.before.table().opponents(self.mover).contains(colour)
    }
}
