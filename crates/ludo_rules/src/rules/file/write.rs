//! Writing rules as a file.

use super::{RuleFile, cards::WHEN, error::span, fields, syntax};
use crate::{CardRules, Effect, Options, Recipe, RuleOption, Rules, Translations, rules::recipe::listed};

impl Rules {
    /// The text of a rule file that holds only what differs from `base`, which goes by `base_name`.
    ///
    /// Options for towers, blocks, partners or two dice are left out where there are none, since a file may not ask for them.
    pub fn differences(&self, base_name: &str, base: &Self) -> String {
        self.write(Some((base_name, base)))
    }

    /// The text of a rule file that has no base, and states every option and card.
    pub fn in_full(&self) -> String {
        self.write(None)
    }

    fn write(&self, base: Option<(&str, &Self)>) -> String {
        let (base_name, base) = base.unzip();
        let mut lines =
            vec![format!("version: {},", RuleFile::VERSION), format!("name: {},", translated(&self.name, &self.names))];
        if base.is_none_or(|base| (&base.about, &base.abouts) != (&self.about, &self.abouts)) {
            lines.push(format!("about: {},", translated(&self.about, &self.abouts)));
        }
        for (key, text) in [("author", &self.author), ("mod_version", &self.mod_version)] {
            lines.extend((!text.is_empty()).then(|| format!("{key}: {},", quoted(text))));
        }
        if self.theme.as_ref() != base.and_then(|base| base.theme.as_ref()) {
            lines.push(format!("theme: {},", quoted(self.theme.as_deref().unwrap_or_default())));
        }
        lines.extend(base_name.map(|name| format!("base: {},", quoted(name))));
        // The options as a reader has them after the lines so far. They are not just the base's, since a new board
        // drops inherited squares.
        let mut read = base.map(|base| base.options.clone());
        let to_state = base.map(|base| self.options.lists_to_state(&base.options)).unwrap_or_default();
        let in_force = self.options.in_force();
        for option in RuleOption::ALL.iter().filter(|option| !option.is_overruled(&self.options)) {
            // A file may inherit a larger number of pieces than there are, but not state it.
            let value = option.get(&in_force);
            let is_inherited = |read: &Options| [&value, &option.get(&self.options)].contains(&&option.get(read));
            if to_state.contains(option) || !read.as_ref().is_some_and(is_inherited) {
                lines.push(format!("{}: {value},", option.key()));
                if let Some(read) = &mut read {
                    option.set(read, value);
                }
            }
        }
        let cards = self.card_lines(base);
        if !cards.is_empty() {
            lines.push("cards: {".into());
            lines.extend(cards.iter().map(|card| format!("    {card}")));
            lines.push("},".into());
        }
        format!("(\n    {}\n)\n", lines.join("\n    "))
    }

    fn card_lines(&self, base: Option<&Self>) -> Vec<String> {
        let inherited = base.map_or(&[][..], |base| &base.cards);
        let dropped = inherited.iter().filter(|card| self.cards.iter().all(|kept| kept.id != card.id));
        let mut cards: Vec<_> = dropped.map(|card| CardRules { copies: 0, ..card.clone() }).collect();
        cards.extend_from_slice(&self.cards);
        cards.sort_by_cached_key(CardRules::sort_key);
        let line = |card: &CardRules| {
            let is_inherited = inherited.iter().any(|other| other.id == card.id);
            card_line(card, base.and_then(|base| base.card(&card.id)).as_ref(), is_inherited)
        };
        cards.iter().filter_map(line).collect()
    }
}

/// What `card` changes in the one that its id stands for already, if anything.
fn card_line(card: &CardRules, known: Option<&CardRules>, is_inherited: bool) -> Option<String> {
    if known == Some(card) {
        return None;
    }
    let words = |key, of: fn(&CardRules) -> String| {
        (of(card) != known.map_or_else(|| quoted(""), of)).then(|| format!("{key}: {}", of(card)))
    };
    let composed = |when: &str, recipe: &Recipe| {
        format!("when: {when}, choose: {}, steps: {}", recipe.choose, listed(&recipe.steps))
    };
    let effect_fields = match (&card.recipe, card.effect) {
        (Some(recipe), Effect::Composed { replaces_throw }) => composed(WHEN[usize::from(replaces_throw)], recipe),
        (Some(recipe), Effect::Triggered { by }) => composed(&by.to_string(), recipe),
        (_, effect) => format!("effect: {effect}"),
    };
    let keeps_copies = is_inherited && known.is_some_and(|known| known.copies == card.copies);
    let fields = [
        words("name", |card| translated(card.name.as_deref().unwrap_or_default(), &card.names)),
        words("text", |card| translated(card.text.as_deref().unwrap_or_default(), &card.texts)),
        words("picture", |card| quoted(card.picture.as_deref().unwrap_or_default())),
        (!keeps_copies).then(|| format!("copies: {}", card.copies)),
        known.is_none_or(|known| (known.effect, &known.recipe) != (card.effect, &card.recipe)).then_some(effect_fields),
    ];
    Some(format!("{}: ({}),", quoted(&card.id), fields.into_iter().flatten().collect::<Vec<_>>().join(", ")))
}

/// `text`, and after it its translations if it has any.
fn translated(text: &str, others: &Translations) -> String {
    if !others.are_of(text) {
        return quoted(text);
    }
    let mut entries: Vec<_> = others.0.iter().collect();
    entries.sort_by_key(|&(_, other)| other != text);
    let entries: Vec<_> = entries.iter().map(|(code, text)| format!("{}: {}", quoted(code), quoted(text))).collect();
    format!("{{{}}}", entries.join(", "))
}

/// `text` in quotes. Ron's own writer would also escape apostrophes and emoji joiners, which people then must read.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

impl RuleFile {
    /// The text with another `name`, and all else as it is. One that has no readable field is left alone.
    pub fn renamed(&self, name: &str) -> String {
        self.with_text("name", name)
    }

    /// The same file on another `base`.
    #[must_use]
    pub fn based_on(self, base: &str) -> Self {
        Self { text: self.with_text("base", base).into(), ..self }
    }

    fn with_text(&self, key: &str, value: &str) -> String {
        let (fields, _) = syntax::document(&self.text);
        let mut text = self.text.to_string();
        if let Some(field) = fields::find(&fields, key) {
            text.replace_range(span(&self.text, field.value), &quoted(value));
        } else if let Some(first) = fields.first() {
            text.insert_str(span(&self.text, first.key).start, &format!("{key}: {}, ", quoted(value)));
        }
        text
    }
}
