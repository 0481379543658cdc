//! The checks that the engine relies on: within them it never panics, and always has an action.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    CardRules, Choose, Effect, EventRule, Home, Known, OptionKind, OptionValue, Options, Problem, Problems, RuleOption,
    Rules, Step, StepsError, TargetKind, Translations, Trigger, Verb,
};
use crate::{Card, Colour, Condition, Square, action::MOST_ACTIONS};

pub(super) fn check(rules: &Rules) -> Result<(), Problems> {
    let mut found = Vec::new();
    found.extend(check_words(None, "name", Some(&rules.name), &rules.names, Rules::MAX_NAME));
    found.extend(check_words(None, "about", Some(&rules.about), &rules.abouts, Rules::MAX_TEXT));
    found.extend(check_text(None, "author", &rules.author, Rules::MAX_NAME));
    found.extend(check_text(None, "mod_version", &rules.mod_version, Rules::MAX_NAME));
    found.extend(check_file(None, "theme", rules.theme.as_deref()));
    found.extend(RuleOption::ALL.iter().filter_map(|&option| check_option(option, &rules.options)));
    let set = RuleOption::ALL.iter().filter(|option| option.is_set(&rules.options));
    found.extend(set.filter_map(|option| option.conflict(rules)));
    check_board(&rules.options, &mut found);
    rules.cards.iter().for_each(|card| check_card(card, rules.options.home, &mut found));
    check_deck(rules, &mut found);
    check_steps(rules, &mut found);
    found.extend(check_coins(rules));
    if found.is_empty() { Ok(()) } else { Err(Problems(found)) }
}

fn check_words(
    card: Option<&str>,
    key: &'static str,
    text: Option<&String>,
    others: &Translations,
    max: usize,
) -> Option<Problem> {
    let is_code = |code: &String| (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase());
    if others.0.len() > Translations::MOST || !others.0.keys().all(is_code) {
        return Some(Problem::Languages { card: card.map(str::to_owned), key });
    }
    text.into_iter().chain(others.0.values()).find_map(|text| check_text(card, key, text, max))
}

fn check_file(card: Option<&str>, key: &'static str, name: Option<&str>) -> Option<Problem> {
    name.filter(|name| !Rules::is_file_name(name)).map(|_| Problem::NotAFileName { card: card.map(str::to_owned), key })
}

fn check_text(card: Option<&str>, key: &'static str, text: &str, max: usize) -> Option<Problem> {
    let card = card.map(str::to_owned);
    if text.chars().count() > max {
        Some(Problem::TextTooLong { card, key, max })
    } else {
        text.contains(char::is_control).then_some(Problem::Unprintable { card, key })
    }
}

fn check_range(card: Option<&str>, key: &'static str, value: u8, range: &RangeInclusive<u8>) -> Option<Problem> {
    let min = *range.start();
    let max = *range.end();
    (!range.contains(&value)).then(|| Problem::OutOfRange { card: card.map(str::to_owned), key, value, min, max })
}

fn repeated<T: Ord + Copy>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = BTreeSet::new();
    items.into_iter().find(|&item| !seen.insert(item))
}

fn check_option(option: RuleOption, options: &Options) -> Option<Problem> {
    let listed_twice = |item| Problem::ListedTwice { option, item };
    let off_board = |squares: &mut dyn Iterator<Item = Square>| {
        let square = squares.filter(|&square| !options.board.has(square.into())).min()?;
        Some(Problem::OffBoard { option, square })
    };
    match (option.get(options), option.kind()) {
        (OptionValue::Number(value), OptionKind::Number(range)) => check_range(None, option.key(), value, &range),
        (OptionValue::Faces(faces), _) if faces.is_empty() => Some(Problem::NoEntryFace),
        (OptionValue::Faces(faces), _) => repeated(faces).map(|face| listed_twice(face.to_string())),
        (OptionValue::Squares(squares), _) => off_board(&mut squares.iter().copied())
            .or_else(|| repeated(squares).map(|square| listed_twice(square.to_string()))),
        (OptionValue::Jumps(jumps), _) => {
            off_board(&mut jumps.iter().flat_map(|&(from, to)| [from, to])).or_else(|| check_jumps(&jumps, options))
        }
        (OptionValue::Steps(squares), _) => {
            let squares = || squares.iter().map(|&(square, _)| square);
            off_board(&mut squares()).or_else(|| repeated(squares()).map(|square| listed_twice(square.to_string())))
        }
        (OptionValue::Events(events), _) if events.len() > EventRule::MOST => Some(Problem::TooManyEvents),
        (OptionValue::Events(events), _) => {
            events.windows(2).find(|pair| pair[0].key() == pair[1].key()).map(|pair| listed_twice(pair[0].key()))
        }
        _ => None,
    }
}

fn check_jumps(jumps: &[(Square, Square)], options: &Options) -> Option<Problem> {
    if let Some(&(from, _)) = jumps.iter().find(|(from, to)| from == to) {
        return Some(Problem::JumpInPlace(from));
    }
    if let Some(from) = repeated(jumps.iter().map(|&(from, _)| from)) {
        return Some(Problem::ForkedJump(from));
    }
    options
        .board
        .colours()
        .iter()
        .find_map(|colour| Some(Problem::Stranded { colour, square: dead_end(options, colour)? }))
}

/// The last square on `colour`'s way from which no forward rolls lead to its lane, if there is one.
///
/// Every square counts, since a card can put a piece anywhere. In the lane, ones always lead to the goal.
fn dead_end(options: &Options, colour: Colour) -> Option<Square> {
    let Options { board, ref jumps, .. } = *options;
    // A 6 that may be a 7 cannot be counted on, and without a goal a jump leads away from the gate.
    let longest = if options.six_moves_seven { 5 } else { 6 };
    let safe_at = board.gate_progress() + u8::from(!board.has_goal());
    // A square is cleared once some roll leads from it to the lane, or to a square that has been cleared.
    let mut doubtful: Vec<_> = (1..=board.track_length()).map(|steps| board.ahead(board.gate(colour), steps)).collect();
    loop {
        let leads_on = |from: Square, steps: u8| {
            let progress = board.steps(board.start(colour), from);
            let landing = board.ahead(from, steps);
            let end = jumps.iter().find(|jump| jump.0 == landing).map_or(landing, |jump| jump.1);
            (progress <= board.gate_progress() && progress + steps >= safe_at) || !doubtful.contains(&end)
        };
        match doubtful.iter().rposition(|&square| (1..=longest).any(|steps| leads_on(square, steps))) {
            Some(cleared) => doubtful.remove(cleared),
            None => return doubtful.pop(),
        };
    }
}

fn check_board(options: &Options, found: &mut Vec<Problem>) {
    let pieces = options.pieces_out_at_start.min(options.pieces);
    if pieces > 1 && !options.sharing {
        found.push(Problem::CrowdedStart { pieces });
    } else if pieces > 2 && options.two_to_a_square {
        found.push(Problem::OverfullStart { pieces });
    }
    let is_both = |square: &Square| options.safe_squares.contains(square) && options.globes.contains(square);
    found.extend(options.board.squares().find(is_both).map(Problem::SafeGlobe));
    let allows_capture = |square: Square| {
        let is_left_at_once = options.jumps.iter().any(|&(from, _)| from == square);
        !options.safe_squares.contains(&square) && !options.globes.contains(&square) && !is_left_at_once
    };
    if options.capture_before_lane && !options.board.squares().any(allows_capture) {
        found.push(Problem::NoCapturePossible);
    }
}

fn check_card(card: &CardRules, home: Home, found: &mut Vec<Problem>) {
    let id = card.id.as_str();
    let is_word = id.starts_with(|first: char| first.is_ascii_lowercase())
        && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    if !is_word || id.len() > CardRules::MAX_ID {
        found.push(Problem::BadCardId { card: id.into() });
    }
    found.extend(check_words(Some(id), "name", card.name.as_ref(), &card.names, Rules::MAX_NAME));
    found.extend(check_words(Some(id), "text", card.text.as_ref(), &card.texts, Rules::MAX_TEXT));
    found.extend(check_file(Some(id), "picture", card.picture.as_deref()));
    found.extend(check_range(Some(id), "copies", card.copies, &(0..=CardRules::MAX_COPIES)));
    if let Some(parameter) = card.effect.parameter() {
        found.extend(check_range(Some(id), parameter.kind.key(), parameter.value, &parameter.range));
    }
    if card.effect == Effect::Crossover && card.copies > 0 && home != Home::Bedrooms {
        found.push(Problem::CrossoverWithoutBedrooms { card: id.into() });
    }
}

fn check_deck(rules: &Rules, found: &mut Vec<Problem>) {
    let Options { deal, hand_limit, .. } = rules.options;
    let deck = rules.deck_size();
    let kinds = rules.cards.iter().filter(|card| card.copies > 0).count();
    found.extend(repeated(rules.cards.iter().map(|card| &card.id)).map(|id| Problem::CardTwice { card: id.clone() }));
    if kinds > Card::MAX_KINDS {
        found.push(Problem::TooManyKinds { kinds });
    }
    if deck > 0 && deal > hand_limit {
        found.push(Problem::DealOverHandLimit { deal, hand_limit });
    }
    let players = usize::from(rules.options.board.arms());
    if deck > 0 && deck < usize::from(deal) * players {
        found.push(Problem::DeckTooSmall { deal: deal.into(), players, deck });
    }
}

fn check_coins(rules: &Rules) -> Option<Problem> {
    let Options { coins_at_start, coins_to_win, teams, .. } = rules.options;
    let of_a_side = u16::from(coins_at_start) * if teams { 2 } else { 1 };
    (rules.has_coins() && (1..=of_a_side).contains(&coins_to_win.into())).then_some(Problem::WonAtStart)
}

/// What `steps` need that `rules` do not have.
fn check_needs(rules: &Rules, steps: &[Step]) -> Option<StepsError> {
    let board = rules.options.board;
    steps.iter().find_map(|&step| match step.verb {
        Verb::Jailbreak if rules.options.home != Home::Bedrooms => Some(StepsError::NoPrison),
        Verb::Finish if !board.has_goal() => Some(StepsError::NoGoal(step)),
        _ if matches!(step.only_if, Some(Condition::At(square)) if board.square(square).is_none()) => {
            Some(StepsError::NoSquare(step))
        }
        verb => (verb.spec().handles_cards && rules.deck_size() == 0).then_some(StepsError::NoDeck(step)),
    })
}

fn check_trigger(trigger: Trigger, steps: &[Step]) -> Option<StepsError> {
    if trigger.number().is_some_and(|(number, range)| !range.contains(&number)) {
        return Some(StepsError::Trigger(trigger));
    }
    let throws_again = Step::split_at_trap(steps).0.iter().any(|step| step.verb == Verb::ThrowAgain);
    (trigger == Trigger::Captured && throws_again).then_some(StepsError::NotOwnTurn)
}

fn check_card_steps(rules: &Rules, card: &CardRules) -> Option<StepsError> {
    let Some(recipe) = card.recipe.as_ref().filter(|_| card.effect.is_composed()) else {
        return (card.recipe.is_some() || card.effect.is_composed()).then_some(StepsError::Mismatch);
    };
    let of_trigger = if let Effect::Triggered { by } = card.effect { check_trigger(by, &recipe.steps) } else { None };
    let unmet = if card.copies > 0 { check_needs(rules, &recipe.steps) } else { None };
    recipe.choose.check(&recipe.steps, card.effect.known(), StepsError::NotChosen).or(of_trigger).or(unmet)
}

fn check_event(rules: &Rules, EventRule { trigger, steps, .. }: &EventRule) -> Option<StepsError> {
    let needs_one_move = |step: &Step| step.needs_one_move() || trigger.needs_one_move();
    let misfit = steps.iter().copied().find(|step| rules.options.has_several_moves() && needs_one_move(step));
    let error =
        Choose::Nothing.check(steps, trigger.known(), StepsError::NotInEvent).or(check_trigger(*trigger, steps));
    error.or(check_needs(rules, steps)).or(misfit.map(StepsError::NeedsOneMove))
}

fn check_steps(rules: &Rules, found: &mut Vec<Problem>) {
    for card in &rules.cards {
        found.extend(check_card_steps(rules, card).map(|error| Problem::CardSteps { card: card.id.clone(), error }));
    }
    for (square, steps) in &rules.options.squares {
        let error =
            Choose::Nothing.check(steps, Known::OWN_PIECE, StepsError::NotOnSquare).or(check_needs(rules, steps));
        found.extend(error.map(|error| Problem::SquareSteps { square: *square, error }));
    }
    for event in &rules.options.events {
        found.extend(check_event(rules, event).map(|error| Problem::EventSteps { event: event.key(), error }));
    }
    let choices = most_choices(rules);
    if choices > MOST_ACTIONS && found.is_empty() {
        found.push(Problem::TooManyChoices { choices, most: MOST_ACTIONS });
    }
}

/// Two rolls, every trade, and every way to play the cards that have the most.
fn most_choices(rules: &Rules) -> usize {
    let pieces = usize::from(rules.options.pieces);
    let opponents = usize::from(rules.options.board.arms()) - 1;
    let ways = |card: &CardRules| match (&card.recipe, card.effect.spec().target) {
        (Some(recipe), _) => recipe.choose.most_ways(pieces, opponents),
        (None, TargetKind::Nothing) => 1,
        (None, TargetKind::OwnPiece) => pieces,
        (None, TargetKind::OwnPieceOrTower) => 2 * pieces,
        (None, TargetKind::TheirPieces) => opponents * pieces,
        (None, TargetKind::Opponent) => opponents,
    };
    let mut ways: Vec<_> = rules.cards.iter().filter(|card| card.copies > 0).map(ways).collect();
    ways.sort_unstable();
    let hand = usize::from(rules.options.hand_limit.min(9));
    let price = usize::from(rules.options.trade_price.min(4));
    let trades = (0..price).fold(1, |ways, taken| ways * hand.saturating_sub(taken) / (taken + 1));
    2 + trades + ways.iter().rev().take(hand).sum::<usize>()
}
