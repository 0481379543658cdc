//! Counts of move trees: how many ways there are to take the next few decisions from a crowded position.

use ludo_rules::{Game, RuleSet};
use ludo_store::{Folder, load_rules};

use crate::argument;

const PLAIN: &str =
    "red yard T3 T17 T48 / green yard T8 T19 L2 / yellow yard T7 T21 T24 / blue yard T0 T23 goal / turn red";

const TOWERS: &str =
    "red yard T3 T3 T48 / green yard T8 T19 T19 / yellow yard T7 T16 L3 / blue yard T0 T23 T23 / turn red";

const EXTREME: &str = "red rear T3 T3 T48 hand:bomb,arrest,shoulder,hop,rocket \
    / green front T4 T19 L2 hand:speedboost,six,nope \
    / yellow left prison T7*1 T21 hand:crossover,thief,queen,extreme_nope \
    / blue hall1 T0 T23 goal hand:roll_again,suction / turn red";

/// As [`EXTREME`], but red has the cards that the others hold there.
const EXTREME_OTHER_HAND: &str = "red rear T3 T3 T48 hand:roll_again,speedboost,crossover,thief,suction \
    / green front T4 T19 L2 hand:six,nope \
    / yellow left prison T7*1 T21 hand:queen,extreme_nope \
    / blue hall1 T0 T23 goal hand:bomb / turn red";

const DERBY: &str = "red rear T3 T3 T48 hand:bomb,thief,mega_bomb,nitro \
    / green front T5 T19 L2 hand:six,nope \
    / yellow left prison T7*1 T21 hand:extreme_nope,nitro \
    / blue hall1 T0 T23 goal hand:roll_again,suction / turn red";

/// The rule set, the position, and the number of ways to take one decision, two, and so on.
const RELEASED: [(&str, &str, [u64; DEPTH]); 16] = [
    ("classic", PLAIN, [6, 19, 114, 381, 1984, 6624, 33544, 107710]),
    ("blocks", PLAIN, [6, 19, 114, 330, 1940, 5913, 33776, 101616]),
    ("blocks", TOWERS, [6, 13, 78, 277, 1286, 4925, 20482, 79066]),
    ("norwegian", PLAIN, [6, 19, 114, 323, 1898, 5712, 32699, 98650]),
    ("norwegian", TOWERS, [6, 13, 78, 279, 1272, 4995, 20551, 79105]),
    ("danish", PLAIN, [6, 19, 114, 360, 2160, 6735, 40410, 115909]),
    ("danish", TOWERS, [6, 13, 78, 180, 1080, 3045, 18270, 47766]),
    ("indian", PLAIN, [6, 19, 114, 336, 2016, 6136, 36106, 100646]),
    ("indian", TOWERS, [6, 13, 78, 197, 1115, 3131, 17268, 47829]),
    ("quick", PLAIN, [6, 19, 114, 381, 1984, 6624, 33544, 107710]),
    ("extreme", EXTREME, [19, 166, 346, 3291, 24771, 81470, 477976, 2344153]),
    ("extreme", EXTREME_OTHER_HAND, [19, 166, 346, 3240, 25324, 79909, 480620, 2208512]),
    ("extreme-short", EXTREME, [19, 166, 346, 3291, 24771, 81470, 477976, 2344153]),
    ("extreme-short", EXTREME_OTHER_HAND, [19, 166, 346, 3240, 25324, 79909, 480620, 2208512]),
    ("mods/snakes-and-ladders.ron", PLAIN, [6, 20, 120, 426, 2388, 8379, 44003, 145031]),
    ("mods/demolition-derby.ron", DERBY, [16, 112, 240, 1637, 9667, 27605, 116059, 519039]),
];

const DEPTH: usize = 8;

#[test]
fn move_trees_are_as_large_as_released() {
    let home = tempfile::tempdir().unwrap();
    let mut changes = Vec::new();
    for (name, position, released) in RELEASED {
        let rules = load_rules(argument(name), &Folder::new(home.path())).unwrap();
        let mut counts = [0; DEPTH];
        count(&rules, Game::parse(position, &rules).unwrap(), &mut counts);
        if counts != released {
            changes.push(format!("{name}: {counts:?} at {position}"));
        }
    }
    assert!(changes.is_empty(), "these differ from the release:\n{}", changes.join("\n"));
}

/// Adds the tree below `game` to `counts`, a level to each. As in the protocol, a single choice is no decision.
fn count(rules: &RuleSet, mut game: Game, counts: &mut [u64]) {
    let Some((level, deeper)) = counts.split_first_mut() else { return };
    let actions = game.take_forced(rules, &mut ());
    *level += actions.len() as u64;
    if deeper.is_empty() {
        return;
    }
    for &action in actions.iter() {
        let mut next = game;
        next.apply_offered(rules, action, &mut ());
        count(rules, next, deeper);
    }
}
