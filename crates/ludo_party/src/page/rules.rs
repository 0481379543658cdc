//! A rule set as the page tells it: in the lobby, at the door and at the table.

use std::collections::BTreeMap;

use ludo_look::{RuleParagraph, RuleSection, Words, say};
use ludo_rules::{CardRules, Effect, RuleSet};
use serde::Serialize;

use super::art;

/// All that can be read about a rule set.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PageRules {
    name: String,
    about: String,
    /// Headings, each with its paragraphs.
    sections: Vec<(String, Vec<PageParagraph>)>,
    cards: BTreeMap<String, CardFace>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PageParagraph {
    text: String,
    picture: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct CardFace {
    name: String,
    rank: &'static str,
    line: String,
    rule: String,
    picture: String,
    /// The name of a mod's picture for it.
    file: Option<String>,
}

impl PageRules {
    pub fn new(rules: &RuleSet, words: &Words) -> Self {
        let cards = rules.deck().kinds().map(|card| rules.card(card));
        let paragraph = |RuleParagraph { text, figure }| PageParagraph { text, picture: figure.and_then(art::figure) };
        let section = |RuleSection { heading, paragraphs }| (heading, paragraphs.into_iter().map(paragraph).collect());
        let about = [words.rules_about(rules.rules())].into_iter().filter(|about| !about.is_empty());
        let about = about.chain(words.credit(rules.rules()));
        Self {
            name: words.title_of(rules.rules()),
            about: about.collect::<Vec<_>>().join(" · "),
            sections: words.rules_in_force(rules).into_iter().map(section).collect(),
            cards: cards.map(|card| (card.id.clone(), card_face(card, words))).collect(),
        }
    }
}

fn card_face(card: &CardRules, words: &Words) -> CardFace {
    // An event is a clause, and no sentence of its own.
    let mark = if matches!(card.effect, Effect::Triggered { .. }) { ':' } else { '.' };
    CardFace {
        name: breakable(words, words.card_name(card)),
        rank: words.rank(card.effect),
        line: words.card_line(card),
        rule: format!("{}{mark} {}", words.timing(card.effect), words.card_rule(card)),
        picture: art::card(card),
        file: card.picture.clone(),
    }
}

/// `name` with a soft hyphen wherever it may break on a narrow card. Few browsers know that for Norwegian.
fn breakable(words: &Words, name: String) -> String {
    let soften = |name: String, word: &str| name.replace(&word.replace('-', ""), &word.replace('-', "\u{ad}"));
    say!(words, "phone-long-words").split(' ').fold(name, soften)
}
