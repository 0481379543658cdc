//! Other and larger boards, two dice and teams.

use ludo_ai::{Level, Reason, Review, Simulation, chances, hint};
use ludo_rules::{Action, Colour, Decider, Game, PerColour, RuleSet};

use crate::{best::assert_best, coach::game_after, shipped};

const WORLD: [&str; 5] = ["german", "parchis", "american", "two-dice", "teams"];
const THINKERS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn extreme_teams() -> RuleSet {
    RuleSet::parse("(base: \"extreme-short\", teams: true)").unwrap()
}

fn larger_boards() -> impl Iterator<Item = RuleSet> {
    [
        r#"(base: "classic", arms: 6, pieces: 3)"#,
        r#"(base: "german", arms: 6, pieces: 2, lane_passing: false)"#,
        r#"(base: "american", arms: 5, pieces: 2)"#,
        r#"(base: "extreme-party", arms: 5)"#,
        r#"(base: "mischief", arms: 6, pieces: 1, teams: true)"#,
    ]
    .into_iter()
    .map(|text| RuleSet::parse(text).unwrap())
}

#[test]
fn every_level_finishes_on_larger_boards_and_the_coach_reviews_the_game() {
    for rules in larger_boards() {
        let seats = rules.board().colours();
        let levels = Level::ALL.iter().rev().cycle().take(seats.len()).copied().map(Some);
        let mut review = None;
        let mut steps = 0;
        let winner = Simulation::new(&rules, levels.collect()).unwrap().watch(1, |game, action| {
            review.get_or_insert_with(|| Review::new(&rules, *game)).push(action).unwrap();
            steps += 1;
            if steps % 100 == 0 {
                let chances = chances(&rules, &game.public_view(&rules));
                let sum: f32 = seats.iter().map(|seat| chances[seat]).sum();
                assert!((sum - if rules.options().teams { 2.0 } else { 1.0 }).abs() < 1e-3, "they add up to {sum}");
            }
        });
        let review = review.unwrap();
        assert!(
            winner.is_some() && seats.iter().all(|seat| review.luck(seat).abs() > 0.0),
            "{}",
            rules.rules().in_full()
        );
    }
}

#[test]
fn medium_beats_easy_and_easy_beats_random() {
    for rules in WORLD.map(shipped).into_iter().chain([extreme_teams()]) {
        for (strong, weak) in [(Level::Easy, Level::Random), (Level::Medium, Level::Easy)] {
            let (opposite, even) = if rules.options().teams { (strong, 0.5) } else { (weak, 0.25) };
            let table =
                Simulation::new(&rules, PerColour::from_iter([strong, weak, opposite, weak].map(Some))).unwrap();
            let share = table.arena(1, 600, || ()).players[0].share;
            assert!(share.low > even, "{strong} against {weak} in {}: {share:?}", rules.rules().name);
        }
    }
}

#[test]
fn expert_and_the_coach_choose_among_what_is_offered() {
    for rules in WORLD.map(shipped).into_iter().chain([extreme_teams()]).chain(larger_boards()) {
        let mut choices = 0;
        Simulation::full_table(&rules, Level::Medium).watch(1, |game, _| {
            let (Decider::Player(seat), None) = (game.decider(), game.actions(&rules).only()) else { return };
            choices += 1;
            if choices % 12 == 0 && choices < 100 {
                let view = game.view(&rules, seat);
                for choice in [Level::Expert.choose(&rules, &view, 1), hint(&rules, &view).map(|hint| hint.action)] {
                    assert!(
                        choice.is_some_and(|choice| game.actions(&rules).contains(&choice)),
                        "{}",
                        rules.rules().name
                    );
                }
            }
        });
        assert!(choices >= 12, "{}", rules.rules().name);
    }
}

#[test]
fn partners_win_together_in_the_arena_and_share_their_chance() {
    let rules = shipped("teams");
    let table = Simulation::new(
        &rules,
        PerColour::from_iter([Level::Medium, Level::Easy, Level::Random, Level::Easy].map(Some)),
    );
    let wins: Vec<_> = table.unwrap().arena(1, 40, || ()).players.iter().map(|player| player.wins).collect();
    assert_eq!((wins[0], wins[1], wins[0] + wins[1]), (wins[2], wins[3], 40));

    let position = "red yard yard yard yard / green yard yard T15 T20 / yellow L3 goal goal goal \
        / blue yard yard yard yard / turn red";
    let chances = chances(&rules, &Game::parse(position, &rules).unwrap().public_view(&rules));
    assert_eq!(chances[Colour::Red], chances[Colour::Yellow]);
    assert!(chances[Colour::Red] > chances[Colour::Green], "{chances:?}");
}

#[test]
fn one_who_has_finished_plays_the_partners_pieces_with_purpose() {
    let position = "red goal goal goal goal / green yard yard yard T6 / yellow yard yard T3 T30 \
        / blue yard yard yard yard / turn red / finished red";
    assert_best(THINKERS, "teams", position, &["die 3"], "move T3 T6");
}

#[test]
fn nobody_captures_a_partner_who_need_not() {
    let rules = RuleSet::parse("(teams: true, partners_capture: true)").unwrap();
    let position = "red yard yard T3 T17 / green yard yard yard yard / yellow yard yard yard T20 \
        / blue yard yard yard yard / turn red";
    let view = game_after(&rules, position, &["roll", "die 3"]).view(&rules, Colour::Red);
    for level in THINKERS {
        assert_eq!(level.choose(&rules, &view, 1).unwrap().notation(&rules), "move T3 T6", "{level}");
    }
}

#[test]
fn two_dice_are_added_up_for_a_capture() {
    let rules = shipped("two-dice");
    let position = "red yard yard T3 T17 / yellow yard yard yard T22 / turn red";
    let view = game_after(&rules, position, &["roll", "die 2", "die 3"]).view(&rules, Colour::Red);
    for level in &THINKERS[1..] {
        let step = level.choose(&rules, &view, 1).and_then(Action::as_move).unwrap();
        assert_eq!(step.from.to_string(), "T17", "{level}");
    }
    assert_eq!(hint(&rules, &view).unwrap().reason, Reason::Prepares { colour: Colour::Yellow });
}
