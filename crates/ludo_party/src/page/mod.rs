//! What the phone's page is told: a [`Scene`] and its words, as JSON. The page's files are in `ludo_web`'s `page/site`.
//!
//! The page knows no rule and no language. Its `types.ts` is generated from the types here.

#![expect(missing_docs, reason = "only the page reads these")]

pub mod art;
mod beats;
mod choices;
mod hold_up;
mod kit;
mod labels;
mod lobby;
mod marks;
mod overlay;
mod pawns;
mod players;
mod reactions;
mod rules;
mod shortcuts;
mod sounds;
mod spotlight;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod types;

pub use hold_up::{HoldUp, hold_up};
pub use kit::{PageKit, kit};
pub use labels::{PageWords, labels};
pub use lobby::{PageLobby, level_about};
use ludo_look::{Words, geometry::Geometry, lens::Lens, say};
use ludo_rules::{Action, Colour, Subject};
use ludo_scene::{
    Button, ChainPlace, ChoiceSet, Framing, Scene, SceneSources, Shown, Spot, harm_warning, hinted_spots,
    in_hand_order, no_target_note, tip,
};
use ludo_table::{News, Seen, Topic};
pub use players::faces;
pub use rules::PageRules;
use serde::Serialize;

use self::{
    beats::PageBeat,
    choices::{PageChoiceSet, choice_sets, spot_id},
    marks::PageMark,
    overlay::PageSign,
    pawns::PagePawn,
    players::{Faces, PagePlayer, PageStanding},
    reactions::PageReaction,
    shortcuts::OnlyMove,
    sounds::PageSound,
    spotlight::{PageDice, Spotlight},
};
use crate::protocol::Named;

/// Some five rounds.
const LOG_LINES: usize = 60;

/// What the page needs beside a state.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Page {
    /// Whose colour and hand the page shows.
    me: Option<Named>,
    /// The table waits for this player, or harm is coming to them.
    is_mine: bool,
    title: String,
    ask: String,
    /// What is special about this throw, or about the card that waits for answers.
    notes: String,
    /// The player may ask for time to play a card on a roll that moves nothing.
    may_wait: bool,
    /// The label of the button that leaves several victims' bedrooms to the table, while it is on offer.
    bed_all: Option<String>,
    only_move: Option<OnlyMove>,
    players: Vec<PagePlayer>,
    /// From the farthest to the nearest.
    pieces: Vec<PagePawn>,
    beats: Vec<PageBeat>,
    sounds: Vec<PageSound>,
    reactions: Vec<PageReaction>,
    die: Option<PageDice>,
    hand: Vec<HeldCard>,
    /// The first is what can be chosen before anything is picked. There is none if nothing can be chosen.
    choices: Vec<PageChoiceSet>,
    /// What is marked whatever has the focus.
    marks: Vec<PageMark>,
    /// What floats over the board, unless a choice has its own.
    signs: Vec<PageSign>,
    spotlight: Option<Spotlight>,
    recap_title: String,
    recap: Vec<String>,
    /// The latest first, and only while it is asked for.
    log: Vec<PageLogLine>,
    result: Option<Vec<PageStanding>>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HeldCard {
    card: String,
    spot: String,
    /// Why it cannot be chosen, if so.
    why: Option<String>,
    why_not_traded: Option<String>,
    /// A player who gets hints is advised to play it.
    is_hinted: bool,
    /// What a piece says that is none of its targets.
    why_no_target: String,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageLogLine {
    colour: Option<Named>,
    text: String,
}

/// What one page has shown so far. It is kept from each state to the next.
#[derive(Default)]
pub struct PageMemory {
    shown: Option<Shown>,
    chain_place: Option<ChainPlace>,
    holder: Option<Colour>,
}

impl PageMemory {
    /// Follows `news` up to `seen`, and gives the board with what is to be animated on the way there.
    fn follow(&mut self, seen: &Seen, news: &[News]) -> (&Shown, Vec<PageBeat>) {
        let shown = self.shown.get_or_insert_with(|| Shown::new(&seen.rules, &seen.table));
        let mut beats = Vec::new();
        for &news in news {
            match news {
                News::Jumped(table) => {
                    *shown = Shown::new(&seen.rules, &table);
                    beats.clear();
                }
                News::Happened(timed) => {
                    let touched = shown.follow(timed.event);
                    beats.extend(PageBeat::of(timed, &touched, seen));
                }
                News::Remarked(_) | News::Buzzed(_) | News::Reacted(..) => {}
            }
        }
        shown.catch_up(seen);
        (shown, beats)
    }
}

impl Page {
    /// `news` is what has happened since the last. The log is told only to a page that `reads_log`.
    pub fn new(
        seen: &Seen,
        news: &[News],
        memory: &mut PageMemory,
        faces: &Faces,
        reads_log: bool,
        words: &Words,
    ) -> Self {
        // A page that has only just come begins at the present.
        let news = if memory.shown.is_some() { news } else { &[] };
        let chain_place = memory.chain_place;
        let holder = holder(seen, memory.holder);
        let is_awaited =
            holder.is_some_and(|seat| seat == seen.showing.turn || seen.question.topic.asked() == Some(seat));
        let (shown, beats) = memory.follow(seen, news);
        let framing = Framing::for_phone(Lens::flat(Geometry::of(&seen.rules)));
        // What is picked and what has the focus is known only to the page, which gets an overlay for each case.
        let no_choices = ChoiceSet::default();
        let sources =
            SceneSources { seen, shown, choices: &no_choices, focused: None, hint: &[], framing, chain_place };
        let scene = Scene::new(sources);
        let first_choices = ChoiceSet::new(seen, Vec::new());
        let warning = harm_warning(seen, words);
        let page = Self {
            me: holder.map(Named),
            is_mine: warning.is_some() || (seen.is_live && is_awaited),
            title: warning.or_else(|| verdict(seen, words)).unwrap_or_else(|| words.title(seen)),
            ask: ask(seen, words),
            notes: notes(seen, words),
            may_wait: may_wait(seen),
            bed_all: seen.question.may_bed_all.then(|| say!(words, "button-anywhere")),
            only_move: shortcuts::only_move(seen),
            players: players::players(seen, &scene, faces, words),
            pieces: pawns::pawns(seen, &scene, words),
            beats,
            sounds: sounds::sounds(seen, news),
            reactions: reactions::reactions(seen, news, words),
            die: spotlight::dice(seen, words),
            hand: holder.map(|seat| hand(seen, seat, words, &first_choices)).unwrap_or_default(),
            choices: choice_sets(seen, shown, &scene, faces, words, first_choices),
            marks: marks::lasting(seen, &scene, words),
            signs: overlay::signs(&scene),
            spotlight: spotlight::spotlight(seen, &scene, words),
            recap_title: words.recap_title(seen),
            recap: words.recap(seen),
            log: if reads_log { log(seen, words) } else { Vec::new() },
            result: players::standings(seen, &scene, faces, words),
        };
        memory.chain_place = scene.chain_place;
        memory.holder = holder;
        page
    }
}

/// The page's one player. Where a phone goes round, it stays with its `last` holder until another person is to act.
fn holder(seen: &Seen, last: Option<Colour>) -> Option<Colour> {
    let asked = seen.question.offers.first().map(|offer| offer.seat);
    let own = seen.own();
    let mut in_line = [asked, Some(seen.showing.turn), last].into_iter().flatten().chain(own.iter());
    seen.me().or_else(|| in_line.find(|&seat| own.contains(seat)))
}

/// A phone has room for one sentence, so what is pending takes the place of the question about it.
fn ask(seen: &Seen, words: &Words) -> String {
    let stands_still = seen.is_paused || seen.held_by.is_some();
    let pending = if stands_still { None } else { words.pending(seen) };
    pending.unwrap_or_else(|| words.ask(seen))
}

fn notes(seen: &Seen, words: &Words) -> String {
    if let Some(round) = seen.table.round()
        && let Subject::Card(play) = round.subject
        && round.nopes == 0
        && seen.showing.is_up_to_date
        && words.outcome(&seen.seats, seen.me(), &seen.pending).is_empty()
    {
        // The card on the board is too small to read, and no outcome tells what it does.
        return say!(words, "phone-card-quoted", line = words.card_line(seen.rules.card(play.card)));
    }
    if seen.showing.is_idle { words.throw_notes(seen) } else { String::new() }
}

fn may_wait(seen: &Seen) -> bool {
    let is_own_lost_roll = seen.me().is_some_and(|me| seen.question.topic == Topic::LostRoll(me));
    is_own_lost_roll && seen.question.offers.iter().any(|offer| offer.action != Action::Pass)
}

fn log(seen: &Seen, words: &Words) -> Vec<PageLogLine> {
    let lines = words.log(seen).take(LOG_LINES);
    lines.map(|(_, line)| PageLogLine { colour: line.colour.map(Named), text: line.text }).collect()
}

/// The title once the game is over.
fn verdict(seen: &Seen, words: &Words) -> Option<String> {
    if !seen.showing.is_idle {
        return None;
    }
    let winners = seen.table.side(seen.result?.winner()?);
    if let Some(cup) = seen.cup() {
        return Some(words.cup_heading(cup, &seen.seats, seen.table.standings()));
    }
    let Some(me) = seen.me().filter(|&me| winners.contains(me)) else {
        return Some(words.victory(&seen.seats, winners));
    };
    Some(match seen.table.partner(me) {
        Some(partner) => say!(words, "phone-you-both-win", name = words.name(&seen.seats, partner)),
        None => say!(words, "phone-you-win"),
    })
}

fn hand(seen: &Seen, me: Colour, words: &Words, first_choices: &ChoiceSet) -> Vec<HeldCard> {
    let trade = Spot::Button(Button::Trade);
    let in_trade = first_choices.offers(trade).then(|| ChoiceSet::new(seen, vec![trade]));
    let held = |(card, copy)| {
        let spot = Spot::Card { card, copy };
        HeldCard {
            card: seen.rules.card(card).id.clone(),
            spot: spot_id(seen, spot),
            why: tip(seen, words, first_choices, spot),
            why_not_traded: in_trade.as_ref().and_then(|choices| tip(seen, words, choices, spot)),
            is_hinted: hinted_spots(seen).contains(&spot),
            why_no_target: no_target_note(seen, words, card),
        }
    };
    in_hand_order(seen.hands[me].known).map(held).collect()
}
