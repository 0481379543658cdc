//! Comparing, suggesting and quoting the words that people type.

use unicode_normalization::UnicodeNormalization;

/// The letters of `name`, without what people and file systems vary: case, and how accents are encoded.
pub(super) fn folded(name: &str) -> impl Iterator<Item = char> {
    // Turkish pairs I with ı and İ with i, so all four are one letter here.
    const DOT_ABOVE: char = '\u{307}';
    let letters = name.trim().nfd().flat_map(char::to_lowercase).filter(|&letter| letter != DOT_ABOVE);
    letters.map(|letter| if letter == 'ı' { 'i' } else { letter })
}

/// The one of `known` that `typed` was most likely meant to be, if any is near.
pub(super) fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let plain = |word: &str| folded(word).filter(|letter| letter.is_alphanumeric()).take(64).collect::<String>();
    let typed = plain(typed);
    let likeness = |word: &str| {
        let word = plain(word);
        let spelling = strsim::normalized_damerau_levenshtein(&typed, &word);
        let is_part = typed.len() > 3 && word.len() > 3 && (word.contains(&typed) || typed.contains(&word));
        if is_part { spelling.max(0.6 + spelling / 10.0) } else { spelling }
    };
    let scored = known.into_iter().map(|word| (likeness(word), word)).filter(|&(score, _)| score >= 0.6);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, word)| word)
}

/// Help for a word that is none of `known`: the nearest, or else all of them.
pub(super) fn suggestion<'a>(typed: &str, known: impl IntoIterator<Item = &'a str, IntoIter: Clone>) -> String {
    let known = known.into_iter();
    match nearest(typed, known.clone()) {
        Some(word) => format!("did you mean `{word}`?"),
        None => format!("choose from {}", known.map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")),
    }
}

/// Enough of `text` to quote in a message of one line.
pub(in crate::rules) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted: String = text.chars().take_while(|letter| !letter.is_control()).take(LONGEST).collect();
    if quoted.len() < text.len() {
        quoted.push('…');
    }
    quoted
}
