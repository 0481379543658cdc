//! Digests of whole seeded games, played through the engine protocol.
//!
//! The hash and the random numbers are spelt out here, so that no library's next version can change a digest.

use ludo_tests::Engine;

use crate::argument;

/// Each rule set plays one game at each of these tables.
const TABLES: [&str; 4] = ["red,yellow", "green,yellow,blue", "red,green,yellow,blue", "red,blue"];

/// The rule set, the decisions in its games, and the digest of every prompt and position in them.
const RELEASED: [(&str, usize, u64); 10] = [
    ("classic", 1555, 0x3d16_d7a9_3529_ba58),
    ("blocks", 1514, 0xa314_8682_6984_8c59),
    ("norwegian", 1701, 0x544d_6b7e_1c77_4ea3),
    ("danish", 1602, 0xd802_2dd2_3e42_636e),
    ("indian", 1542, 0x249a_1345_4614_60ef),
    ("quick", 1141, 0x0ddd_8d32_efab_064a),
    ("extreme", 14101, 0xa473_8001_89c5_a88a),
    ("extreme-short", 12130, 0xf3a5_4ba7_5454_3166),
    ("mods/snakes-and-ladders.ron", 1702, 0x8b43_60b8_02b1_7ea6),
    ("mods/demolition-derby.ron", 9213, 0x9d7c_93fc_f2ce_df9a),
];

/// Far more than any of these games has, so that one which no longer ends fails instead of hanging.
const MOST_DECISIONS: usize = 50_000;

#[test]
fn seeded_games_go_as_released() {
    let mut changes = Vec::new();
    for (name, decisions, digest) in RELEASED {
        let mut engine = Engine::start();
        assert_eq!(engine.ask(format!("rules {}", argument(name))), "ok");
        let mut transcript = Digest::new();
        let count: usize = TABLES.iter().map(|colours| play(&mut engine, colours, &mut transcript)).sum();
        if (count, transcript.0) != (decisions, digest) {
            changes.push(format!("{name}: {count} decisions, digest {:#018x}", transcript.0));
        }
    }
    assert!(changes.is_empty(), "these play otherwise than released:\n{}", changes.join("\n"));
}

/// Plays one game to its end, and tells how many decisions it had.
fn play(engine: &mut Engine, colours: &str, transcript: &mut Digest) -> usize {
    let mut prompt = engine.ask(format!("new {colours}"));
    for decisions in 0..MOST_DECISIONS {
        let (decider, choices) = prompt.strip_prefix("ok ").and_then(|rest| rest.split_once(": ")).expect(&prompt);
        // The protocol lists the choices in any order.
        let mut choices: Vec<_> = choices.split("; ").collect();
        choices.sort_unstable();
        transcript.add(&format!("{decider}: {}\n{}\n", choices.join("; "), engine.ask("show")));
        if decider == "over" {
            return decisions;
        }
        // Players who roll backward half the time never get home.
        let choice = (0..3).map(|_| choices[transcript.pick(choices.len())]).find(|&choice| choice != "roll back");
        prompt = engine.ask(format!("do {}", choice.unwrap_or("roll back")));
    }
    panic!("the game of {colours} does not end");
}

/// A 64-bit FNV-1a hash of all that has been said. It is also the source of the choices.
struct Digest(u64);

impl Digest {
    fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    fn add(&mut self, text: &str) {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// A number below `count`.
    fn pick(&mut self, count: usize) -> usize {
        self.add("pick");
        // The hash's low bits are poorly mixed.
        (self.0 >> 32) as usize % count
    }
}
