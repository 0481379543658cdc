//! What each colour has done and suffered in a game.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use crate::{Cause, Colour, Event, EventSink, Face, PerColour, Route, RuleSet, Validate, Way};

/// The [`Counts`] of each colour, from a game's events. It holds no secret, so the events may be anybody's.
///
/// ```
/// use ludo_rules::{Action, Colour, Game, RuleSet, Tally};
///
/// let (rules, mut tally) = (RuleSet::classic(), Tally::default());
/// let mut game = Game::parse("red yard yard T3 T17 / yellow yard yard yard T8 / turn red", &rules)?;
/// for action in ["roll", "die 5", "move T3 T8"] {
///     game.apply(&rules, Action::parse(action, &rules)?, &mut tally)?;
/// }
/// assert_eq!((tally[Colour::Red].captures(), tally[Colour::Yellow].captured_by[Colour::Red]), (1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(PerColour<Counts>);

/// One colour's part of a [`Tally`].
///
/// A piece is *captured* when another colour lands on it or hops over it. Those that another colour *sends home*
/// are these, and also those that it bombs, arrests or repels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    /// How often its throws came up 1 to 6, before any card turned them.
    pub faces: [u32; 6],
    /// The same for its rolls for who starts.
    pub opening_faces: [u32; 6],
    /// Its rolls of two dice, each of which is two throws.
    pub double_throws: u32,
    /// Throws that it could not use. A third 6 is not among them.
    pub lost_rolls: u32,
    /// Third sixes that ended its turn.
    pub third_sixes: u32,
    /// Squares that its own throws and cards have carried its pieces, either way. Entering, a hop and a jump are one each.
    pub squares: u32,
    /// Cards that it played, cancelled or not, without its answers.
    pub cards_played: u32,
    /// Kings and aces that it played.
    pub answers: u32,
    /// The pieces that it has captured of each colour.
    pub captured: PerColour<u32>,
    /// Its pieces that each colour has captured.
    pub captured_by: PerColour<u32>,
    /// The pieces that it has sent home of each other colour.
    pub sent_home: PerColour<u32>,
    /// Its pieces that each other colour has sent home.
    pub sent_home_by: PerColour<u32>,
    /// The cards that it has stolen from each colour.
    pub robbed: PerColour<u32>,
    /// Its cards that each colour has stolen.
    pub robbed_by: PerColour<u32>,
}

impl Validate for Tally {
    /// No count is so high that a sum of them could overflow.
    fn is_valid(&self, _: &RuleSet) -> bool {
        self.0.0.iter().all(|it| {
            let of_colours = [it.captured, it.captured_by, it.sent_home, it.sent_home_by, it.robbed, it.robbed_by];
            let singles = [it.double_throws, it.lost_rolls, it.third_sixes, it.squares, it.cards_played, it.answers];
            let faces = it.faces.into_iter().chain(it.opening_faces);
            of_colours.into_iter().flat_map(|counts| counts.0).chain(singles).chain(faces).all(|count| count < 1 << 24)
        })
    }
}

impl Counts {
    /// Its throws, without the rolls for who starts.
    pub fn throws(&self) -> u32 {
        self.faces.iter().sum()
    }

    /// Its rolls: as its throws, but two dice together are one.
    pub fn rolls(&self) -> u32 {
        self.throws().saturating_sub(self.double_throws)
    }

    /// Its throws that came up 6.
    pub fn sixes(&self) -> u32 {
        self.faces[index(Face::SIX)]
    }

    /// The pieces that it has captured.
    pub fn captures(&self) -> u32 {
        self.captured.0.iter().sum()
    }

    /// Its pieces that have been captured.
    pub fn captures_suffered(&self) -> u32 {
        self.captured_by.0.iter().sum()
    }

    /// The others' pieces that it has sent home.
    pub fn hits(&self) -> u32 {
        self.sent_home.0.iter().sum()
    }

    /// Its pieces that others have sent home.
    pub fn hits_suffered(&self) -> u32 {
        self.sent_home_by.0.iter().sum()
    }

    /// The cards that it has stolen.
    pub fn thefts(&self) -> u32 {
        self.robbed.0.iter().sum()
    }

    /// Its cards that have been stolen.
    pub fn thefts_suffered(&self) -> u32 {
        self.robbed_by.0.iter().sum()
    }
}

impl Tally {
    /// One `figure`, added up over all colours: `tally.total(Counts::throws)`.
    pub fn total(&self, figure: impl Fn(&Counts) -> u32) -> u32 {
        self.0.0.iter().map(figure).sum()
    }
}

impl Index<Colour> for Tally {
    type Output = Counts;

    fn index(&self, colour: Colour) -> &Counts {
        &self.0[colour]
    }
}

impl EventSink for Tally {
    fn emit(&mut self, event: Event) {
        let counts = &mut self.0;
        match event {
            Event::OpeningRolled { colour, face } => counts[colour].opening_faces[index(face)] += 1,
            Event::Rolled { colour, face, .. } => counts[colour].faces[index(face)] += 1,
            Event::RollLost { colour, .. } => counts[colour].lost_rolls += 1,
            Event::RolledTwo { colour, faces, .. } => {
                counts[colour].double_throws += 1;
                faces.into_iter().for_each(|face| counts[colour].faces[index(face)] += 1);
            }
            Event::BothLost { colour, .. } => counts[colour].lost_rolls += 2,
            Event::ThirdSix { colour } => counts[colour].third_sixes += 1,
            Event::Moved { route, count } => {
                counts[route.colour].squares += u32::from(count) * u32::from(squares(route))
            }
            Event::CardAnnounced { colour, .. } => counts[colour].cards_played += 1,
            Event::Answered { colour, .. } => counts[colour].answers += 1,
            Event::Hit { colour, by, count, cause, .. } if by != colour => {
                let count = u32::from(count);
                counts[by].sent_home[colour] += count;
                counts[colour].sent_home_by[by] += count;
                if cause == Cause::Captured {
                    counts[by].captured[colour] += count;
                    counts[colour].captured_by[by] += count;
                }
            }
            Event::Stole { colour, victim, .. } => {
                counts[colour].robbed[victim] += 1;
                counts[victim].robbed_by[colour] += 1;
            }
            _ => {}
        }
    }
}

impl FromIterator<Event> for Tally {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        let mut tally = Self::default();
        events.into_iter().for_each(|event| tally.emit(event));
        tally
    }
}

fn index(face: Face) -> usize {
    usize::from(face.pips() - 1)
}

fn squares(route: Route) -> u8 {
    match (route.way, route.from.square(), route.to.square()) {
        (Way::Shouldered | Way::Pushed | Way::Swapped, ..) => 0,
        (Way::Rocket, Some(from), Some(to)) => route.board.steps(from, to),
        _ => route.distance + u8::from(route.jumps()),
    }
}
