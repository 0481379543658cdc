//! Generates the page's `browser/types.ts`.

use std::{env, fs};

use ts_rs::{Config, TS};

use super::{BrowserReply, BrowserRequest, BrowserWords};
use crate::{
    item::{Item, ItemKind, Layout, Menu, Section},
    table::TableTools,
};

#[test]
fn the_pages_types_are_current() {
    let config = Config::new().with_large_int("number");
    let declarations = [
        BrowserRequest::decl,
        BrowserReply::decl,
        BrowserWords::decl,
        Menu::decl,
        Section::decl,
        Layout::decl,
        Item::decl,
        ItemKind::decl,
        TableTools::decl,
    ];
    let head = "// What the worker sends and takes. This file is generated, as ../site/types.ts is.\n\n\
        import type { PageRules, PageWords } from \"../site/types.js\";\n";
    let text =
        declarations.iter().fold(head.to_owned(), |text, declare| format!("{text}\nexport {}\n", declare(&config)));
    let text: String = text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/page/browser/types.ts");
    if env::var_os("LUDO_WRITE_TYPES").is_some() {
        fs::write(file, &text).unwrap();
    }
    let kept = fs::read_to_string(file).unwrap().replace("\r\n", "\n");
    assert!(kept == text, "types.ts is out of date: run this test with LUDO_WRITE_TYPES=1");
}
