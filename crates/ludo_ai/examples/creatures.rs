//! Each creature's strength and style against three `medium`, from the games' tallies.
//!
//! `cargo run --release -p ludo_ai --example creatures -- RULES GAMES`

use std::error::Error;

use ludo_ai::{Computer, Creature, Level, Simulation};
use ludo_rules::{Colour, Counts, PerColour, RuleSet, Tally};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [name, games] = &arguments[..] else { return Err("give RULES and GAMES".into()) };
    let rules = RuleSet::shipped(name).ok_or_else(|| format!("`{name}` is not a shipped rule set"))?;
    println!("           wins   in 100 throws: sends home, is sent home, cards played, answers");
    for &creature in Creature::ALL {
        let it = Figures::of(&rules, creature, games.parse()?);
        let name = creature.name();
        let wins = 100.0 * it.wins;
        println!("{name:8} {wins:5.1}% {:27.1} {:13.1} {:13.1} {:8.1}", it.hits, it.losses, it.cards, it.answers);
    }
    Ok(())
}

struct Figures {
    wins: f64,
    hits: f64,
    losses: f64,
    cards: f64,
    answers: f64,
}

impl Figures {
    fn of(rules: &RuleSet, creature: Creature, games: u64) -> Self {
        let medium = Computer::from(Level::Medium);
        let computers = [creature.into(), medium, medium, medium].map(Some);
        let table = Simulation::of_computers(rules, PerColour::from_iter(computers)).expect("four are seated");
        let play = |seed| {
            let mut tally = Tally::default();
            let winner = table.watch(seed, |&(mut game), action| game.apply_offered(rules, action, &mut tally));
            (winner == Some(Colour::Red), tally[Colour::Red])
        };
        let played: Vec<_> = (0..games).into_par_iter().map(play).collect();
        let sum = |figure: fn(&Counts) -> u32| f64::from(played.iter().map(|(_, counts)| figure(counts)).sum::<u32>());
        let rate = |figure| 100.0 * sum(figure) / sum(Counts::throws);
        Self {
            wins: played.iter().filter(|(has_won, _)| *has_won).count() as f64 / games as f64,
            hits: rate(Counts::hits),
            losses: rate(Counts::hits_suffered),
            cards: rate(|counts| counts.cards_played),
            answers: rate(|counts| counts.answers),
        }
    }
}

#[test]
fn each_style_shows_in_the_tally() {
    let rules = RuleSet::shipped("extreme-party").unwrap();
    let creatures = [Creature::Bear, Creature::Rabbit, Creature::Cat, Creature::Fox, Creature::Robot];
    let [bear, rabbit, cat, fox, robot] = creatures.map(|creature| Figures::of(&rules, creature, 80));
    assert!(bear.hits < 0.7 * rabbit.hits && bear.answers < 0.5 * fox.answers && rabbit.hits < cat.hits);
    assert!(fox.cards < rabbit.cards.min(0.8 * cat.cards) && robot.losses < cat.losses);
    assert!(bear.wins < fox.wins && rabbit.wins < robot.wins);
}
