//! Following a file's bases, and the sets that it takes cards from.

use std::cell::Cell;

use super::{
    RuleError, RuleFile, cards,
    error::{Diagnostic, unknown_name},
    fields,
    syntax::{self, Field},
    values,
};
use crate::{RuleSet, Rules};

/// The files beside a rule file, which its `base` or a card's `from` may name. `()` has none.
pub trait Neighbours {
    /// The file that goes by `name`, if there is one. The name is never a path.
    fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError>;

    /// The name of each, to suggest for a misspelt one.
    fn names(&self) -> Vec<String>;
}

impl Neighbours for () {
    fn open(&self, _: &str) -> Result<Option<RuleFile>, RuleError> {
        Ok(None)
    }

    fn names(&self) -> Vec<String> {
        Vec::new()
    }
}

impl RuleFile {
    /// The rule set that the file describes. Its base is a shipped set or one of its `neighbours`, and
    /// [`RuleFile::is_reserved`] tells which where both have the name.
    pub fn load(&self, neighbours: &impl Neighbours) -> Result<RuleSet, RuleError> {
        self.load_under(&[], neighbours, &Cell::new(0))
    }

    /// Loads this file. `heirs` are the files that led here, each based on the next, by which a cycle is found.
    /// `loads` counts the other files that have been loaded.
    fn load_under(
        &self,
        heirs: &[&Self],
        neighbours: &impl Neighbours,
        loads: &Cell<usize>,
    ) -> Result<RuleSet, RuleError> {
        let (fields, syntax_error) = syntax::document(&self.text);
        fields::check_version(&fields).and(syntax_error.map_or(Ok(()), Err)).map_err(|fault| self.refuse(fault))?;
        let chain = [heirs, &[self]].concat();
        let mut rules = match fields::find(&fields, "base") {
            Some(base) => self.load_named(base, &chain, neighbours, loads)?.rules().clone(),
            None => Rules::default(),
        };
        rules.author.clear();
        rules.mod_version.clear();
        let mut sources = cards::CardSources::new();
        for from in fields::find(&fields, "cards").into_iter().flat_map(cards::source_fields) {
            if !sources.contains_key(from.value) {
                sources.insert(from.value, self.load_named(from, &chain, neighbours, loads)?);
            }
        }
        if !self.default_name.is_empty() {
            rules.name = self.default_name.clone();
            rules.names = Default::default();
        }
        fields::apply(&self.text, &fields, rules, &sources).map_err(|faults| RuleError::in_file(self, faults))
    }

    /// Loads the set that `field`, a `base` or a `from`, names.
    fn load_named(
        &self,
        field: Field,
        chain: &[&Self],
        neighbours: &impl Neighbours,
        loads: &Cell<usize>,
    ) -> Result<RuleSet, RuleError> {
        let refuse = |message: String, help: &str| self.refuse(Diagnostic::new(field.value, message, help));
        let name = values::text(field).map_err(|fault| self.refuse(fault))?;
        if name.contains(['/', '\\']) {
            let help = "name a shipped rule set, or put its file beside this one and give just its name";
            return Err(refuse(
                format!("{} cannot be a path", if field.key == "base" { "a base" } else { "`from`" }),
                help,
            ));
        }
        let base = self.find_base(&name, neighbours).map_err(|error| error.in_base_of(self))?.ok_or_else(|| {
            let (message, help) = unknown_name(&name, &neighbours.names());
            refuse(message, &help)
        })?;
        if let Some(first) = chain.iter().position(|heir| heir.origin == base.origin) {
            let names: Vec<_> = chain[first..].iter().chain([&&base]).map(|file| file.default_name.as_str()).collect();
            let help = "base one of them on a shipped rule set, such as \"classic\"";
            return Err(refuse(format!("the bases form a cycle: {}", names.join(" → ")), help));
        }
        if chain.len() > Self::MAX_BASES {
            let message = format!("a rule set can have at most {} bases above it", Self::MAX_BASES);
            return Err(refuse(message, "merge some of the files"));
        }
        loads.update(|count| count + 1);
        if loads.get() > Self::MAX_LOADS {
            let message = format!("a rule set can draw on other sets at most {} times in all", Self::MAX_LOADS);
            return Err(refuse(message, "copy some of the cards in, in place of `from`"));
        }
        base.load_under(chain, neighbours, loads).map_err(|error| error.in_base_of(self))
    }

    fn find_base(&self, name: &str, neighbours: &impl Neighbours) -> Result<Option<Self>, RuleError> {
        let shipped = Self::shipped(name);
        if self.is_shipped || Self::is_reserved(name) {
            return Ok(shipped);
        }
        Ok(match neighbours.open(name)? {
            Some(file) if file.origin == self.origin => shipped.or(Some(file)),
            file => file.or(shipped),
        })
    }

    fn refuse(&self, fault: Diagnostic) -> RuleError {
        RuleError::in_file(self, [fault])
    }
}
