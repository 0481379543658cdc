//! Generates the page's `types.ts` from the types of the messages that it reads.

use std::{collections::BTreeMap, env, fs};

use ludo_rules::Colour;
use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

use super::{PageWords, labels::SEAT_STATES};
use crate::{
    Code, Invite, OwnerKey, SeatLink, Token,
    protocol::{Named, Reply},
};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../ludo_web/page/site/types.ts");

const HEAD: &str = r#"// What the host sends. This file is generated from the Rust types, so do not edit it. To bring it up to date:
// LUDO_WRITE_TYPES=1 cargo test the_pages_types_are_current

export type State = Extract<Reply, { type: "state" }>;

export type Lobby = Extract<Reply, { type: "lobby" }>;
"#;

/// For types that serde writes as text.
macro_rules! written_as {
    ($name:literal, is_enum = $is_enum:literal: $($type:ty),*) => {$(
        impl TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;
            const IS_ENUM: bool = $is_enum;

            fn name(_: &Config) -> String {
                $name.into()
            }

            fn inline(config: &Config) -> String {
                Self::name(config)
            }
        }
    )*};
}

written_as!("Colour", is_enum = true: Named);
written_as!("string", is_enum = false: Code, Invite, OwnerKey, SeatLink, Token);

/// The declarations of a type and of all that it names, by their names.
struct Declarations {
    config: Config,
    found: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_declared = T::output_path().is_some();
        if is_declared {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.found.insert(T::ident(&self.config), declaration).is_some() {
                return;
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    /// For an enum of another crate.
    fn add_union(&mut self, name: &str, values: &[impl Serialize]) {
        let values: Vec<_> = values.iter().map(|value| serde_json::to_string(value).unwrap()).collect();
        self.found.insert(name.into(), format!("export type {name} = {};", values.join(" | ")));
    }
}

fn generated() -> String {
    let mut declarations = Declarations { config: Config::new().with_large_int("number"), found: BTreeMap::new() };
    declarations.add_union("Colour", &Colour::ALL.map(Named));
    declarations.add_union("SeatState", &SEAT_STATES);
    declarations.visit::<Reply<'static>>();
    declarations.visit::<PageWords>();
    let text =
        declarations.found.values().fold(HEAD.to_owned(), |text, declaration| format!("{text}\n{declaration}\n"));
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_pages_types_are_current() {
    if env::var_os("LUDO_WRITE_TYPES").is_some() {
        fs::write(FILE, generated()).unwrap();
    }
    let kept = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(kept == generated(), "types.ts is out of date: run this test with LUDO_WRITE_TYPES=1");
}
