//! All that one screen draws on the board at one moment.

use glam::Vec2;
use ludo_look::art::{Mood, Picture};
use ludo_rules::{Colour, ColourSet, Event, PerColour, Place};
use ludo_table::Seen;

use crate::{
    bounds::Bounds,
    chain::{Chain, Matter},
    chain_place::{ChainPlace, KeepClear, least_covering},
    choices::{Choice, ChoiceSet},
    faces::faces,
    framing::Framing,
    hazard_places,
    marks::{Mark, preview, public_marks},
    path::hinted_spots,
    pawn::{Attention, Pawn, pawns},
    picking::{Pickables, Picked, square_bounds},
    shown::{PawnId, Shown},
    signs::{Sign, SignPlacer},
    spot::Spot,
    tips::special_squares,
};

/// All that a scene is made from. It need only be made again when one of these has changed.
#[derive(Clone, Copy)]
pub struct SceneSources<'a> {
    /// What the screen may know.
    pub seen: &'a Seen,
    /// How far it has shown that.
    pub shown: &'a Shown,
    /// What can be chosen.
    pub choices: &'a ChoiceSet,
    /// The one of those whose outcome is on show.
    pub focused: Option<&'a Choice>,
    /// What the coach advises to pick.
    pub hint: &'a [Spot],
    /// How the screen draws.
    pub framing: Framing,
    /// Where the chain lay in the scene before.
    pub chain_place: Option<ChainPlace>,
}

/// All that one screen draws on the board at one moment, and the players' faces around it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// What it was made for.
    pub framing: Framing,
    /// From the farthest to the nearest.
    pub pawns: Vec<Pawn>,
    /// What lies under them.
    pub marks: Vec<Mark>,
    /// What floats over them.
    pub signs: Vec<Sign>,
    /// The lanes that have a padlock.
    pub shut_lanes: ColourSet,
    /// What each player's face shows.
    pub faces: PerColour<Mood>,
    /// How many turns each is yet to lose.
    pub skips: PerColour<u8>,
    /// How many coins each has.
    pub coins: PerColour<u8>,
    /// What waits for answers.
    pub chain: Option<Chain>,
    /// Where that lies, unless it is an ordinary throw.
    pub chain_place: Option<ChainPlace>,
    /// The pieces and squares on which a press does something.
    pub targets: Vec<Spot>,
    offered_squares: Vec<(Colour, Place)>,
    noted_squares: Vec<(Colour, Place)>,
}

impl Scene {
    /// A board that is only looked at, as behind a menu.
    pub fn without_players(shown: &Shown, framing: Framing) -> Self {
        Self {
            framing,
            pawns: pawns(shown, framing.lens.geometry),
            marks: Vec::new(),
            signs: Vec::new(),
            shut_lanes: shown.shut_lanes,
            faces: PerColour::default(),
            skips: shown.skips,
            coins: shown.coins,
            chain: None,
            chain_place: None,
            targets: Vec::new(),
            offered_squares: Vec::new(),
            noted_squares: Vec::new(),
        }
    }

    /// The scene of a game.
    pub fn new(sources: SceneSources) -> Self {
        let SceneSources { seen, shown, focused, .. } = sources;
        let mut scene = Self::without_players(shown, sources.framing);
        scene.faces = faces(seen, shown, focused);
        scene.chain = Chain::of(seen);
        scene.note_squares(seen);
        if seen.result.is_none() {
            scene.marks = public_marks(seen, shown);
            scene.marks.extend(focused.into_iter().flat_map(|choice| preview(seen, shown, choice)));
            scene.offer(sources);
            scene.alarm_victims();
            scene.fade_those_in_the_way();
            scene.place_signs(sources);
        }
        scene.place_chain(sources.chain_place);
        scene
    }

    /// What a point of the picture picks.
    pub fn pick(&self, point: Vec2) -> Option<Picked> {
        let Self { framing, pawns, offered_squares, noted_squares, .. } = self;
        Pickables { framing, pawns, offered_squares, noted_squares }.pick(point)
    }

    /// Every piece and square that [`Scene::pick`] can give, each with a box around it.
    pub fn pickable(&self) -> impl Iterator<Item = (Spot, Bounds)> {
        let pawns = self.pawns.iter().map(|pawn| (pawn.spot(), pawn.bounds(&self.framing)));
        let square = |&(colour, place): &(Colour, Place)| {
            (Spot::Square(colour, place), square_bounds(self.framing.lens, colour, place))
        };
        pawns.chain(self.noted_squares.iter().chain(&self.offered_squares).map(square))
    }

    /// The pawn with this name.
    pub fn pawn(&self, id: PawnId) -> Option<&Pawn> {
        self.pawns.iter().find(|pawn| pawn.id == id)
    }

    /// The room on the board for [`Captions::pending`](crate::Captions), unless that is said beside the board.
    pub fn caption_room(&self) -> Option<Bounds> {
        if self.chain.as_ref()?.is_prominent { self.chain_place?.caption } else { None }
    }

    /// Room of `size` for the news of `harm`, as near to the middle as leaves its victims in sight.
    pub fn room_for_news(&self, harm: Event, size: Vec2) -> Bounds {
        let is_victim = |pawn: &&Pawn| match harm {
            Event::Moved { route, .. } => pawn.spot() == Spot::Piece(route.colour, route.to),
            Event::Cupped { colour, place, .. } => pawn.spot() == Spot::Piece(colour, place),
            _ => pawn.is_struck(),
        };
        let mut victims: Vec<_> = self.pawns.iter().filter(is_victim).map(|pawn| pawn.bounds(&self.framing)).collect();
        if let Event::Hit { colour, place, .. } = harm {
            victims.push(square_bounds(self.framing.lens, colour, place));
        }
        least_covering(&self.framing, &victims, size)
    }

    fn note_squares(&mut self, seen: &Seen) {
        self.noted_squares = special_squares(&seen.rules);
        for place in hazard_places(seen) {
            let square = (Colour::Red, place);
            if !self.noted_squares.contains(&square) {
                self.noted_squares.push(square);
            }
        }
        if let Some(first) = self.framing.lens.geometry.lane().next() {
            self.noted_squares.extend(self.shut_lanes.iter().map(|colour| (colour, first)));
        }
    }

    fn offer(&mut self, SceneSources { seen, choices, focused, .. }: SceneSources) {
        for choice in choices.choices() {
            self.offer_spot(choice.spot, focused.is_some_and(|focused| focused.spot == choice.spot));
        }
        for &pick in choices.picks() {
            self.offer_spot(pick, true);
        }
        for replacement in choices.replacements(seen) {
            self.offer_spot(replacement.spot, false);
        }
    }

    fn offer_spot(&mut self, spot: Spot, has_focus: bool) {
        match spot {
            Spot::Square(colour, place) => {
                self.marks.push(Mark::Square { colour, place, has_focus });
                self.offered_squares.push((colour, place));
            }
            Spot::Piece(..) => {
                // A stuck piece in a tower stays behind, so only the free ones are marked.
                let any_is_free = self.pawns.iter().any(|pawn| pawn.spot() == spot && pawn.piece.is_free());
                let is_meant = |pawn: &&mut Pawn| pawn.spot() == spot && pawn.piece.is_free() == any_is_free;
                for pawn in self.pawns.iter_mut().filter(is_meant) {
                    pawn.attention = if has_focus { Attention::Focused } else { Attention::Offered };
                    pawn.rouse(if has_focus { Mood::Happy } else { Mood::Calm });
                }
            }
            Spot::Button(_) | Spot::Card { .. } | Spot::Plate(_) => return,
        }
        self.targets.push(spot);
    }

    fn alarm_victims(&mut self) {
        for pawn in &mut self.pawns {
            if self.marks.contains(&Mark::Victim(pawn.id)) && !pawn.is_struck() {
                pawn.rouse(Mood::Panic);
            }
        }
    }

    fn fade_those_in_the_way(&mut self) {
        let geometry = self.framing.lens.geometry;
        let offered = self.pawns.iter().filter(|pawn| pawn.attention != Attention::None).map(|pawn| pawn.foot);
        let marked = self.marks.iter().filter_map(|mark| match *mark {
            Mark::Square { colour, place, .. } => Some(geometry.centre(colour, place)),
            Mark::Landing { centre, .. } => Some(centre),
            _ => None,
        });
        let in_play: Vec<_> = offered.chain(marked).collect();
        for pawn in &mut self.pawns {
            let has_part = self.targets.contains(&pawn.spot()) || self.marks.contains(&Mark::Victim(pawn.id));
            if !has_part && in_play.iter().any(|&point| pawn.stands_in_front_of(&self.framing, point)) {
                pawn.attention = Attention::InTheWay;
            }
        }
    }

    fn target_bounds(&self) -> Vec<Bounds> {
        self.pickable().filter(|(spot, _)| self.targets.contains(spot)).map(|(_, bounds)| bounds).collect()
    }

    fn place_signs(&mut self, SceneSources { seen, shown, choices, focused, hint, .. }: SceneSources) {
        let mut placer = SignPlacer::new(&self.framing, &self.pawns, self.target_bounds());
        shown.traps.iter().for_each(|trap| placer.trap(Picture::of_trap(&seen.rules, trap), trap.square.into()));
        shown.monster.into_iter().for_each(|square| placer.trap(Picture::MONSTER, square.into()));
        let hint = if hint.is_empty() { &hinted_spots(seen) } else { hint };
        hint.iter().for_each(|&spot| placer.pin(spot));
        let first_spot = choices.picks().first().or(focused.map(|choice| &choice.spot));
        if let Some(&Spot::Piece(colour, from)) = first_spot {
            placer.dice(seen, colour, from);
        }
        if seen.showing.is_up_to_date {
            seen.pending.iter().for_each(|&event| placer.outcome(event));
        }
        if let Some(choice) = focused.filter(|choice| choice.is_previewed()) {
            choice.events().for_each(|event| placer.outcome(event));
        }
        for pawn in self.pawns.iter().filter(|pawn| self.marks.contains(&Mark::Victim(pawn.id))) {
            placer.victim(pawn);
        }
        if let Some(choice) = focused {
            placer.arrow(choice.spot);
        }
        self.signs = placer.signs;
    }

    fn place_chain(&mut self, before: Option<ChainPlace>) {
        let Some(chain) = &self.chain else { return };
        if chain.is_prominent || !matches!(chain.matter, Matter::Throw(_)) {
            self.chain_place = Some(ChainPlace::find(&self.framing, &self.to_keep_clear(chain), before));
        }
    }

    fn to_keep_clear(&self, chain: &Chain) -> KeepClear {
        let lens = self.framing.lens;
        let cell_at = |point| Bounds::around(lens.project(point), lens.footprint(point));
        let mut keep = KeepClear { always: self.target_bounds(), ..KeepClear::default() };
        for pawn in &self.pawns {
            let is_marked = [Mark::Victim(pawn.id), Mark::Chosen(pawn.id)].iter().any(|mark| self.marks.contains(mark));
            if is_marked || pawn.is_pending || chain.aims.contains(&pawn.spot()) {
                keep.always.push(pawn.bounds(&self.framing));
            } else if pawn.piece.place.is_out() {
                keep.if_possible.push(pawn.bounds(&self.framing));
            }
        }
        for mark in &self.marks {
            match *mark {
                Mark::Landing { centre, .. } => keep.always.push(cell_at(centre)),
                Mark::Path { ref steps, .. } => keep.if_possible.extend(steps.iter().copied().map(cell_at)),
                Mark::Blast(colour, place, reach) => {
                    keep.if_possible.push(Bounds::of_corners(lens.enclose_area(colour, place, reach)));
                }
                Mark::Square { .. } | Mark::Victim(_) | Mark::Chosen(_) | Mark::Block(..) => {}
            }
        }
        keep
    }
}
