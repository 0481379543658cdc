//! The lab's report, for people to read.

use std::{
    io::{self, Write},
    iter,
};

use ludo_ai::{CardReport, Report, Skill};

use super::{Measured, figures::FIGURES};
use crate::measure::{FigureUnit, write_table};

pub fn write(output: &mut impl Write, seed: u64, measured: &Measured, against: Option<&Measured>) -> io::Result<()> {
    write_introduction(output, seed, measured, against)?;
    write_figures(output, measured, against)?;
    let sets = iter::once(measured).chain(against);
    sets.filter(|set| !set.report.cards.is_empty()).try_for_each(|set| write_cards(output, set))
}

fn write_introduction(
    output: &mut impl Write,
    seed: u64,
    measured: &Measured,
    against: Option<&Measured>,
) -> io::Result<()> {
    let Report { games, players, skill: Skill { strong, weak, .. }, .. } = measured.report;
    let other = against.filter(|other| other.report.skill.strong != strong);
    let aside = other.map(|other| format!(" (`{}` in {})", other.report.skill.strong, other.rules)).unwrap_or_default();
    writeln!(output, "{games} games of {players}, seed {seed}, with 95% intervals.")?;
    let who = if measured.report.has_teams {
        format!("a team of two `{strong}`{aside} against {}", players - 2)
    } else {
        format!("one `{strong}`{aside} against {}", players - 1)
    };
    let even = 100.0 * measured.report.even_share();
    writeln!(output, "The strong player is {who} `{weak}`, and wins {even:.0}% if all is luck.")?;
    if let Some(other) = against.filter(|other| other.report.even_share() != measured.report.even_share()) {
        let name = other.rules;
        let even = 100.0 * other.report.even_share();
        writeln!(output, "The two sets have other seats or teams: in {name}, luck alone wins {even:.0}%.")?;
    }
    Ok(())
}

fn write_figures(output: &mut impl Write, measured: &Measured, against: Option<&Measured>) -> io::Result<()> {
    let sets = iter::once(measured).chain(against);
    let titles = iter::once("").chain(sets.clone().map(|set| set.rules)).chain(against.map(|_| "difference"));
    let mut rows = vec![titles.map(String::from).collect()];
    for figure in &FIGURES {
        let cells = sets.clone().map(|set| figure.unit.write((figure.of)(&set.report)));
        let difference = against.map(|against| figure.difference(&measured.report, &against.report));
        let difference = difference.map(|difference| figure.unit.of_difference().write(difference));
        rows.push(iter::once(figure.label.to_owned()).chain(cells).chain(difference).collect());
    }
    let usual = |set: &Measured| format!("{:.0} to {:.0} minutes", set.report.minutes.short, set.report.minutes.long);
    rows.push(iter::once("8 games in 10 take".to_owned()).chain(sets.clone().map(usual)).collect());
    write_table(output, &rows)
}

fn write_cards(output: &mut impl Write, set: &Measured) -> io::Result<()> {
    let row = |card: &CardReport| {
        let worth = card.worth.map_or_else(|| "too seldom drawn".to_owned(), |worth| FigureUnit::Points.write(worth));
        vec![card.id.clone(), FigureUnit::Number(2).write(card.plays), worth]
    };
    let titles = [&format!("cards of {}", set.rules), "plays in a game", "chance to win, beside an average draw"];
    let rows = iter::once(titles.map(String::from).to_vec()).chain(set.report.cards.iter().map(row));
    write_table(output, &rows.collect::<Vec<_>>())
}
