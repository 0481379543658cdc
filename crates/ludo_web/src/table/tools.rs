//! What a table in the browser has that a guest's has not: a lesson's notes, hints, undo, and the way to the next game.

use ludo_ai::Creature;
use ludo_files::Prize;
use ludo_look::{Words, art::Avatar, say};
use ludo_party::{Lesson, page::art};
use ludo_table::{Activity, Cosmetics, NoUndo, Seen, Speed, Topic};
use serde::Serialize;

use super::{LocalTable, Playing};
use crate::{
    host::Household,
    intent::{Intent, Place, TableIntent},
    item::{Item, ItemKind},
    menus::prize_picture,
};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableTools {
    /// A lesson's note, or a rival's last word. It takes the place of the other players.
    slip: Option<Item>,
    /// The hint that has been asked for, in words.
    hint: Option<String>,
    header: Vec<Item>,
    /// Beside the game's own buttons, or under the result.
    dock: Vec<Item>,
    menu: Vec<Item>,
}

impl TableTools {
    pub fn into_items(self) -> impl Iterator<Item = Item> {
        [self.header, self.dock, self.menu].into_iter().flatten()
    }
}

impl LocalTable {
    pub fn tools(&self, home: &Household) -> TableTools {
        let seen = self.seen();
        let words = home.words;
        let leave = Item::row("leave", say!(words, "pause-leave"), Intent::Leave(Place::Front));
        let mut tools = TableTools { menu: vec![leave.picture("art/menus/house.svg")], ..TableTools::default() };
        match &self.playing {
            &Playing::Lesson(index) => tools.add_lesson(index, &seen, words),
            Playing::Game(game) => {
                let export = Item::row("export", say!(words, "saves-export"), Intent::Export(game.file.clone()));
                tools.menu.push(export.about(say!(words, "browser-export-about")).picture("art/menus/box.svg"));
                tools.hint = self.hint().map(|(view, hint)| words.hint(&seen, &view, hint));
                if seen.result.is_some() && seen.showing.is_idle {
                    tools.add_result(&seen, home);
                } else {
                    tools.add_play(&seen, words);
                }
            }
        }
        tools.menu.push(speed(home.library.speed, words));
        tools
    }
}

impl TableTools {
    fn add_play(&mut self, seen: &Seen, words: &Words) {
        let tool = |id, name, intent| Item::button(id, name, Intent::AtTable(intent));
        let question = &seen.question;
        if seen.no_undo != Some(NoUndo::Off) {
            let undo = tool("undo", say!(words, "tool-undo"), TableIntent::Undo);
            self.header.push(undo.picture("art/tools/undo.svg").dim_if(seen.no_undo.is_some()));
        }
        let hint = tool("hint", say!(words, "tool-hint"), TableIntent::Hint);
        self.header.push(hint.picture("art/tools/hint.svg").dim_if(question.topic.asked().is_none()));

        if matches!(question.topic, Topic::Answers(_) | Topic::LostRoll(_)) {
            // Whoever's hand is up has their cards to tap.
            for seat in question.may_buzz.iter().filter(|&seat| seen.hand_on_show != Some(seat)) {
                let buzz = Item::button(
                    format!("buzz-{seat}"),
                    say!(words, "phone-wait"),
                    Intent::AtTable(TableIntent::Buzz(seat)),
                );
                self.dock.push(buzz.about(words.name(&seen.seats, seat)).picture(format!("art/badge/{seat}.svg")));
            }
        }
        if question.may_go_on {
            self.dock.push(tool("go-on", say!(words, "button-allow"), TableIntent::GoOn));
        }
    }

    fn add_lesson(&mut self, index: usize, seen: &Seen, words: &Words) {
        let Activity::Lesson { left } = seen.activity else { return };
        let lesson = &Lesson::all()[index];
        let is_done = !seen.is_live && seen.showing.is_idle;
        // While the others play, the last note stays up, dimmed.
        let is_current = is_done || !seen.question.offers.is_empty();
        let note = if is_current { lesson.note(words, left) } else { lesson.last_note(words, left) };
        self.slip = Some(Item::text("note", lesson.title(words)).about(note).dim_if(!is_current));
        if !is_done {
            return;
        }
        self.dock.push(Item::button("lessons", say!(words, "learn-all"), Intent::Leave(Place::Lessons)));
        if lesson.is_about_rule_set() {
            self.dock.push(Item::main("real-game", say!(words, "learn-real-game"), Intent::PlayForReal(index)));
        } else if index + 1 < Lesson::all().len() {
            self.dock.push(Item::main("next-lesson", say!(words, "learn-next"), Intent::Teach(index + 1)));
        }
    }

    fn add_result(&mut self, seen: &Seen, home: &Household) {
        let words = home.words;
        if let Some((name, rival)) = beaten_rival(seen, home) {
            return self.add_prizes(name, rival, home);
        }
        let again = match (seen.cup(), seen.rival()) {
            (Some(cup), _) if cup.is_at_final() => say!(words, "cup-another"),
            (Some(_), _) => say!(words, "cup-next"),
            (None, Some(_)) => say!(words, "campaign-again"),
            (None, None) => say!(words, "result-rematch"),
        };
        self.dock.push(Item::button("home", say!(words, "pause-leave"), Intent::Leave(Place::Front)));
        self.dock.push(Item::main("again", again, Intent::PlayAgain));
    }

    fn add_prizes(&mut self, name: String, rival: Creature, home: &Household) {
        let words = home.words;
        let is_worn = home.profiles.get(&name).is_none_or(|profile| profile.cosmetics == Cosmetics::of(rival));
        let (face, line) = if is_worn {
            (home.profiles.face_of(&name), say!(words, "campaign-worn"))
        } else {
            (Avatar::of(rival), words.concession(rival))
        };
        let slip = Item::text("prizes", say!(words, "campaign-prizes")).about(line).picture(art::face(face));
        self.slip = Some(slip.extras(Prize::ALL.map(|prize| prize_picture(prize, rival))));
        self.dock.push(if is_worn {
            Item::button("home", say!(words, "pause-leave"), Intent::Leave(Place::Front))
        } else {
            Item::button("wear", say!(words, "campaign-wear"), Intent::Wear(name.clone(), rival))
        });
        let has_next = home.statistics.next_rival(&name).is_some();
        let next = if has_next { say!(words, "campaign-next") } else { say!(words, "campaign-title") };
        self.dock.push(Item::main("next-rival", next, Intent::Leave(Place::Rivals(name, None))));
    }
}

/// The winner of a game at a rival's table, and that rival, if the win has counted.
fn beaten_rival(seen: &Seen, home: &Household) -> Option<(String, Creature)> {
    let rival = seen.rival()?;
    let seat = seen.seats.0[seen.result?.winner()?].as_ref()?;
    let name = home.profiles.known_as(&seat.name).map_or(&seat.name, |profile| &profile.name);
    home.statistics.beaten(name).any(|beaten| beaten == rival).then(|| (name.clone(), rival))
}

/// Each press takes the next.
fn speed(speed: Speed, words: &Words) -> Item {
    let (name, next) = match speed {
        Speed::Slow => (say!(words, "speed-slow"), Speed::Normal),
        Speed::Normal => (say!(words, "speed-normal"), Speed::Fast),
        Speed::Fast => (say!(words, "speed-fast"), Speed::Instant),
        Speed::Instant => (say!(words, "speed-instant"), Speed::Slow),
    };
    let row = Item::new(ItemKind::Row, "speed", say!(words, "setting-speed"));
    row.about(name).picture("art/menus/hourglass.svg").does(Intent::SetSpeed(next))
}
