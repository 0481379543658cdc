//! A cup is saved as its games are, and its champion is remembered.

use ludo_rules::Colour::{Green, Red};
use ludo_store::{Folder, OccasionKind, save_text};
use ludo_table::{Cup, Occasion, Record, Seat, UndoMode};

use crate::{folder::put, games::*};

/// The games of a cup of three, each won by Ada.
fn won_cup() -> Vec<Record> {
    let first = Cup::new(77, false);
    let cups = std::iter::successors(Some(first), |cup| cup.after([Red, Green].into_iter().collect()));
    let play = |cup| {
        let start = "red L5 goal goal goal / green yard yard yard T49 / turn red";
        let mut record = scripted("classic", start, &[Red], UndoMode::Fair, "");
        record.set_seat(Red, Seat::named("Ada"));
        act(&mut record, "roll; die 1; move L5 goal");
        record.with_occasion(Some(Occasion::Cup(cup)))
    };
    cups.map(play).collect()
}

#[test]
fn continue_returns_to_a_cup_between_its_games_until_the_final_is_over() {
    let (_home, saves) = home();
    for (day, game) in won_cup().iter().enumerate() {
        let path = put(&saves, &format!("{day}.ron"), day as u64, &save_text(game).unwrap());
        // The second search goes by the index.
        for _ in 0..2 {
            assert_eq!(saves.newest_unfinished().map(|saved| saved.path().to_owned()), (day < 2).then(|| path.clone()));
        }
    }
}

#[test]
fn a_cup_is_under_way_whatever_has_been_played_since() {
    let (_home, saves) = home();
    for (day, game) in won_cup().iter().enumerate() {
        let path = put(&saves, &format!("{day}.ron"), 2 * day as u64, &save_text(game).unwrap());
        let other = save_text(&game.clone().with_occasion(None)).unwrap();
        put(&saves, &format!("other-{day}.ron"), 2 * day as u64 + 1, &other);
        for _ in 0..2 {
            let found = saves.under_way(OccasionKind::Cup).map(|saved| saved.path().to_owned());
            assert_eq!(found, (day < 2).then(|| path.clone()));
            assert!(saves.under_way(OccasionKind::Rival).is_none());
        }
    }
}

#[test]
fn the_final_crowns_the_champion_once_and_a_new_name_keeps_the_title() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let standing = || {
        let (statistics, _) = folder.statistics();
        let champion = statistics.champion().map(|champion| champion.seat.name.clone());
        (champion, statistics.players().map(|(_, player)| player.cups).sum::<u32>())
    };
    for (index, game) in won_cup().iter().enumerate() {
        assert_eq!(standing(), (None, 0), "before game {index}");
        (0..2).for_each(|_| _ = folder.count_game(game).unwrap());
    }
    folder.count_game(&won_cup()[2]).unwrap();
    assert_eq!(standing(), (Some("Ada".into()), 1), "a final that is played again crowns nobody");
    folder.rename_in_statistics("Ada", "Adah").unwrap();
    assert_eq!(standing(), (Some("Adah".into()), 1));
}

#[test]
fn a_cup_that_cannot_be_is_refused_with_its_cause() {
    let text = save_text(&won_cup()[2]).unwrap().replace("Classic,", "");
    assert!(parse(&text).unwrap_err().to_string().contains("a cup has three or five games"));
}
