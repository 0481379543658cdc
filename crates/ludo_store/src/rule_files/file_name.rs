//! A name for a new rule file.

use ludo_rules::Rules;

/// A stem like `name` that every system allows, and that is not taken.
pub(super) fn free_stem(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    const LONGEST: usize = 40;
    // The small İ is an i and a combining dot, which must not part the word.
    let name: String = name.replace('İ', "i").to_lowercase().chars().take(LONGEST).collect();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let wanted = if words.is_empty() { "rules".into() } else { words.join("-") };
    let mut stem = wanted.clone();
    let mut number = 1;
    while !Rules::is_file_name(&stem) || is_taken(&stem) {
        number += 1;
        stem = format!("{wanted}-{number}");
    }
    stem
}
