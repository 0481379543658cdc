//! What the game is waiting for, and what a choice would do, in words.

use ludo_look::{Words, say};
use ludo_rules::{Action, Amount, Card, Cause, Colour, Event, Phase, TargetKind, Timing, Verb};
use ludo_table::{Harm, Offer, Seen, Topic};

use crate::{
    choices::{Choice, ChoiceSet},
    faces::threat,
    spot::{Button, Spot},
};

/// The sentences of one screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captions {
    /// Who is about to do what to whom, while that waits for answers.
    pub pending: Option<String>,
    /// What the screen's humans can do, or else what they wait for.
    pub ask: String,
    /// What the choice in focus would do.
    pub outcome: String,
}

impl Captions {
    /// The sentences while `focused` is the one of `choices` that has the focus.
    pub fn new(seen: &Seen, words: &Words, choices: &ChoiceSet, focused: Option<&Choice>) -> Self {
        let ask = match focused.map(|choice| choice.spot) {
            // In place of the usual sentence, since a longer text would push the button from under the pointer.
            Some(Spot::Button(Button::RollBack)) => say!(words, "would-roll-back"),
            _ => pick_request(seen, words, choices).unwrap_or_else(|| words.ask(seen)),
        };
        Self {
            pending: words.pending(seen),
            ask,
            outcome: focused.map(|choice| outcome_text(seen, words, choice)).unwrap_or_default(),
        }
    }
}

/// What is to be pointed at next, on the way to an action.
pub fn pick_request(seen: &Seen, words: &Words, choices: &ChoiceSet) -> Option<String> {
    if choices.is_trading() {
        let cards_picked = choices.picks().len() - 1;
        let missing = usize::from(seen.rules.options().trade_price).saturating_sub(cards_picked);
        return Some(say!(words, "ask-trade", count = missing));
    }
    let first = choices.choices().first()?;
    let next = first.spot;
    let phase = seen.table.phase();
    Some(match next {
        Spot::Button(Button::One | Button::All) => say!(words, "ask-count"),
        Spot::Button(Button::Use(_)) => say!(words, "ask-which-die"),
        _ if let Some(card) = choices.picked_card() => target_request(seen, words, card, first),
        Spot::Piece(..) if phase == Phase::Proposal && !choices.picks().is_empty() => say!(words, "choose-theirs"),
        Spot::Button(Button::Number(_)) => say!(words, "ask-number"),
        Spot::Button(Button::Hide) if phase == Phase::Discard => say!(words, "ask-discard"),
        Spot::Button(Button::Hide) if choices.choices().len() > 1 => say!(words, "ask-pick-or-hide"),
        Spot::Square(..) if phase == Phase::ChooseMove => {
            format!("{} {}", words.numbers_left(seen), say!(words, "ask-where"))
        }
        _ => return None,
    })
}

/// What `card` asks for, when the next choices on its path are like `next`.
fn target_request(seen: &Seen, words: &Words, card: Card, next: &Choice) -> String {
    let rules = seen.rules.card(card);
    let name = words.card_name(rules);
    let is_composed = rules.recipe.is_some();
    match next.spot {
        // The card's line would say what the outcome beneath it says better.
        Spot::Button(Button::Confirm) if outcome_on_board(seen, words, next).is_some() => {
            say!(words, "ask-play-card", card = name)
        }
        Spot::Button(Button::Confirm) => say!(words, "ask-confirm", card = name, line = card_line(seen, words, card)),
        Spot::Button(Button::Number(_)) => say!(words, "ask-card-number", card = name),
        Spot::Plate(_) if is_composed => say!(words, "ask-card-opponent", card = name),
        Spot::Plate(_) => say!(words, "ask-rob"),
        Spot::Piece(owner, _) if is_composed && owner != seen.table.mover() => {
            say!(words, "ask-card-theirs", card = name)
        }
        _ if rules.effect.spec().target == TargetKind::TheirPieces => say!(words, "ask-arrest"),
        _ => say!(words, "ask-card-piece", card = name),
    }
}

/// The line on `card`, but with no more draws than the hand has room for.
fn card_line(seen: &Seen, words: &Words, card: Card) -> String {
    let rules = seen.rules.card(card);
    let (Some(recipe), Some(room)) = (&rules.recipe, room_if_short(seen, card)) else { return words.card_line(rules) };
    let mut steps = recipe.steps.clone();
    if let Some(draw) = steps.iter_mut().find(|step| step.verb == Verb::Draw) {
        draw.amount = Some(Amount::Fixed(room));
    }
    words.composed_line(rules.effect, recipe.choose, &steps)
}

/// How many cards the hand can take once `card` has left it, if the card's first step with cards draws more.
fn room_if_short(seen: &Seen, card: Card) -> Option<u8> {
    let changes_hand = |verb| matches!(verb, Verb::Draw | Verb::Discard | Verb::Steal | Verb::PassHands);
    let step = seen.rules.card(card).steps().iter().find(|step| changes_hand(step.verb))?;
    let (Verb::Draw, Some(Amount::Fixed(count))) = (step.verb, step.amount) else { return None };
    let others = seen.hands[seen.table.turn()].size.saturating_sub(1);
    let room = usize::from(seen.rules.options().hand_limit).saturating_sub(others);
    u8::try_from(room).ok().filter(|&room| room < count)
}

/// What is worth knowing of `choice` before it is taken: as much as all its actions have in common.
pub fn outcome_text(seen: &Seen, words: &Words, choice: &Choice) -> String {
    let Some(first) = choice.offers.first() else { return String::new() };
    let mut sentences = Vec::from_iter(outcome_on_board(seen, words, choice));
    if let Action::Play(play) = first.action {
        if let Some(room) = room_if_short(seen, play.card) {
            sentences.push(say!(words, "would-fill-hand", count = room));
        }
        if seen.rules.effect(play.card).timing() == Timing::InsteadOfThrow {
            sentences.push(say!(words, "would-use-roll"));
        }
    }
    sentences.join(" ")
}

/// What `choice` does to the pieces, if all its actions do the same.
fn outcome_on_board(seen: &Seen, words: &Words, choice: &Choice) -> Option<String> {
    let (first, others) = choice.offers.split_first()?;
    let tell = |offer: &Offer| words.outcome(&seen.seats, Some(offer.seat), &offer.outcome);
    let text = tell(first);
    (!text.is_empty() && others.iter().all(|other| tell(other) == text)).then_some(text)
}

/// What `button` says among `choices`.
pub fn button_label(seen: &Seen, words: &Words, choices: &ChoiceSet, button: Button) -> String {
    match button {
        Button::Roll => say!(words, "button-roll"),
        Button::RollBack => say!(words, "button-roll-back"),
        Button::Pass if matches!(seen.question.topic, Topic::LostRoll(_)) => say!(words, "button-allow"),
        Button::Pass if seen.table.phase() == Phase::BeforeAces => say!(words, "button-go-on"),
        Button::Pass => say!(words, "button-pass"),
        Button::Again => say!(words, "button-again"),
        Button::Draw => say!(words, "button-draw"),
        Button::Accept => say!(words, "button-accept"),
        Button::Decline => say!(words, "button-decline"),
        Button::End => say!(words, "button-end"),
        Button::Confirm if !choices.is_trading() => say!(words, "button-play"),
        Button::Trade | Button::Confirm => say!(words, "button-trade"),
        Button::Cancel => say!(words, "cancel"),
        Button::Look => say!(words, "button-look"),
        Button::Show => say!(words, "button-show"),
        Button::Hide => say!(words, "button-hide"),
        Button::Say(claim) => words.claim(claim),
        Button::Anywhere => say!(words, "button-anywhere"),
        Button::Allow => say!(words, "button-allow"),
        Button::NeverMind => say!(words, "button-never-mind"),
        Button::GoOn if matches!(seen.question.topic, Topic::RollCall(_) | Topic::Deal(_) | Topic::Nothing) => {
            say!(words, "button-skip")
        }
        Button::GoOn => say!(words, "button-go-on"),
        Button::Use(face) => say!(words, "button-use", face = face.pips()),
        Button::Face(face) => face.to_string(),
        Button::Number(number) => number.to_string(),
        Button::One => say!(words, "count-one"),
        Button::All => say!(words, "count-all"),
    }
}

/// A few words for the screen's one player, while another is about to harm them.
pub fn harm_warning(seen: &Seen, words: &Words) -> Option<String> {
    let me = seen.me().filter(|&me| me != seen.table.turn())?;
    let harm = threat(seen, me).or_else(|| threat(seen, seen.table.pieces_played_by(me)))?;
    let name = words.name(&seen.seats, seen.table.turn());
    Some(match harm {
        Event::Hit { cause: Cause::Bombed, .. } => say!(words, "phone-threat-bomb", name = name),
        Event::Hit { cause: Cause::Arrested, .. } => say!(words, "phone-threat-arrest", name = name),
        Event::Hit { .. } => say!(words, "phone-threat-capture", name = name),
        Event::Stole { .. } => say!(words, "phone-threat-theft", name = name),
        _ => say!(words, "phone-threat-other", name = name),
    })
}

/// `harm`, which has just come to `victim`, as news for this screen.
pub fn harm_caption(seen: &Seen, words: &Words, harm: Harm, victim: Colour) -> String {
    if seen.me() == Some(victim) {
        return words.harm(seen, harm);
    }
    let line = || words.event(&seen.rules, &seen.seats, harm.event).map(|line| line.text);
    words.bomb_victims(seen).or_else(line).unwrap_or_default()
}
