//! Cutting RON text into its parts. Each part is a slice of the text, without the comments around it.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserializer,
    de::{DeserializeSeed, MapAccess, SeqAccess, Visitor},
};

use super::{error::Diagnostic, syntax_errors};

/// A `key: value` pair.
#[derive(Clone, Copy, Debug)]
pub(super) struct Field<'a> {
    pub key: &'a str,
    pub value: &'a str,
}

/// Ron counts more than once for each bracket. A rule file needs eleven brackets, and this allows a few more.
const RECURSION_LIMIT: usize = 56;

/// The fields of a whole file. If its syntax is broken: those before the break, and the fault.
pub(super) fn document(text: &str) -> (Vec<Field<'_>>, Option<Diagnostic<'_>>) {
    let mut fields = Vec::new();
    let outcome = Fields { into: &mut fields, is_map: false }.read(text);
    (fields, outcome.err().map(|error| syntax_errors::explain(text, &error)))
}

/// The fields of `(key: value, …)`.
pub(super) fn record(text: &str) -> Option<Vec<Field<'_>>> {
    let mut fields = Vec::new();
    Fields { into: &mut fields, is_map: false }.read(text).ok().map(|()| fields)
}

/// The entries of `{key: value, …}`.
pub(super) fn map(text: &str) -> Option<Vec<Field<'_>>> {
    let mut fields = Vec::new();
    Fields { into: &mut fields, is_map: true }.read(text).ok().map(|()| fields)
}

/// The items of `[item, …]`.
pub(super) fn list(text: &str) -> Option<Vec<&str>> {
    Some(ron::from_str::<Vec<&RawValue>>(text).ok()?.into_iter().map(bare).collect())
}

/// The items of `(one, other)`.
pub(super) fn pair(text: &str) -> Option<(&str, &str)> {
    if let [one, other] = tuple(text)?[..] { Some((one, other)) } else { None }
}

/// The items of `(one, other, …)`.
pub(super) fn tuple(text: &str) -> Option<Vec<&str>> {
    let mut deserializer = ron::Deserializer::from_str(text).ok()?;
    deserializer.deserialize_tuple(0, Items).ok()
}

/// The word that `text` begins with, and what follows it.
pub(super) fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len()))
}

struct Items;

impl<'a> Visitor<'a> for Items {
    type Value = Vec<&'a str>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("items")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| access.next_element().transpose()).map(|item| item.map(bare)).collect()
    }
}

fn bare(value: &RawValue) -> &str {
    value.trim().get_ron()
}

struct Fields<'a, 'f> {
    into: &'f mut Vec<Field<'a>>,
    is_map: bool,
}

impl<'a> Fields<'a, '_> {
    fn read(self, text: &'a str) -> ron::error::SpannedResult<()> {
        ron::Options::default().with_recursion_limit(RECURSION_LIMIT).from_str_seed(text, self)
    }
}

impl<'a> DeserializeSeed<'a> for Fields<'a, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.is_map { deserializer.deserialize_map(self) } else { deserializer.deserialize_struct("", &[], self) }
    }
}

impl<'a> Visitor<'a> for Fields<'a, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<(), A::Error> {
        while let Some(key) = if self.is_map { access.next_key()?.map(bare) } else { access.next_key()? } {
            self.into.push(Field { key, value: bare(access.next_value()?) });
        }
        Ok(())
    }
}
