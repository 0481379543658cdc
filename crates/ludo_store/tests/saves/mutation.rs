//! Damages saves at random. `LUDO_MUTATIONS` raises the number of cases.

use ludo_ai::computer_seed;
use ludo_store::UndoMode;

use crate::games::*;

const WORDS: &str = "( ) [ ] { } \" \\ , ; : / // /* * 0 1 4 51 255 256 -1 18446744073709551615 true false é \n \0 \
    None Red Blue red blue goal prison T51 L5 T0*9 all pass end queen hand:nope sixes:2 stepped_over:true, \
    finished_early:true, Bedrooms Yard Block Repel Counts [(T0,T1),(T1,T0)] [(T4,T9)] (actions:\"\"),";

struct Chance {
    seed: u64,
    count: u32,
}

impl Chance {
    fn below(&mut self, bound: usize) -> usize {
        self.count += 1;
        (computer_seed(self.seed, self.count) % bound as u64) as usize
    }
}

/// Words, single other letters, and lines all make edits that get past the syntax.
fn mutate(text: &str, chance: &mut Chance) -> String {
    let mut parts: Vec<_> = match chance.below(4) {
        0 => text.split_inclusive('\n').collect(),
        1 => text.split_inclusive(';').collect(),
        _ => {
            let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_' || !byte.is_ascii();
            text.as_bytes()
                .chunk_by(|a, b| is_word(a) && is_word(b))
                .map(|part| str::from_utf8(part).unwrap())
                .collect()
        }
    };
    if parts.is_empty() {
        return String::new();
    }
    let (here, there) = (chance.below(parts.len()), chance.below(parts.len()));
    let words: Vec<_> = WORDS.split(' ').collect();
    let kind =
        |part: &str| part.chars().next().map(|first| (first.is_numeric(), first.is_uppercase(), first.is_lowercase()));
    match chance.below(10) {
        0 => parts.truncate(here),
        1 => parts[here] = "",
        2 => parts.swap(here, there),
        3 => parts.insert(here, parts[there]),
        4 => parts.insert(here, words[chance.below(words.len())]),
        5 => parts[here] = words[chance.below(words.len())],
        _ => {
            let alike: Vec<_> = parts.iter().chain(&words).filter(|part| kind(part) == kind(parts[here])).collect();
            parts[here] = alike[chance.below(alike.len())];
        }
    }
    parts.concat()
}

#[test]
fn whatever_opens_can_be_played_undone_and_saved_again() {
    let cases = std::env::var("LUDO_MUTATIONS").map_or(1500, |cases| cases.parse().unwrap());
    let samples = [("classic", 90), ("extreme", 250), ("extreme-short", 40)].map(|(rule_set, len)| {
        let mut record = fresh(rule_set, len as u64, UndoMode::Free);
        play(&mut record, len);
        let _ = record.undo();
        // The id differs from run to run, and the cases must not.
        let lines = record.to_ron().unwrap();
        lines
            .lines()
            .map(|line| if line.trim().starts_with("id:") { "id: 1," } else { line })
            .collect::<Vec<_>>()
            .join("\n")
    });
    let mut opened = 0;
    for seed in 0..cases {
        let mut chance = Chance { seed, count: 0 };
        let sample = samples[chance.below(samples.len())].clone();
        let text = (0..=chance.below(3)).fold(sample, |text, _| mutate(&text, &mut chance));
        let Ok(saved) = parse(&text) else { continue };
        opened += 1;
        let mut record = saved.record;
        assert!(reloaded(&record) == record, "case {seed}:\n{text}");
        assert_eq!(record.timeline().last().unwrap().game, *record.game(), "case {seed}");
        let _ = record.undo();
        let mut record = record.play_on_from(chance.below(record.len() + 1), seed);
        play(&mut record, 30);
        assert!(reloaded(&record) == record, "case {seed}:\n{text}");
    }
    assert!(opened > cases / 4, "only {opened} cases got past the syntax");
}
