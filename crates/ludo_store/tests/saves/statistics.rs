use std::{sync::Arc, thread};

use ludo_ai::{Creature, Level};
use ludo_rules::Colour::{self, Green, Red};
use ludo_rules::ColourSet;
use ludo_store::{Folder, Rival};
use ludo_table::{Occasion, Player, Record, Seat, Seats, UndoMode};

use crate::games::*;

/// Red captures once and wins.
fn game(undo: UndoMode, names: [&str; 2]) -> Record {
    let start = "red T44 goal goal goal / green yard yard yard T49 / turn red";
    let actions = "roll; die 5; move T44 T49; roll; die 2; pass; roll; die 6; move T49 L5; roll; die 1; move L5 goal";
    let mut record = scripted("classic", start, &[], undo, actions);
    record.set_seat(Red, Seat::named(names[0]));
    record.set_seat(Green, Seat::named(names[1]));
    record
}

pub fn figures(folder: &Folder) -> Vec<(String, [u32; 3], [u32; 6])> {
    let (statistics, fault) = folder.statistics();
    assert_eq!(fault, None);
    statistics.players().map(|(name, it)| (name.into(), [it.games, it.wins, it.captures], it.faces)).collect()
}

#[test]
fn a_game_counts_once_for_each_named_player() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let record = game(UndoMode::Fair, ["A", "B"]);
    let mut branch = record.play_on_from(3, 9);
    assert_eq!(folder.count_game(&branch), Ok(false), "it is unfinished");
    branch.finish_now();
    let counted =
        [&record, &reloaded(&record), &branch, &game(UndoMode::Free, ["A", "B"]), &game(UndoMode::Off, ["", " B "])]
            .map(|record| folder.count_game(record).unwrap());
    assert_eq!(counted, [true, false, false, false, true]);
    assert_eq!(
        figures(&folder),
        [("A".into(), [1, 1, 1], [1, 0, 0, 0, 1, 1]), ("B".into(), [2, 0, 0], [0, 2, 0, 0, 0, 0])]
    );
    assert_eq!(folder.statistics().0.players().next().unwrap().1.fair_count(), 0.5);
}

#[test]
fn one_name_in_two_seats_has_played_one_game_whatever_the_name() {
    for name in AWKWARD_NAMES {
        let (home, _) = home();
        let folder = Folder::new(home.path());
        folder.count_game(&game(UndoMode::Fair, [name, name])).unwrap();
        assert_eq!(figures(&folder), [(name.trim().into(), [1, 1, 1], [1, 1, 0, 0, 1, 1])]);
    }
}

#[test]
fn copies_that_count_at_once_lose_nothing() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..5).all(|_| folder.count_game(&game(UndoMode::Fair, ["A", ""])).unwrap()));
        }
    });
    assert_eq!(figures(&folder)[0].1, [20, 20, 20]);
}

pub fn duels(folder: &Folder, name: &str) -> Vec<(Rival, [u32; 2])> {
    folder.statistics().0.duels(name).map(|(rival, duel)| (rival.clone(), [duel.ahead, duel.behind])).collect()
}

#[test]
fn who_beats_whom_is_counted_from_both_sides() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let mut against_computer = game(UndoMode::Fair, ["A", ""]);
    against_computer.set_seat(Green, Seat::new(Player::Computer(Level::Hard)));
    let games = [["A", "B"], ["A", "B"], ["B", "A"], ["A", ""], ["A", "A"]].map(|names| game(UndoMode::Fair, names));
    for record in games.iter().chain([&against_computer, &games[0]]) {
        folder.count_game(record).unwrap();
    }
    assert_eq!(duels(&folder, "A"), [(Rival::Named("B".into()), [2, 1]), (Rival::Computer(Level::Hard), [1, 0])]);
    assert_eq!(duels(&folder, "B"), [(Rival::Named("A".into()), [1, 2])]);
}

#[test]
fn an_early_finish_beats_a_creature_only_for_one_who_has_reached_the_goal() {
    let others = "green yard yard yard yard / yellow yard yard yard yard / blue yard yard yard yard / turn red";
    let last_move = "roll; die 1; move L5 goal";
    for (rules, red, actions, is_beaten) in [
        ("classic", "yard yard yard T3", "roll; die 2; move T3 T5", false),
        ("classic", "L5 goal goal goal", "", false),
        ("classic", "L5 goal goal goal", last_move, true),
        ("teams", "L5 goal goal goal", last_move, false),
    ] {
        let (home, _) = home();
        let folder = Folder::new(home.path());
        let mut record = scripted(rules, &format!("red {red} / {others}"), &[], UndoMode::Off, "");
        record.set_seat(Red, Seat::named("A"));
        record.set_seat(Green, Seat::of(Creature::Owl));
        act(&mut record, actions);
        assert_eq!(record.result(), None);
        record.finish_now();
        assert_eq!(folder.count_game(&record), Ok(true));
        assert_eq!(folder.statistics().0.beaten("A").eq([Creature::Owl]), is_beaten, "{rules}: {actions}");
    }
}

#[test]
fn a_seat_that_a_computer_has_played_wins_no_trophy() {
    let computer = || Seat::new(Player::Computer(Level::Hard));
    for (players, is_beaten) in [
        ([Seat::named("B"), Seat::named("B"), Seat::named("A")], true),
        ([computer(), computer(), Seat::named("A")], false),
        ([Seat::named("A"), computer(), Seat::named("A")], false),
    ] {
        let (home, _) = home();
        let folder = Folder::new(home.path());
        let start = "red L5 goal goal goal / green yard yard yard yard / turn red";
        let mut record = scripted("classic", start, &[], UndoMode::Off, "");
        record.set_seat(Green, Seat::of(Creature::Owl));
        for (seat, action) in players.into_iter().zip(["roll", "die 1", "move L5 goal"]) {
            record.set_seat(Red, seat);
            act(&mut record, action);
        }
        assert_eq!(folder.count_game(&reloaded(&record)), Ok(true));
        assert_eq!(folder.statistics().0.beaten("A").eq([Creature::Owl]), is_beaten);
    }
}

#[test]
fn the_first_releases_figures_are_added_to() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    std::fs::write(home.path().join("statistics.ron"), include_str!("frozen/statistics-1.ron")).unwrap();
    folder.count_game(&game(UndoMode::Fair, ["Rød", "B"])).unwrap();
    assert_eq!(figures(&folder)[1], ("Rød".into(), [2, 2, 1], [2, 0, 1, 0, 1, 1]));
    assert_eq!(duels(&folder, "Rød"), [(Rival::Named("B".into()), [1, 0])]);
}

#[test]
fn a_name_too_long_to_type_is_saved_whole_and_counted_by_its_beginning() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let name = "å".repeat(3_000_000);
    let short = "å".repeat(Seat::MAX_NAME);
    let record = reloaded(&game(UndoMode::Fair, [&name, &short[2..]]));
    let [red, green] = [Red, Green].map(|colour| record.seats().0[colour].as_ref().unwrap());
    assert!(red.name == name);
    assert_eq!((red.short_name(), green.short_name()), (&*short, &short[2..]));
    assert_eq!(folder.count_game(&record), Ok(true));
    assert!(figures(&folder).iter().map(|player| &player.0).eq([&short[2..], &short]));
}

#[test]
fn a_team_wins_together_and_partners_are_no_rivals() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let start = "red goal goal goal goal / green yard yard yard yard / yellow L5 goal goal goal \
        / blue yard yard yard yard / turn red / finished red";
    let mut record = scripted("teams", start, &[], UndoMode::Off, "roll; die 1; move L5 goal");
    for (colour, name) in Colour::ALL.into_iter().zip(["A", "B", "C", "D"]) {
        record.set_seat(colour, Seat::named(name));
    }
    assert_eq!(folder.count_game(&record), Ok(true));
    assert_eq!(figures(&folder).iter().map(|player| player.1[1]).collect::<Vec<_>>(), [1, 0, 1, 0]);
    let statistics = folder.statistics().0;
    let duels =
        |name| statistics.duels(name).map(|(rival, duel)| (rival.clone(), duel.ahead, duel.behind)).collect::<Vec<_>>();
    let named = |name: &str| Rival::Named(name.into());
    assert_eq!(duels("C"), [(named("B"), 1, 0), (named("D"), 1, 0)]);
    assert_eq!(duels("D"), [(named("A"), 0, 1), (named("C"), 0, 1)]);
}

#[test]
fn renaming_moves_all_figures_and_adds_them_to_any_that_the_new_name_has() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    for names in [["A", "B"], ["C", "B"], ["A", "C"]] {
        folder.count_game(&game(UndoMode::Fair, names)).unwrap();
    }
    folder.rename_in_statistics("A", "C").unwrap();
    let games: Vec<_> = figures(&folder).into_iter().map(|(name, figures, _)| (name, figures)).collect();
    assert_eq!(games, [("B".into(), [2, 0, 0]), ("C".into(), [4, 3, 3])]);
    assert_eq!(duels(&folder, "B"), [(Rival::Named("C".into()), [0, 2])]);
    assert_eq!(duels(&folder, "C"), [(Rival::Named("B".into()), [2, 0])]);
}

#[test]
fn a_win_at_any_rivals_table_wins_its_trophy_and_a_loss_does_not() {
    for &rival in Creature::ALL {
        for seed in 0..6 {
            let (home, _) = home();
            let folder = Folder::new(home.path());
            let rules = Arc::new(Occasion::Rival(rival).rules(ColourSet::first(2)));
            let mut record =
                Record::new(rules, Seats::duel(Seat::named("A"), rival), seed, None, UndoMode::Fair).unwrap();
            play(&mut record, usize::MAX);
            folder.count_game(&record).unwrap();
            let has_won = record.result().unwrap().winner() == Some(Red);
            assert_eq!(duels(&folder, "A"), [(Rival::Creature(rival), [has_won.into(), (!has_won).into()])]);
        }
    }
}
