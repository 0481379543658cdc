//! The modules stand in layers, and no import goes up or round.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// From the bottom.
const LAYERS: [&str; 5] = ["kit", "system", "play", "table", "menus"];

/// A path from the crate's root, as in `["play", "input"]`.
type Module = Vec<String>;

/// Which modules each module uses.
type Uses = BTreeMap<Module, BTreeSet<Module>>;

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

/// Adds each file at `path`, the module `here`, with the paths that it imports.
fn survey(path: &Path, here: &[String], files: &mut BTreeMap<Module, Vec<Module>>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = entry.file_stem().unwrap().to_string_lossy().into_owned();
            survey(&entry, &if name == "mod" { here.to_vec() } else { [here, &[name]].concat() }, files);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        files.insert(here.to_vec(), imports(&fs::read_to_string(path).unwrap(), here));
    }
}

/// Each file of the layers, with the paths that it imports.
fn all_files() -> BTreeMap<Module, Vec<Module>> {
    let mut files = BTreeMap::new();
    for layer in LAYERS {
        survey(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &[layer.into()], &mut files);
    }
    files
}

/// The imports between the layers' own modules, such as `play::input`. A folder counts as one module.
fn all_imports() -> Uses {
    let module = |path: &[String]| [0, 1].map(|depth| path.get(depth).cloned().unwrap_or_default()).to_vec();
    let mut uses = Uses::new();
    for (file, paths) in all_files() {
        let is_other = |other: &Module| LAYERS.contains(&other[0].as_str()) && *other != module(&file);
        uses.entry(module(&file)).or_default().extend(paths.iter().map(|path| module(path)).filter(is_other));
    }
    uses
}

/// The imports between the files of each folder in `layer`. A `mod.rs` counts as using the files that it declares.
fn imports_within_folders(files: &BTreeMap<Module, Vec<Module>>, layer: &str) -> Uses {
    let mut uses = Uses::new();
    for (file, paths) in files.iter().filter(|(file, _)| file[0] == layer && file.len() > 1) {
        let imported = paths.iter().filter_map(|path| files.keys().filter(|other| path.starts_with(other)).max());
        let declared = files.keys().filter(|other| other.starts_with(file));
        let is_neighbour = |other: &&Module| *other != file && other.starts_with(&file[..2]);
        uses.insert(file.clone(), imported.chain(declared).filter(is_neighbour).cloned().collect());
    }
    uses
}

/// A line for each module that is part of a circle of imports.
fn circles(mut left: Uses) -> Vec<String> {
    // Take away each module that uses none that is left, or that none uses. Only circles remain.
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
    left.iter().map(|(user, used)| format!("{} uses {:?}", user.join("::"), within(used))).collect()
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
    let uses = all_imports();
    assert!(uses.len() > 30, "the survey has found too little");
    assert_eq!(circles(uses), [""; 0]);
}

#[test]
fn no_import_goes_round_between_the_files_of_a_menu() {
    let uses = imports_within_folders(&all_files(), "menus");
    assert!(uses.values().flatten().count() > 30, "the survey has found too little");
    assert_eq!(circles(uses), [""; 0]);
}

#[test]
fn a_file_that_imports_from_its_own_mod_rs_is_a_circle() {
    let path = |text: &str| text.split("::").map(String::from).collect::<Module>();
    let files = BTreeMap::from([
        (path("menus::a"), vec![]),
        (path("menus::a::b"), vec![path("menus::a::Item")]),
        (path("menus::a::c"), vec![path("menus::a::b::Item")]),
    ]);
    assert_eq!(circles(imports_within_folders(&files, "menus")).len(), 3);
}
