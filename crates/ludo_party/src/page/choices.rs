//! Every set of choices that a player's picks can lead to, so that the page needs no word from the host between taps.

use ludo_look::{Words, art::Mood, say};
use ludo_rules::{Action, Direction};
use ludo_scene::{
    Button, Choice, ChoiceSet, Intent, Pawn, Scene, SceneSources, Shown, Spot, button_label, outcome_text,
    pick_request, preview, whereabouts,
};
use ludo_table::{Seen, Topic};
use serde::Serialize;

use super::{
    art,
    marks::{self, PageMark, PagePoint, pawn_number},
    overlay::PageOverlay,
    players::Faces,
    shortcuts::is_one_tap,
};

/// What can be chosen after some picks.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageChoiceSet {
    /// What is to be picked, unless the page's own `ask` says so.
    ask: Option<String>,
    /// The spot that counts as picked until the player picks another.
    focus: Option<String>,
    choices: Vec<PageChoice>,
    /// Over the page's own scene.
    overlay: PageOverlay,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
struct PageChoice {
    spot: String,
    kind: ChoiceKind,
    /// What its button says, if it has one of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<PageTarget>,
    /// The index of the set that it leads to, unless it has an action.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<PageAction>,
}

/// How a choice is made.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum ChoiceKind {
    /// By the large button, or by a swipe.
    Throw,
    /// By the large button.
    Main,
    /// By a smaller one.
    Plain,
    /// By one tap, on a red button or on the card.
    Answer,
    /// By the button that begins a trade.
    Trade,
    /// By holding a card up.
    Card,
    /// By pointing at a piece, a square or a player.
    Point,
    /// By one of a row of buttons, which shows its outcome.
    Variant,
}

/// Where on the board a choice is pointed at.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
struct PageTarget {
    /// The choice in words, for those who do not see the board.
    name: String,
    at: PagePoint,
    /// The pawns that pick it: its own, or those that stand on its square.
    pawns: Vec<usize>,
    /// The corners of a square.
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[PagePoint; 2]>,
    /// The portrait of a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<String>,
}

/// The end of a path of picks.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageAction {
    notation: String,
    /// For the button that takes it.
    label: String,
    outcome: String,
    /// A tap on the board that can mean nothing else takes it, with no need for the button.
    is_one_tap: bool,
    marks: Vec<PageMark>,
    /// Over that of its set, unless it is not shown on the board.
    overlay: Option<PageOverlay>,
}

/// The name by which the page knows `spot`.
pub fn spot_id(seen: &Seen, spot: Spot) -> String {
    match spot {
        Spot::Piece(colour, place) => format!("{colour} {place}"),
        Spot::Square(_, place) => format!("to {place}"),
        Spot::Card { card, copy } => format!("card {} {copy}", seen.rules.card(card).id),
        Spot::Plate(colour) => colour.to_string(),
        Spot::Button(button) => format!("{button:?}"),
    }
}

/// `first`, and every set that it leads to.
pub fn choice_sets(
    seen: &Seen,
    shown: &Shown,
    scene: &Scene,
    faces: &Faces,
    words: &Words,
    first: ChoiceSet,
) -> Vec<PageChoiceSet> {
    if seen.question.offers.is_empty() {
        return Vec::new();
    }
    let mut converter = ChoiceConverter { seen, shown, scene, faces, words, picks_of_sets: vec![Vec::new()] };
    let mut sets = vec![converter.set(&first)];
    while let Some(picks) = converter.picks_of_sets.get(sets.len()) {
        let choices = ChoiceSet::new(seen, picks.clone());
        sets.push(converter.set(&choices));
    }
    sets
}

struct ChoiceConverter<'a> {
    seen: &'a Seen,
    shown: &'a Shown,
    scene: &'a Scene,
    faces: &'a Faces,
    words: &'a Words,
    /// The picks that lead to each set that has been found so far.
    picks_of_sets: Vec<Vec<Spot>>,
}

impl ChoiceConverter<'_> {
    fn set(&mut self, set: &ChoiceSet) -> PageChoiceSet {
        let has_picks = !set.picks().is_empty();
        // A card is never picked for the player, and at first neither is a button.
        let focus = set.first_focus().map(|index| set.choices()[index].spot);
        let focus = focus.filter(|spot| spot.card().is_none() && (has_picks || spot.is_on_board()));
        let scene = self.scene_of(set, None);
        PageChoiceSet {
            overlay: PageOverlay::between(self.scene, &scene),
            ask: pick_request(self.seen, self.words, set),
            focus: focus.map(|spot| spot_id(self.seen, spot)),
            choices: set.choices().iter().filter_map(|choice| self.choice(set, &scene, choice)).collect(),
        }
    }

    fn scene_of(&self, choices: &ChoiceSet, focused: Option<&Choice>) -> Scene {
        let Self { seen, shown, scene: &Scene { framing, chain_place, .. }, .. } = *self;
        Scene::new(SceneSources { seen, shown, choices, focused, hint: &[], framing, chain_place })
    }

    /// None for what only a shared screen needs, and for the button that cancels, which the page has itself.
    fn choice(&mut self, set: &ChoiceSet, unfocused: &Scene, choice: &Choice) -> Option<PageChoice> {
        let kind = self.kind(choice);
        let (next, action) = match choice.intent {
            Intent::Pick(ref picks) if !picks.is_empty() => (Some(self.index_of(picks)), None),
            Intent::Act(_, action) => (None, Some(self.action(set, unfocused, choice, action))),
            Intent::Pick(_) | Intent::Signal(_) => return None,
        };
        let spot = spot_id(self.seen, choice.spot);
        Some(PageChoice {
            spot,
            kind,
            label: self.label(set, choice, kind),
            target: self.target(set, choice),
            next,
            action,
        })
    }

    /// Picks that differ only in the copy of a played card, or in the order of a trade's cards, share a set.
    fn index_of(&mut self, picks: &[Spot]) -> usize {
        let mut picks = picks.to_vec();
        match &mut picks[..] {
            [Spot::Card { copy, .. }, ..] => *copy = 0,
            [Spot::Button(Button::Trade), cards @ ..] => cards.sort_by_key(|&spot| match spot {
                Spot::Card { card, copy } => Some((card, copy)),
                _ => None,
            }),
            _ => {}
        }
        self.picks_of_sets.iter().position(|known| *known == picks).unwrap_or_else(|| {
            self.picks_of_sets.push(picks);
            self.picks_of_sets.len() - 1
        })
    }

    fn kind(&self, choice: &Choice) -> ChoiceKind {
        let is_own_turn = matches!(self.seen.question.topic, Topic::Turn(_));
        match choice.spot {
            Spot::Card { .. } if matches!(choice.intent, Intent::Act(_, Action::Play(_))) => ChoiceKind::Answer,
            Spot::Card { .. } => ChoiceKind::Card,
            Spot::Piece(..) | Spot::Square(..) | Spot::Plate(_) => ChoiceKind::Point,
            Spot::Button(Button::Roll) => ChoiceKind::Throw,
            Spot::Button(Button::Trade) => ChoiceKind::Trade,
            Spot::Button(Button::One | Button::All | Button::Use(_) | Button::Number(_)) => ChoiceKind::Variant,
            Spot::Button(Button::RollBack | Button::Draw | Button::Decline) => ChoiceKind::Plain,
            Spot::Button(Button::Confirm) => ChoiceKind::Main,
            Spot::Button(_) if is_own_turn => ChoiceKind::Main,
            Spot::Button(_) => ChoiceKind::Plain,
        }
    }

    /// The squares of a picked piece have buttons too, since a pawn may stand on one or in front of it.
    fn label(&self, set: &ChoiceSet, choice: &Choice, kind: ChoiceKind) -> Option<String> {
        match (choice.spot, &choice.intent) {
            (Spot::Button(button), _) if matches!(kind, ChoiceKind::Variant | ChoiceKind::Trade) => {
                Some(button_label(self.seen, self.words, set, button))
            }
            (Spot::Square(..), _) if set.picks().is_empty() => None,
            (Spot::Square(..), &Intent::Act(_, Action::MoveBy { face, .. })) => {
                Some(button_label(self.seen, self.words, set, Button::Use(face)))
            }
            (Spot::Square(colour, place), _) => Some(whereabouts(self.seen, self.words, colour, place)),
            _ => None,
        }
    }

    fn action(&self, set: &ChoiceSet, unfocused: &Scene, choice: &Choice, action: Action) -> PageAction {
        let Self { seen, words, .. } = *self;
        let label = match (action, choice.spot) {
            (Action::Play(play), _) if self.kind(choice) == ChoiceKind::Answer => {
                say!(words, "phone-answer", card = words.card(&seen.rules, play.card))
            }
            (Action::Move(_) | Action::MoveBy { .. }, _) => say!(words, "phone-move"),
            (Action::Roll(Direction::Backward), _) => say!(words, "note-backward"),
            (Action::Pass | Action::Trade(_), Spot::Button(button)) => button_label(seen, words, set, button),
            _ => self.in_words(action),
        };
        let marks = preview(seen, self.shown, choice);
        let is_on_board = choice.spot.is_on_board() || choice.events().next().is_some();
        PageAction {
            overlay: is_on_board.then(|| PageOverlay::between(unfocused, &self.scene_of(set, Some(choice)))),
            notation: action.notation(&seen.rules),
            label,
            outcome: outcome_text(seen, words, choice),
            is_one_tap: choice.offers.first().is_some_and(|offer| is_one_tap(seen, offer)),
            marks: marks::converted(&marks, self.scene.framing.lens.geometry),
        }
    }

    fn in_words(&self, action: Action) -> String {
        self.words.action(&self.seen.rules, &self.seen.seats, action, &self.seen.table)
    }

    fn target(&self, set: &ChoiceSet, choice: &Choice) -> Option<PageTarget> {
        let Scene { framing, pawns, .. } = self.scene;
        let geometry = framing.lens.geometry;
        let picks_it = |pawn: &&Pawn| set.meaning(pawn.spot()) == choice.spot;
        let at = match choice.spot {
            Spot::Piece(..) => framing.lens.unproject(pawns.iter().rfind(picks_it)?.head(framing)),
            Spot::Square(colour, place) => geometry.centre(colour, place),
            Spot::Plate(colour) => geometry.home(colour),
            Spot::Button(_) | Spot::Card { .. } => return None,
        };
        let mut target = PageTarget {
            name: self.target_name(choice)?,
            at: PagePoint::new(at),
            pawns: pawns.iter().filter(picks_it).map(|pawn| pawn_number(pawn.id)).collect(),
            corners: None,
            picture: None,
        };
        match choice.spot {
            Spot::Square(colour, place) => target.corners = Some(PagePoint::corners_of(geometry, colour, place)),
            Spot::Plate(colour) => target.picture = Some(art::portrait(self.faces[colour], colour, Mood::Panic)),
            _ => {}
        }
        Some(target)
    }

    fn target_name(&self, choice: &Choice) -> Option<String> {
        let action = choice.offers.first()?.action;
        let name = self.in_words(action);
        Some(match (choice.spot, action) {
            (Spot::Piece(colour, place), Action::Play(_) | Action::Accept(_) | Action::Cup { .. }) => {
                format!("{name}, {}", whereabouts(self.seen, self.words, colour, place))
            }
            _ => name,
        })
    }
}
