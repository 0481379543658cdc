//! What is marked on the board itself, under the pawns: outcomes before they happen, and blocks.

use glam::Vec2;
use ludo_look::geometry::{FOOTHOLD, Geometry};
use ludo_rules::{Action, Cause, Colour, Effect, Event, Place, Play, Route, Subject, Way};
use ludo_table::Seen;

use crate::{
    choices::Choice,
    shown::{PawnId, Shown, ShownPiece},
};

/// Something that lies flat on the board. Its points are points of the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// A square or a bedroom that can be chosen.
    Square {
        /// The colour of the piece that would go there.
        colour: Colour,
        /// Which it is.
        place: Place,
        /// Whether it has the focus, or has been picked.
        has_focus: bool,
    },
    /// The way that a piece would take.
    Path {
        /// Whose piece it is.
        colour: Colour,
        /// Where it begins.
        from: Vec2,
        /// The squares that it steps on.
        steps: Vec<Vec2>,
        /// Where it leaps to after those.
        leap: Option<Vec2>,
    },
    /// Where a piece would come to rest.
    Landing {
        /// Whose piece it is.
        colour: Colour,
        /// The middle of the room that it takes.
        centre: Vec2,
        /// Its foot.
        foot: Vec2,
        /// Its size.
        size: f32,
    },
    /// A pawn that would be sent home, or stuck down.
    Victim(PawnId),
    /// A pawn that a card is played on.
    Chosen(PawnId),
    /// All within so many cells of a bomb on a colour's place.
    Blast(Colour, Place, u8),
    /// A colour's pieces on a place, which nobody can pass.
    Block(Colour, Place),
}

/// What `choice` would do.
pub fn preview(seen: &Seen, shown: &Shown, choice: &Choice) -> Vec<Mark> {
    let mut marks = MarkList::new(seen, shown);
    if choice.is_previewed() {
        for offer in &choice.offers {
            if let Action::Play(play) = offer.action {
                marks.card(play);
            }
            marks.outcome(&offer.outcome);
        }
    }
    marks.marks
}

/// The marks that every screen has: blocks, and what the table waits for.
pub(crate) fn public_marks(seen: &Seen, shown: &Shown) -> Vec<Mark> {
    let table = &seen.table;
    let mut marks = MarkList::new(seen, shown);
    marks.blocks();
    if !seen.showing.is_up_to_date {
        return marks.marks;
    }
    if let Some(round) = table.round()
        && let Subject::Card(play) = round.subject
        && round.stands()
    {
        marks.card(play);
    }
    marks.outcome(&seen.pending);
    if table.throw().effect == Some(Effect::Crossover) && table.throw().face.is_none() {
        marks.diagonal();
    }
    if let Some((colour, next_to_bed)) = table.victims().next() {
        let waiting = shown.pieces().iter().filter(|piece| piece.is_on(colour, next_to_bed.place));
        waiting.filter(|piece| piece.struck.is_some()).for_each(|piece| marks.add(Mark::Victim(piece.id)));
    }
    marks.marks
}

struct MarkList<'a> {
    seen: &'a Seen,
    shown: &'a Shown,
    geometry: Geometry,
    marks: Vec<Mark>,
}

impl<'a> MarkList<'a> {
    fn new(seen: &'a Seen, shown: &'a Shown) -> Self {
        Self { seen, shown, geometry: Geometry::of(&seen.rules), marks: Vec::new() }
    }

    fn add(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    fn blocks(&mut self) {
        let pieces = self.shown.pieces();
        for piece in pieces {
            let colour = piece.id.colour;
            let place = piece.piece.place;
            let is_shown_together = pieces.iter().filter(|other| other.is_on(colour, place)).count() > 1;
            if is_shown_together && self.seen.table.is_block(&self.seen.rules, colour, place) {
                self.add(Mark::Block(colour, place));
            }
        }
    }

    /// What a card is played on. That may be all that can be shown, as when a die decides what it does.
    fn card(&mut self, play: Play) {
        let own = play.target.own().map(|place| (self.seen.table.mover(), place));
        for (colour, place) in own.into_iter().chain(play.target.theirs()) {
            let chosen = self.shown.pieces().iter().filter(|piece| piece.is_on(colour, place));
            chosen.for_each(|piece| self.add(Mark::Chosen(piece.id)));
        }
        if self.seen.rules.effect(play.card) == Effect::Crossover {
            self.diagonal();
        }
    }

    fn diagonal(&mut self) {
        let colour = self.seen.table.mover();
        let steps = Place::DIAGONAL.map(|place| self.geometry.centre(colour, place));
        self.add(Mark::Path { colour, from: steps[0], steps: steps.into(), leap: None });
    }

    fn outcome(&mut self, events: &[Event]) {
        // A piece may be moved before it is hit, so the events are played through on a copy of the board.
        let mut ahead = self.shown.clone();
        for &event in events {
            let touched = ahead.follow(event);
            match event {
                Event::Moved { route, .. } => {
                    self.path(route);
                    self.landing(route.colour, route.to);
                }
                Event::SentHome { colour, to, .. } if to != Place::YARD => self.landing(colour, to),
                Event::Exploded { colour, place, reach } => self.add(Mark::Blast(colour, place, reach)),
                Event::Hit { cause: Cause::Repelled, .. } => {}
                Event::Hit { .. } | Event::Cupped { .. } => {
                    touched.iter().for_each(|piece| self.add(Mark::Victim(piece.id)));
                }
                _ => {}
            }
        }
    }

    fn path(&mut self, route: Route) {
        let centre = |place| self.geometry.centre(route.colour, place);
        let is_one_leap = matches!(route.way, Way::Rocket | Way::Hop | Way::Promotion | Way::Swapped);
        let steps = if is_one_leap { Vec::new() } else { route.steps().map(centre).collect() };
        let leap = (is_one_leap || route.jumps()).then(|| centre(route.to));
        self.add(Mark::Path { colour: route.colour, from: centre(route.from), steps, leap });
    }

    fn landing(&mut self, colour: Colour, place: Place) {
        let is_there = |piece: &&ShownPiece| piece.is_on(colour, place) && piece.pending_from.is_none();
        let nth = if place == Place::GOAL { self.shown.pieces().iter().filter(is_there).count() } else { 0 };
        let (stand, size) = self.geometry.stand(colour, place, nth, 1);
        let centre = if place.is_bedroom() { stand } else { stand - FOOTHOLD };
        self.add(Mark::Landing { colour, centre, foot: centre + FOOTHOLD, size });
    }
}
