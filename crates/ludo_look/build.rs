//! Lists the English messages and their variables, so that the compiler can check every `say!`.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fmt::Write,
    fs,
    path::Path,
};

#[path = "src/words/outline.rs"]
mod outline;

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` cannot tell Cargo that a file was added to a folder.
    println!("cargo::rerun-if-changed=../../assets/locales");
    println!("cargo::rerun-if-changed=../../assets/art");
    println!("cargo::rerun-if-changed=../../assets/themes");

    let mut messages = BTreeMap::new();
    for file in fs::read_dir("../../assets/locales/en")? {
        let path = file?.path();
        outline::add(&fs::read_to_string(&path)?, &mut messages)
            .map_err(|fault| format!("{}: {fault}", path.display()))?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("messages.rs"), message_table(&messages)?)?;
    fs::write(Path::new(&out).join("lessons.rs"), lesson_table(&messages)?)?;
    Ok(())
}

fn message_table(messages: &BTreeMap<String, BTreeSet<String>>) -> Result<String, std::fmt::Error> {
    let mut rows = String::new();
    for (id, variables) in messages {
        writeln!(rows, "({id:?}, &{:?}),", Vec::from_iter(variables))?;
    }
    Ok(format!("&[{rows}]"))
}

/// A lesson's messages are `lesson-ID`, `lesson-ID-1` and so on, and `lesson-ID-done`.
fn lesson_table(messages: &BTreeMap<String, BTreeSet<String>>) -> Result<String, std::fmt::Error> {
    let mut rows = String::new();
    for id in messages.keys().filter_map(|id| id.strip_prefix("lesson-")?.strip_suffix("-done")) {
        let notes = (1..).map(|nth| format!("lesson-{id}-{nth}")).take_while(|note| messages.contains_key(note));
        let notes: Vec<_> = notes.map(|note| format!("message!({note:?})")).collect();
        writeln!(
            rows,
            r#"LessonText {{ id: "{id}", title: message!("lesson-{id}"), notes: &[{}], moral: message!("lesson-{id}-done") }},"#,
            notes.join(", ")
        )?;
    }
    Ok(format!("&[{rows}]"))
}
