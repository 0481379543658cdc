//! How one rule set differs from another, in a few words each.

use ludo_rules::{CardRules, OptionValue, RuleOption, Rules};

use super::{Words, plain};
use crate::say;

impl Words {
    /// Each option that `rules` have otherwise than `base`, and each event of theirs that is new.
    pub fn changed_options(&self, rules: &Rules, base: &Rules) -> Vec<String> {
        let mut changes = Vec::new();
        for &option in RuleOption::ALL.iter().filter(|option| !option.is_moot(rules)) {
            let value = option.get(&rules.options);
            if value == option.get(&base.options) {
                continue;
            }
            let value = match value {
                OptionValue::Switch(true) => say!(self, "changed-on"),
                OptionValue::Switch(false) => say!(self, "changed-off"),
                OptionValue::Number(number) => number.to_string(),
                OptionValue::Choice(choice) => self.option_choice(choice),
                OptionValue::Board(board) => self.board(board),
                OptionValue::Faces(faces) => self.list(faces.iter().map(ToString::to_string)),
                OptionValue::Squares(squares) => format!("× {}", squares.len()),
                OptionValue::Jumps(jumps) => format!("× {}", jumps.len()),
                OptionValue::Steps(squares) => format!("× {}", squares.len()),
                OptionValue::Events(events) if events.iter().all(|event| base.options.events.contains(event)) => {
                    format!("× {}", events.len())
                }
                OptionValue::Events(events) => {
                    let new = events.iter().filter(|event| !base.options.events.contains(event));
                    changes.extend(new.map(|event| self.event_rule_for_whom(event).trim_end_matches('.').into()));
                    continue;
                }
            };
            changes.push(format!("{}: {value}", self.option(option).0));
        }
        changes
    }

    /// Each card that `rules` have otherwise than `base`, with its copies.
    pub fn changed_cards(&self, rules: &Rules, base: &Rules) -> Vec<String> {
        let in_deck = |rules: &Rules, id: &str| rules.card(id).filter(|card| card.copies > 0);
        let dropped = base.cards.iter().filter(|card| rules.cards.iter().all(|kept| kept.id != card.id));
        let dropped = dropped.map(|card| CardRules { copies: 0, ..card.clone() });
        let changed = rules.cards.iter().cloned().chain(dropped);
        let changed = changed.filter(|card| in_deck(rules, &card.id) != in_deck(base, &card.id));
        changed.map(|card| format!("{} × {}", self.card_name(&card), card.copies)).collect()
    }

    /// Who made `rules` and which version they are, as far as they say.
    pub fn credit(&self, rules: &Rules) -> Option<String> {
        let author = (!rules.author.is_empty()).then(|| say!(self, "mod-author", name = plain(&rules.author, 60)));
        let version =
            (!rules.mod_version.is_empty()).then(|| say!(self, "mod-version", version = plain(&rules.mod_version, 20)));
        author.into_iter().chain(version).reduce(|author, version| format!("{author} · {version}"))
    }
}

#[cfg(test)]
mod tests {
    use ludo_rules::RuleSet;

    use super::*;
    use crate::Language;

    #[test]
    fn options_events_and_cards_that_differ_are_told_and_no_others() {
        let text = r#"(base: "extreme", author: "Us", mod_version: "2", hand_limit: 7, events: {Capture: [Gain(1)]},
            cards: {"bomb": (copies: 0), "swap": (from: "mischief")})"#;
        let [rules, base] = [text, r#"(base: "extreme")"#].map(|text| RuleSet::parse(text).unwrap().rules().clone());
        let words = Words::new(Language::English);
        let limit = format!("{}: 7", words.option(RuleOption::HandLimit).0);
        assert_eq!(words.changed_options(&rules, &base), ["When you capture: Gain 1 coin", &limit]);
        assert_eq!(words.changed_cards(&rules, &base), ["Bomb × 0", "Swap × 3"]);
        assert_eq!([&rules, &base].map(|it| words.credit(it)), [Some("By Us · Version 2".into()), None]);
    }
}
