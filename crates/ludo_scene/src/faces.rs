//! What the players' faces show. They react to public events only, so they give no hand away.

use ludo_look::art::Mood;
use ludo_rules::{Colour, ColourSet, Event, PerColour, Subject, Table, Target};
use ludo_table::{Harm, LogEntry, Remark, Seen};

use crate::{choices::Choice, shown::Shown};

pub(crate) fn faces(seen: &Seen, shown: &Shown, focused: Option<&Choice>) -> PerColour<Mood> {
    let table = &seen.table;
    if seen.result.is_some() && seen.showing.is_idle {
        return PerColour::from_fn(|colour| if table.leaders().contains(colour) { Mood::Happy } else { Mood::Sad });
    }
    let mut threatened: ColourSet = table.seats().iter().filter(|&colour| threat(seen, colour).is_some()).collect();
    // What a hidden hand is aimed at must not be read off the faces by those who look away.
    if let Some(choice) = focused
        && seen.look.is_none()
    {
        threatened = choice.events().filter_map(Harm::victim_of).fold(threatened, ColourSet::with);
    }
    let lasting = lasting_moods(seen);
    PerColour::from_fn(|colour| {
        let threatens = seen.showing.turn == colour && table.opponents(colour).iter().any(|it| threatened.contains(it));
        if threatens {
            Mood::Gloat
        } else if threatened.contains(colour) {
            Mood::Panic
        } else if shown.skips[colour] > 0 {
            Mood::Sleeping
        } else {
            lasting[colour]
        }
    })
}

/// How what is pending would harm `colour`, if it would.
pub(crate) fn threat(seen: &Seen, colour: Colour) -> Option<Event> {
    if !seen.showing.is_up_to_date {
        return None;
    }
    if let Some(&harm) = seen.pending.iter().find(|&&event| Harm::victim_of(event) == Some(colour)) {
        return Some(harm);
    }
    // A theft is not among the pending events, since chance picks its card.
    let round = seen.table.round()?;
    let is_robbed = matches!(round.subject, Subject::Card(play) if play.target == Target::Player(colour));
    (is_robbed && round.stands()).then_some(Event::Stole { colour: seen.table.turn(), victim: colour, card: None })
}

/// What has last moved each player. It lasts until their next turn.
fn lasting_moods(seen: &Seen) -> PerColour<Mood> {
    let mut moods = PerColour::default();
    let mut turn = None;
    for &entry in &seen.log {
        let event = match entry {
            LogEntry::Event(event) => event,
            LogEntry::Remark(Remark::Bluffed(colour, _)) => {
                moods[colour] = Mood::Happy;
                continue;
            }
            LogEntry::Remark(_) => continue,
        };
        if let Event::TurnBegan { colour } = event {
            turn = Some(colour);
        }
        if let Some(victim) = Harm::victim_of(event) {
            let doer = if let Event::Hit { by, .. } = event { Some(by) } else { turn };
            if let Some(doer) = doer {
                moods[doer] = Mood::Gloat;
            }
            moods[victim] = Mood::Sad;
        }
        if let Some((colour, mood)) = reaction(&seen.table, event) {
            moods[colour] = mood;
        }
    }
    moods
}

fn reaction(table: &Table, event: Event) -> Option<(Colour, Mood)> {
    Some(match event {
        Event::TurnBegan { colour } => (colour, Mood::Calm),
        Event::Answered { colour, .. } => (colour, Mood::Gloat),
        Event::Moved { route, .. } if route.arrives() => (route.colour, Mood::Happy),
        Event::Starts { colour } | Event::Finished { colour, .. } => (colour, Mood::Happy),
        Event::RollLost { colour, .. } | Event::BothLost { colour, .. } if !has_piece_out(table, colour) => {
            (colour, Mood::Sleeping)
        }
        Event::ThirdSix { colour }
        | Event::HandLost { colour, .. }
        | Event::ThrowCancelled { colour, .. }
        | Event::DrawCancelled { colour, .. }
        | Event::CardSettled { colour, stands: false, .. } => (colour, Mood::Sad),
        _ => return None,
    })
}

fn has_piece_out(table: &Table, player: Colour) -> bool {
    table.pieces(table.pieces_played_by(player)).iter().any(|piece| piece.place.is_out())
}
