//! What something says when it is pointed at and cannot be chosen.

use ludo_look::{Words, geometry::Geometry, say};
use ludo_rules::{Card, Choose, Colour, Home, Obstacle, Phase, Piece, Place, RuleSet, Trap, Trigger};
use ludo_table::{Seen, Topic};

use crate::{choices::ChoiceSet, path::path, spot::Spot};

/// Why `spot` is not among `choices`, or what is special about it.
pub fn tip(seen: &Seen, words: &Words, choices: &ChoiceSet, spot: Spot) -> Option<String> {
    if choices.offers(spot) || choices.picks().contains(&spot) {
        return None;
    }
    match spot {
        Spot::Card { card, .. } => why_not_card(seen, words, choices, card),
        Spot::Piece(..) if choices.press(seen, spot).is_some() => None,
        Spot::Piece(colour, place) => why_not_piece(seen, words, choices, colour, place),
        Spot::Square(colour, place) if place.lane_step().is_some() => {
            (!seen.table.is_lane_open(&seen.rules, colour)).then(|| lock_note(seen, words, colour))
        }
        Spot::Square(_, place) => hazard_note(seen, words, place).or_else(|| square_note(&seen.rules, words, place)),
        Spot::Button(_) | Spot::Plate(_) => None,
    }
}

/// The squares that have a [`square_note`]. Those of the track are given as Red's.
pub fn special_squares(rules: &RuleSet) -> Vec<(Colour, Place)> {
    let options = rules.options();
    let mut track = [&options.safe_squares[..], &options.globes].concat();
    track.extend(options.jumps.iter().map(|&(from, _)| from));
    track.extend(options.squares.iter().map(|(square, _)| *square));
    track.sort();
    track.dedup();
    let mut squares = Vec::from_iter(track.into_iter().map(|square| (Colour::Red, square.into())));
    if options.home == Home::Bedrooms {
        squares.extend(rules.board().colours().iter().map(|colour| (colour, Place::PRISON)));
    }
    squares
}

/// What is special about `place`, if anything.
pub fn square_note(rules: &RuleSet, words: &Words, place: Place) -> Option<String> {
    if place == Place::PRISON {
        return Some(say!(words, "rule-prison"));
    }
    let square = place.square()?;
    let options = rules.options();
    let steps = rules.steps_on(square);
    let notes = [
        options.safe_squares.contains(&square).then(|| say!(words, "rule-safe-squares")),
        options.globes.contains(&square).then(|| say!(words, "rule-globes")),
        options.jumps.iter().any(|&(from, _)| from == square).then(|| say!(words, "rule-jumps")),
        (!steps.is_empty()).then(|| say!(words, "square-steps", deed = words.steps(Choose::Mine, steps))),
    ];
    notes.into_iter().flatten().reduce(|all, note| format!("{all} {note}"))
}

/// The squares that have a [`hazard_note`].
pub fn hazard_places(seen: &Seen) -> impl Iterator<Item = Place> {
    let traps = seen.table.traps();
    let monster = seen.table.monster().filter(|&square| traps.on(square).is_none());
    traps.iter().map(|trap| trap.square).chain(monster).map(Place::from)
}

/// What the monster or a trap on `place` does, if it has either.
pub fn hazard_note(seen: &Seen, words: &Words, place: Place) -> Option<String> {
    let square = place.square()?;
    let of_trap = |trap: Trap| {
        let deed = words.trap_steps(&seen.rules, trap);
        let Some(owner) = trap.owner else { return say!(words, "trap-note", deed = deed) };
        let name = words.name(&seen.seats, owner);
        let whose = if trap.is_claim(&seen.rules) {
            say!(words, "claim-note", name = name)
        } else {
            say!(words, "ambush-note", name = name)
        };
        if deed.is_empty() { whose } else { format!("{whose} {} {deed}", say!(words, "step-for-opponents")) }
    };
    let of_monster = seen.rules.options().events.iter().filter(|event| event.trigger == Trigger::Caught);
    let of_monster =
        of_monster.filter(|_| seen.table.monster() == Some(square)).map(|event| words.event_rule_for_whom(event));
    of_monster.chain(seen.table.traps().on(square).map(of_trap)).reduce(|all, note| format!("{all} {note}"))
}

/// What opens the padlock on `colour`'s lane.
pub fn lock_note(seen: &Seen, words: &Words, colour: Colour) -> String {
    say!(words, "lane-locked", name = words.name(&seen.seats, colour))
}

/// What a piece says that cannot be chosen for `card`. That tells what can, if the card's own words do.
pub fn no_target_note(seen: &Seen, words: &Words, card: Card) -> String {
    let rules = seen.rules.card(card);
    let wanted = rules.recipe.as_ref().map_or_else(|| words.card_line(rules), |recipe| words.choose(recipe.choose));
    format!("{} {wanted}", say!(words, "why-no-target", card = words.card_name(rules))).trim().into()
}

/// Whose `piece` is, where, and why it cannot move, for those who do not see the board.
pub fn piece_description(seen: &Seen, words: &Words, colour: Colour, piece: Piece) -> String {
    let name = words.name(&seen.seats, colour);
    let mut place = whereabouts(seen, words, colour, piece.place);
    if seen.table.is_shielded(colour, piece.place) {
        place = say!(words, "phone-shielded", place = place);
    }
    match obstacle(seen, colour, piece).filter(|&obstacle| obstacle != Obstacle::InGoal) {
        Some(why) => say!(words, "phone-piece-why", name = name, place = place, why = words.obstacle(&seen.rules, why)),
        None if piece.place == Place::PRISON => format!("{name}: {}", say!(words, "rule-prison")),
        None => say!(words, "phone-piece", name = name, place = place),
    }
}

/// Where a piece of `colour` on `place` is, in a few words.
pub fn whereabouts(seen: &Seen, words: &Words, colour: Colour, place: Place) -> String {
    match Geometry::of(&seen.rules).steps_left(colour, place) {
        Some(steps) if place != Place::GOAL && seen.table.board().has_goal() => {
            say!(words, "phone-from-goal", steps = steps)
        }
        Some(steps) if place != Place::GOAL => say!(words, "phone-from-end", steps = steps),
        _ => say!(words, "phone-place", place = place.to_string()),
    }
}

/// What keeps `piece` from moving. Only the pieces of the player who is asked meet anything but a suction cup.
fn obstacle(seen: &Seen, colour: Colour, piece: Piece) -> Option<Obstacle> {
    let is_asked = matches!(seen.question.topic, Topic::Turn(_) | Topic::LostRoll(_)) && seen.table.mover() == colour;
    if !piece.is_free() {
        Some(Obstacle::Stuck(piece.stuck))
    } else if is_asked {
        seen.table.obstacle(&seen.rules, piece.place)
    } else {
        None
    }
}

fn why_not_piece(seen: &Seen, words: &Words, choices: &ChoiceSet, colour: Colour, place: Place) -> Option<String> {
    let piece = seen.table.pieces(colour).first_at(place)?;
    if let Some(card) = choices.picked_card()
        && piece.is_free()
    {
        let mut offers = choices.choices().iter().flat_map(|choice| &choice.offers);
        let comes_later = offers.any(|offer| path(offer.action, &seen.table).contains(&Spot::Piece(colour, place)));
        return Some(if comes_later { say!(words, "why-own-piece-first") } else { no_target_note(seen, words, card) });
    }
    if let Some(obstacle) = obstacle(seen, colour, piece) {
        return Some(words.obstacle(&seen.rules, obstacle));
    }
    if place == Place::PRISON {
        return square_note(&seen.rules, words, place);
    }
    let Topic::Turn(_) = seen.question.topic else { return None };
    Some(match seen.table.phase() {
        Phase::Cup => say!(words, "why-not-passed"),
        _ if colour != seen.table.mover() => say!(words, "why-not-yours", name = words.name(&seen.seats, colour)),
        Phase::OpeningRoll | Phase::BeforeThrow => say!(words, "why-roll-first"),
        _ => say!(words, "why-not-now"),
    })
}

fn why_not_card(seen: &Seen, words: &Words, choices: &ChoiceSet, card: Card) -> Option<String> {
    if choices.is_trading() {
        return seen.rules.is_face_up(card).then(|| say!(words, "why-not-traded"));
    }
    let &(_, reason) = seen.question.unplayable.iter().find(|(other, _)| *other == card)?;
    Some(words.unplayable(seen.rules.effect(card), reason))
}
