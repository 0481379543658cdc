//! A step of the engine allocates nothing. It is a program of its own, since it replaces the allocator.

use ludo_ai::{Level, Simulation};
use ludo_rules::{ColourSet, RuleSet};

#[test]
fn no_step_of_any_shipped_set_allocates() {
    for (name, seats) in RuleSet::shipped_names().flat_map(|name| [(name, 4), (name, 6)]) {
        let rules = RuleSet::shipped(name).unwrap().for_seats(ColourSet::first(seats)).unwrap();
        let table = Simulation::full_table(&rules, Level::Random);
        // The first game may fill the tables that all later ones look up.
        table.winner(0);
        let counted = allocation_counter::measure(|| (1..4).for_each(|seed| _ = table.winner(seed)));
        assert_eq!(counted.count_total, 0, "{name} for {seats}");
    }
    assert!(allocation_counter::measure(|| drop(RuleSet::classic())).count_total > 0);
}
