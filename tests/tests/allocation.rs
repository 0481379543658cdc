//! A step of the engine allocates nothing. It is a program of its own, since it replaces the allocator.

use ludo_ai::{Level, Simulation};
use ludo_rules::{PerColour, RuleSet};

#[test]
fn no_step_of_any_shipped_set_allocates() {
    for name in RuleSet::shipped_names() {
        let rules = RuleSet::shipped(name).unwrap();
        let table = Simulation::new(&rules, PerColour([Some(Level::Random); 4])).unwrap();
        // The first game may fill the tables that all later ones look up.
        table.winner(0);
        let counted = allocation_counter::measure(|| (1..4).for_each(|seed| _ = table.winner(seed)));
        assert_eq!(counted.count_total, 0, "{name}");
    }
    assert!(allocation_counter::measure(|| drop(RuleSet::classic())).count_total > 0);
}
