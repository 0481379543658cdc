//! A square is stored as the bare word that notation has for it, such as `T8`.

use std::{fmt, sync::LazyLock};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, EnumAccess, VariantAccess, Visitor},
};

use crate::{Board, Place, Square};

/// Serde writes a bare word only for an enum's variant, whose name must be static.
static WORDS: LazyLock<Vec<String>> =
    LazyLock::new(|| Board::LARGEST.squares().map(|square| square.to_string()).collect());

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Square", self.number().into(), &WORDS[usize::from(self.number())])
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_enum("Square", &[], SquareVisitor)
    }
}

struct SquareVisitor;

impl<'de> DeserializeSeed<'de> for SquareVisitor {
    type Value = Square;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Square, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de> Visitor<'de> for SquareVisitor {
    type Value = Square;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a square of the track, such as T8")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Square, E> {
        Place::from_word(word).and_then(Place::square).ok_or_else(|| E::invalid_value(de::Unexpected::Str(word), &self))
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<Square, A::Error> {
        let (square, variant) = access.variant_seed(self)?;
        variant.unit_variant().map(|()| square)
    }
}
