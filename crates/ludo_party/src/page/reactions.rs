//! Reactions: those that can be sent, and those that are shown.

use ludo_look::{Words, geometry::Geometry, say};
use ludo_table::{News, Reaction, Seen};
use serde::Serialize;

use super::{art, marks::PagePoint, sounds::Sound};
use crate::protocol::Named;

/// A button that sends a reaction.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReactionButton {
    #[cfg_attr(test, ts(type = "string"))]
    reaction: Reaction,
    name: String,
    picture: String,
}

/// A reaction that has just come.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageReaction {
    colour: Named,
    /// The middle of its sender's home.
    at: PagePoint,
    picture: String,
    sound: Sound,
    /// For those who do not see it.
    label: String,
}

pub fn buttons(words: &Words) -> [ReactionButton; 3] {
    Reaction::ALL.map(|reaction| ReactionButton {
        reaction,
        name: name(reaction, words),
        picture: art::reaction(reaction),
    })
}

pub fn reactions(seen: &Seen, news: &[News], words: &Words) -> Vec<PageReaction> {
    let shown = |&news: &News| {
        let News::Reacted(colour, reaction) = news else { return None };
        Some(PageReaction {
            colour: Named(colour),
            at: PagePoint::new(Geometry::of(&seen.rules).home(colour)),
            picture: art::reaction(reaction),
            sound: reaction.into(),
            label: say!(
                words,
                "phone-reacted",
                name = words.name(&seen.seats, colour),
                reaction = name(reaction, words)
            ),
        })
    };
    news.iter().filter_map(shown).collect()
}

fn name(reaction: Reaction, words: &Words) -> String {
    match reaction {
        Reaction::Laugh => say!(words, "phone-laugh"),
        Reaction::Groan => say!(words, "phone-groan"),
        Reaction::Applause => say!(words, "phone-applause"),
    }
}
