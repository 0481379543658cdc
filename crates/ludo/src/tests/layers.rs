//! The modules stand in layers, and no import goes up or round.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// From the bottom.
const LAYERS: [&str; 5] = ["kit", "system", "play", "table", "menus"];

/// A module of a layer, as in `["play", "input"]`.
type Module = [String; 2];

/// Every path that `source`, the text of the module at `here`, names from `crate` or `super`.
fn imports(source: &str, here: &[String]) -> Vec<Vec<String>> {
    let code: String = source.lines().map(|line| line.split("//").next().unwrap_or_default()).collect();
    // A file's own tests are one module further in.
    let (code, tests) = code.split_once("mod tests {").unwrap_or((&code, ""));
    let mut paths = Vec::new();
    for (code, here) in [(code, here.to_vec()), (tests, [here, &["tests".into()]].concat())] {
        for root in ["crate::", "super::"] {
            let starts = code.match_indices(root).filter(|&(at, _)| !code[..at].ends_with("::"));
            starts.for_each(|(at, _)| _ = read_tree(&code[at..], here.clone(), &mut paths));
        }
    }
    paths
}

/// Reads one path, with any braces, from the start of `text`, and returns what follows it.
fn read_tree<'a>(text: &'a str, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) -> &'a str {
    if let Some(mut rest) = text.trim_start().strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_tree(rest, path.clone(), paths).trim_start_matches(|letter| !",}".contains(letter));
            rest = rest.strip_prefix(',').unwrap_or(rest);
        }
        return &rest.trim_start()[1..];
    }
    let text = text.trim_start();
    let (word, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap());
    match word {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        _ => path.push(word.into()),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, paths);
    }
    paths.push(path);
    rest
}

/// Adds what the files at `path`, the module `here`, import from other modules.
fn survey(path: &Path, here: &[String], uses: &mut BTreeMap<Module, BTreeSet<Module>>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = entry.file_stem().unwrap().to_string_lossy().into_owned();
            survey(&entry, &if name == "mod" { here.to_vec() } else { [here, &[name]].concat() }, uses);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let module = |path: &[String]| [0, 1].map(|depth| path.get(depth).cloned().unwrap_or_default());
        let imported = imports(&fs::read_to_string(path).unwrap(), here).into_iter().map(|path| module(&path));
        let is_other = |other: &Module| LAYERS.contains(&other[0].as_str()) && *other != module(here);
        uses.entry(module(here)).or_default().extend(imported.filter(is_other));
    }
}

fn all_imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut uses = BTreeMap::new();
    for layer in LAYERS {
        survey(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &[layer.into()], &mut uses);
    }
    uses
}

#[test]
fn the_survey_reads_braces_and_super() {
    let source = "use super::{a::B, c};\nuse crate::{kit::{x::Y as Z, w}, say}; // crate::not::this\n";
    let paths = imports(source, &["play".into(), "input".into()]);
    let paths: Vec<_> = paths.iter().map(|path| path.join("::")).collect();
    assert_eq!(paths, ["kit::x::Y", "kit::w", "say", "play::a::B", "play::c"]);
}

#[test]
fn no_import_goes_up() {
    let height = |module: &Module| LAYERS.iter().position(|layer| *layer == module[0]);
    let mut upward = Vec::new();
    for (user, used) in all_imports() {
        let above = used.iter().filter(|used| height(used) > height(&user));
        upward.extend(above.map(|used| format!("{} uses {}", user.join("::"), used.join("::"))));
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn no_import_goes_round() {
    // Take away each module that leans on none that is left, or that none leans on. Only cycles remain.
    let mut left = all_imports();
    assert!(left.len() > 30, "the survey has found too little");
    loop {
        let before = left.clone();
        let is_used = |module: &Module| before.values().any(|used| used.contains(module));
        left.retain(|module, used| is_used(module) && used.iter().any(|used| before.contains_key(used)));
        if left == before {
            break;
        }
    }
    let within = |used: &BTreeSet<Module>| {
        used.iter().filter(|used| left.contains_key(*used)).map(|used| used.join("::")).collect::<Vec<_>>()
    };
    let cycles: Vec<_> =
        left.iter().map(|(user, used)| format!("{} uses {:?}", user.join("::"), within(used))).collect();
    assert_eq!(cycles, [""; 0]);
}
