//! What steps would do on the board as it stands: whom a card can choose, and the effect of each beat.

use super::{Game, Table, script::Script};
use crate::{
    Amount, Choose, Colour, Face, PerColour, Place, Route, RuleSet, Shield, Square, Step, Target, Trap, Verb, Way, Whom,
};

/// What one beat of a step does.
#[derive(Clone, Copy)]
pub(super) enum BeatEffect {
    Travel(Route),
    Swap([Route; 2]),
    SendHome(Colour, Place),
    Shield(Colour, Shield),
    Stick(Colour, Place, u8),
    LoseTurn(Colour),
    ThrowAgain,
    Draw,
    Discard,
    Steal(Colour),
    PassHands,
    SetCoins(Colour, u8),
    GiveCoins(Colour, u8),
    Leave(Trap),
    Revive(Route),
    SetBoost(Colour, i8),
    TurnDie(Face),
    MoveMonster(Square, Square),
}

impl Table {
    /// Whether a step of the player's can touch `colour`'s pieces on `place`. Another's are out of reach
    /// in their lane, as a block, under a shield, and once their player has finished.
    fn is_within_reach(&self, rules: &RuleSet, colour: Colour, place: Place) -> bool {
        let is_exposed = || !self.is_shielded(colour, place) && !self.is_block(rules, colour, place);
        self.pieces[colour].any_at(place)
            && !self.finished.contains(colour)
            && if colour == self.mover() { place.is_out() } else { place.square().is_some() && is_exposed() }
    }

    /// Where each colour's piece stands that is on the track and nearest to its lane.
    pub(super) fn leading_pieces(&self) -> PerColour<Option<Place>> {
        PerColour::from_fn(|colour| {
            let squares = self.pieces[colour].places().filter_map(Place::square);
            squares.min_by_key(|&square| self.board.steps(square, self.board.gate(colour))).map(Place::from)
        })
    }

    /// Whether the player's place `own` is at most so many `cells` from a colour's place.
    pub(super) fn are_within(&self, cells: u8, own: Place, (colour, place): (Colour, Place)) -> bool {
        let both = self.board.cell(self.mover(), own).zip(self.board.cell(colour, place));
        both.is_some_and(|(own, other)| self.board.distance(own, other) <= cells)
    }

    /// Hands `consider` all that the player can choose for a card that asks for `choose`.
    pub(super) fn possible_choices(&self, rules: &RuleSet, choose: Choose, mut consider: impl FnMut(Target)) {
        let mover = self.mover();
        let places = |colour| self.pieces[colour].places().filter(move |&at| self.is_within_reach(rules, colour, at));
        let theirs = self.opponents(mover).iter().flat_map(|colour| places(colour).map(move |place| (colour, place)));
        let is_near = |own, other, within| within == Choose::ANYWHERE || self.are_within(within, own, other);
        match choose {
            Choose::Nothing => consider(Target::None),
            Choose::Mine => places(mover).for_each(|place| consider(Target::Own { place, all: false })),
            Choose::Opponent => self.players().minus(self.side(mover)).iter().map(Target::Player).for_each(consider),
            Choose::Theirs { within } => {
                let near = theirs.filter(|&other| self.pieces[mover].places().any(|own| is_near(own, other, within)));
                near.for_each(|(colour, place)| consider(Target::Theirs(colour, place)));
            }
            Choose::Both { within } => {
                for own in places(mover) {
                    let near = theirs.clone().filter(|&other| is_near(own, other, within));
                    near.for_each(|(colour, place)| consider(Target::Both(own, colour, place)));
                }
            }
            Choose::MineAndNumber { up_to } => {
                for place in places(mover) {
                    (1..=up_to).for_each(|number| consider(Target::OwnAndNumber(place, number)));
                }
            }
        }
    }

    /// The piece that this beat of `step` is about. Any but a chosen one has met the step's condition already.
    pub(super) fn piece_of_step(&self, rules: &RuleSet, script: Script, step: Step) -> Option<(Colour, Place)> {
        let is_chosen = matches!(step.whom, Some(Whom::Mine | Whom::Theirs));
        self.piece_of(rules, script, step.whom?).filter(|&piece| !is_chosen || self.fits(rules, script, step, piece))
    }

    fn piece_of(&self, rules: &RuleSet, script: Script, whom: Whom) -> Option<(Colour, Place)> {
        let mover = self.mover();
        let leader = |colour| Some(colour).zip(script.leaders[colour]);
        let in_turn = self.board.colour_after(mover, script.beat / if whom.is_group() { Script::GROUP } else { 1 });
        let piece = match whom {
            Whom::Mine => Some(mover).zip(script.mine),
            Whom::Theirs => script.opponent.zip(script.theirs),
            Whom::MyLeader | Whom::MyLast => leader(mover),
            Whom::MyPieces if in_turn != mover => None,
            Whom::TheirLeaders | Whom::TheirPieces if !self.opponents(mover).contains(in_turn) => None,
            Whom::RaceLeader if !script.front.contains(in_turn) => None,
            Whom::Leaders | Whom::TheirLeaders | Whom::RaceLeader => leader(in_turn),
            Whom::MyPieces | Whom::TheirPieces | Whom::AllPieces => {
                Some(in_turn).zip(script.group[in_turn][usize::from(script.beat % Script::GROUP)])
            }
            Whom::Me | Whom::Opponent | Whom::Opponents => None,
        };
        piece.filter(|&(colour, place)| self.is_within_reach(rules, colour, place))
    }

    /// The player that this beat of `step` is about.
    fn player_of(&self, script: Script, whom: Whom) -> Option<Colour> {
        let in_turn = Some(self.board.colour_after(self.turn, script.beat));
        let player = match whom {
            Whom::Opponent => script.opponent,
            Whom::Opponents => in_turn.filter(|&it| !self.side(self.turn).contains(it)),
            Whom::RaceLeader => in_turn.filter(|&it| script.front.contains(it)),
            _ => Some(self.turn),
        };
        player.filter(|&player| self.players().contains(player))
    }

    /// The walk of exactly `distance` squares, if a piece can take it. It neither bounces nor jumps, and
    /// only the player's own pieces turn into their lane.
    fn stride(&self, rules: &RuleSet, (colour, from): (Colour, Place), verb: Verb, distance: u8) -> Option<Route> {
        let board = self.board;
        let progress = self.board.progress(colour, from)?;
        let passes_gate = from.square().is_some() && progress + distance > board.gate_progress();
        let way = match verb {
            Verb::Back => (distance <= progress).then_some(Way::Pushed)?,
            _ if passes_gate && (board.is_past_gate(colour, from) || !self.is_lane_open(rules, colour)) => Way::Lap,
            _ if passes_gate && colour != self.mover() => return None,
            _ => (progress + distance <= board.end_progress()).then_some(Way::Forward)?,
        };
        let route = Route::walk(board, colour, way, from, distance);
        let is_open = self.check_way(rules, route).and_then(|()| self.check_end(rules, route)).is_ok();
        (is_open && self.pieces[colour].free_at(from) > 0).then_some(route)
    }

    fn swap(&self, rules: &RuleSet, script: Script) -> Option<[Route; 2]> {
        let mine = self.piece_of(rules, script, Whom::Mine)?;
        let theirs = self.piece_of(rules, script, Whom::Theirs)?;
        let leap = |(colour, from): (Colour, Place), to: Place| {
            let has_room = rules.lets_share(to) || !self.pieces[colour].any_at(to);
            let is_barred = self.opponents(colour).iter().any(|other| self.is_block(rules, other, to));
            let can =
                to != from && to.square().is_some() && self.pieces[colour].free_at(from) > 0 && has_room && !is_barred;
            can.then(|| Route::leap(self.board, colour, Way::Swapped, from, to))
        };
        Some([leap(mine, theirs.1)?, leap(theirs, mine.1)?])
    }

    /// The way to the start square of the player's first free piece on a place that `is_wanted`.
    fn way_out(&self, rules: &RuleSet, is_wanted: impl Fn(Place) -> bool) -> Option<Route> {
        let colour = self.mover();
        let from = self.pieces[colour].iter().find(|piece| piece.is_free() && is_wanted(piece.place))?.place;
        let route = Route::leap(self.board, colour, Way::Entry, from, self.board.start(colour).into());
        self.check_end(rules, route).ok().map(|()| route)
    }

    /// The way back for the piece that has just been captured: to the first place where it harms nobody, from `setback`
    /// squares behind where it was.
    fn way_back(&self, rules: &RuleSet, setback: u8) -> Option<Route> {
        let colour = self.mover();
        let lost_at = self.board.progress(colour, self.happenings.first()?.mine?)?;
        let is_abed = |place: Place| place.is_home() && place != Place::PRISON;
        let from = self.pieces[colour].iter().find(|piece| piece.is_free() && is_abed(piece.place))?.place;
        let places = (0..=lost_at.saturating_sub(setback).min(self.board.gate_progress())).rev();
        let mut routes =
            places.map(|at| Route::leap(self.board, colour, Way::Entry, from, self.board.at_progress(colour, at)));
        routes.find(|&route| !self.meets_others(route) && self.check_end(rules, route).is_ok())
    }

    fn way_to_goal(&self, rules: &RuleSet, (colour, from): (Colour, Place)) -> Option<Route> {
        let can = self.is_lane_open(rules, colour) && self.pieces[colour].free_at(from) > 0;
        can.then(|| Route::leap(self.board, colour, Way::Promotion, from, Place::GOAL))
    }
}

impl Game {
    /// What the beat at hand of `step` does, unless it can do nothing. It depends on no hidden card.
    pub(super) fn effect_of_beat(&self, rules: &RuleSet, script: Script, step: Step) -> Option<BeatEffect> {
        let table = &self.table;
        let amount = table.amount(rules, script, step);
        if amount == 0 && step.amount.is_some() {
            return None;
        }
        let piece = || table.piece_of_step(rules, script, step);
        let player = || table.player_of(script, step.whom?);
        let set_coins = |colour, coins| (coins != table.coins[colour]).then_some(BeatEffect::SetCoins(colour, coins));
        let has_spare_cards = |colour| !rules.face_down(&self.hands[colour]).is_empty();
        match step.verb {
            Verb::Forward | Verb::Back => {
                // A chosen number is taken whole, or choosing a higher one would be the same choice.
                let least = if step.amount == Some(Amount::Chosen) { amount } else { 1 };
                let piece = piece()?;
                (least..=amount)
                    .rev()
                    .find_map(|distance| table.stride(rules, piece, step.verb, distance))
                    .map(BeatEffect::Travel)
            }
            Verb::Swap => table.swap(rules, script).map(BeatEffect::Swap),
            Verb::SendHome => piece().map(|(colour, place)| BeatEffect::SendHome(colour, place)),
            Verb::Shield => piece().map(|(colour, place)| BeatEffect::Shield(colour, Shield { place, turns: amount })),
            Verb::Stick => piece().map(|(colour, place)| BeatEffect::Stick(colour, place, amount)),
            Verb::BringOut => {
                table.way_out(rules, |place| place.is_home() && place != Place::PRISON).map(BeatEffect::Travel)
            }
            Verb::Jailbreak => table.way_out(rules, |place| place == Place::PRISON).map(BeatEffect::Travel),
            Verb::LoseTurn => {
                player().filter(|&loser| table.skips[loser] < Table::MOST_SKIPS).map(BeatEffect::LoseTurn)
            }
            Verb::ThrowAgain => (!table.owed.crossed && table.lent_by.is_none()).then_some(BeatEffect::ThrowAgain),
            Verb::Draw => self.may_draw(rules).then_some(BeatEffect::Draw),
            Verb::Discard => has_spare_cards(table.turn).then_some(BeatEffect::Discard),
            Verb::Steal => {
                let has_room = self.hands[table.turn].len() < rules.options().hand_limit.into();
                player()
                    .filter(|&victim| victim != table.turn && has_room && has_spare_cards(victim))
                    .map(BeatEffect::Steal)
            }
            Verb::PassHands => Some(BeatEffect::PassHands),
            Verb::Gain => set_coins(table.turn, (table.coins[table.turn] + amount).min(Table::MOST_COINS)),
            Verb::Lose => player().and_then(|loser| set_coins(loser, table.coins[loser].saturating_sub(amount))),
            Verb::Pay => {
                let change = table.coins[table.turn].checked_sub(amount)?;
                let mut paid = *self;
                paid.table.coins[table.turn] = change;
                paid.would_act_unasked(rules, script.at_next_step()).then_some(BeatEffect::SetCoins(table.turn, change))
            }
            Verb::Give => {
                let coins = amount.min(table.coins[table.turn]);
                player()
                    .filter(|&taker| taker != table.turn && coins > 0)
                    .map(|taker| BeatEffect::GiveCoins(taker, coins))
            }
            Verb::Leave | Verb::Ambush | Verb::Claim => {
                let owner = (step.verb != Verb::Leave).then_some(table.turn);
                Some(BeatEffect::Leave(Trap { square: piece()?.1.square()?, source: script.source, owner }))
            }
            Verb::Finish => table.way_to_goal(rules, piece()?).map(BeatEffect::Travel),
            Verb::Revive => table.way_back(rules, amount).map(BeatEffect::Revive),
            Verb::Boost | Verb::Slow => {
                let colour = player()?;
                let change = if step.verb == Verb::Boost { amount as i8 } else { -(amount as i8) };
                let boost = (table.boosts[colour] + change).clamp(-Table::MOST_BOOST, Table::MOST_BOOST);
                (boost != table.boosts[colour]).then_some(BeatEffect::SetBoost(colour, boost))
            }
            Verb::TurnDie => {
                let is_unknown = step.amount == Some(Amount::Die) && script.face.is_none();
                let shown = table.throw.face?;
                Face::new(amount).filter(|&face| is_unknown || face != shown).map(BeatEffect::TurnDie)
            }
            Verb::Monster => table.monster.map(|from| BeatEffect::MoveMonster(from, table.board.ahead(from, amount))),
            Verb::MonsterBack => {
                let ahead = table.board.track_length() - amount % table.board.track_length();
                table.monster.map(|from| BeatEffect::MoveMonster(from, table.board.ahead(from, ahead)))
            }
            Verb::May | Verb::Then | Verb::Else | Verb::Stop => None,
        }
    }
}
