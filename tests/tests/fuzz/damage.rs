//! Accidents that happen to text.

use ludo_tests::random::Random;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

/// The line `text` after a few small accidents, some of which bring in pieces of `others`.
pub fn line(text: &str, others: &[String], random: &mut Random) -> Vec<u8> {
    const SCRAPS: &[&str] =
        &[" ", "\t", "\r", "\0", "/", ",", ":", "*", "-", "0", "9", "255", "256", "all", "ø", "\u{feff}", "\u{2028}"];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.random_range(1..=3) {
        let other = others.choose(random).unwrap();
        let word = other.split(' ').choose(random).unwrap().as_bytes().to_vec();
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + random.random_range(0..4));
        let is_space = |byte: &u8| *byte == b' ';
        let word_start = bytes[..start].iter().rposition(is_space).map_or(0, |space| space + 1);
        let word_end = bytes[start..].iter().position(is_space).map_or(bytes.len(), |space| start + space);
        let (range, new) = match random.random_range(0..7) {
            0 => (start..end, SCRAPS.choose(random).unwrap().as_bytes().to_vec()),
            1 => (start..end, vec![random.random()]),
            2 => (start..bytes.len(), Vec::new()),
            3 => (start..end, bytes[start..end].repeat(random.random_range(0..300))),
            4 => (start..end, random.random_range(0..60).to_string().into_bytes()),
            _ => (word_start..word_end, word),
        };
        bytes.splice(range, new);
    }
    bytes
}

/// What may be typed or pasted into a RON file.
const WORDS: &str = "( ) [ ] { } \" ' \\ , ; : = # / // /* */ * 0 1 2 4 9 20 51 255 256 -1 1e9 0x1 r#\" b' \\u{ #![ \
    18446744073709551615 true false é 字 😀 \u{301} “ ” \u{a0} \u{feff} \u{2028} \u{1b} \n \r \t \0 Some None Red Blue \
    red blue goal prison T0 T51 L5 T0*9 all pass end queen hand:nope sixes:2 stepped_over:true, finished_early:true, \
    Bedrooms Yard Block Repel Counts Queen(limit:1) [(T0,T1),(T1,T0)] [(T4,T9)] (actions:\"\"), base:\"extreme\",";

/// The file `text` after a few edits of words, signs and lines, many of which get past its syntax.
pub fn file(text: &str, random: &mut Random) -> String {
    (0..random.random_range(1..=3)).fold(text.to_owned(), |text, _| edit(&text, random))
}

fn edit(text: &str, random: &mut Random) -> String {
    let mut parts: Vec<_> = match random.random_range(0..4) {
        0 => text.split_inclusive('\n').collect(),
        1 => text.split_inclusive([';', ',']).collect(),
        _ => {
            let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
            let parts = text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b));
            parts.map(|part| str::from_utf8(part).unwrap()).collect()
        }
    };
    // Indentation would take most of the edits.
    let visible: Vec<_> = (0..parts.len()).filter(|&index| parts[index] != " ").collect();
    let [Some(&here), Some(&there)] = [(); 2].map(|()| visible.choose(random)) else { return String::new() };
    let words: Vec<_> = WORDS.split(' ').collect();
    let kind =
        |part: &str| part.chars().next().map(|first| (first.is_numeric(), first.is_uppercase(), first.is_lowercase()));
    match random.random_range(0..10) {
        0 => parts.truncate(here),
        1 => parts[here] = "",
        2 => parts.swap(here, there),
        3 => parts.insert(here, parts[there]),
        4 => parts.insert(here, words.choose(random).unwrap()),
        5 => parts[here] = words.choose(random).unwrap(),
        _ => {
            let alike: Vec<_> = parts.iter().chain(&words).filter(|part| kind(part) == kind(parts[here])).collect();
            parts[here] = alike.choose(random).unwrap();
        }
    }
    parts.concat()
}
