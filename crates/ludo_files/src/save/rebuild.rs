//! Playing a save's actions again, and getting past those that the rules refuse.

use std::{error::Error, sync::Arc};

use ludo_rules::{Action, Game, PerColour, Position, RuleSet};
use ludo_table::{Record, RecordNotes, Seats};

use super::format::{SaveContents, StoredTurn};
use crate::{FileProblem, fault::excerpt};

/// Further problems with turns would tell nobody anything new.
const MOST_PROBLEMS: usize = 20;

/// The part of a turn that could not be played.
struct UnplayedRest {
    unplayed: String,
    cause: String,
}

pub(super) fn rebuild(contents: SaveContents) -> Result<(Record, Vec<FileProblem>), FileProblem> {
    let SaveContents { mut game, first, later, damage } = contents;
    let rules = RuleSet::new(game.rules).map_err(|error| FileProblem::Rules(excerpt(&error.to_string(), 400)))?;
    let seats = Seats(PerColour::from_fn(|colour| game.seats.remove(&colour)));
    let begin = || -> Result<_, Box<dyn Error>> {
        let start = (!first.position.is_empty()).then(|| Position::parse(&first.position, &rules)).transpose()?;
        Ok(Record::new(Arc::new(rules), seats, game.seed, start, game.undo)?
            .with_id(game.id)
            .with_occasion(game.occasion))
    };
    let mut record = begin().map_err(|error| FileProblem::Start(error.to_string()))?;

    let mut problems = Vec::new();
    let stop = play_turns(&mut record, &first, &later, &mut problems).err();
    problems.truncate(MOST_PROBLEMS);
    record.restore(RecordNotes {
        undos: game.undos,
        finished_early: game.finished_early && stop.is_none() && damage.is_none(),
        former_humans: game.former_humans.into_iter().collect(),
        changed_hands: game.changed_hands.into_iter().collect(),
        buzzed_after: game.buzzed_after,
    });
    problems.extend(stop.into_iter().chain(damage));
    Ok((record, problems))
}

/// An error means that the game could not be followed to the last turn's end.
fn play_turns(
    record: &mut Record,
    first: &StoredTurn,
    later: &[StoredTurn],
    problems: &mut Vec<FileProblem>,
) -> Result<(), FileProblem> {
    let mut stored = first;
    for (index, next) in later.iter().enumerate() {
        let turn = index + 1;
        let refusal = play_turn(record, stored).err();
        let has_ended = refusal.is_none() && record.turn_count() > turn;
        match start_of(record, next) {
            Ok(start) if has_ended && !stored.stepped_over && start.position() == record.game().position() => {}
            Ok(start) => {
                let UnplayedRest { unplayed, cause } = refusal.unwrap_or_else(UnplayedRest::other_outcome);
                record.step_over(index, &unplayed, start);
                if !stored.stepped_over {
                    problems.push(FileProblem::SteppedOver { turn, cause });
                }
            }
            Err(error) => {
                problems.push(FileProblem::Position { turn: turn + 1, cause: error.to_string() });
                if !has_ended {
                    return Err(FileProblem::Stopped {
                        turn,
                        cause: refusal.unwrap_or_else(UnplayedRest::other_outcome).cause,
                    });
                }
            }
        }
        stored = next;
    }
    play_turn(record, stored).map_err(|refusal| FileProblem::Stopped { turn: later.len() + 1, cause: refusal.cause })
}

fn play_turn(record: &mut Record, stored: &StoredTurn) -> Result<(), UnplayedRest> {
    if stored.old_steps {
        record.use_old_steps();
    }
    let turns = record.turn_count();
    for (index, text) in stored.actions().enumerate() {
        let mut play = || -> Result<(), Box<dyn Error>> {
            if record.turn_count() > turns {
                return Err("the turn is over".into());
            }
            Ok(record.apply(Action::parse(text, record.rules())?, &mut ())?)
        };
        play().map_err(|reason| UnplayedRest {
            unplayed: stored.actions().skip(index).collect::<Vec<_>>().join("; "),
            cause: format!("`{}` is refused: {reason}", excerpt(text, 60)),
        })?;
    }
    Ok(())
}

fn start_of(record: &Record, stored: &StoredTurn) -> Result<Game, Box<dyn Error>> {
    let position = Position::parse(&stored.position, record.rules())?;
    // Checking a position takes longer than playing a turn, and one that play has reached needs no check.
    if position == record.game().position() && record.is_at_turn_start() {
        return Ok(*record.game());
    }
    Ok(record.game_from(&position)?)
}

impl UnplayedRest {
    fn other_outcome() -> Self {
        Self { unplayed: String::new(), cause: "its actions do not lead to the next turn's position".into() }
    }
}
