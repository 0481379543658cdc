//! Files as released versions wrote them. They are never edited: a new format gets new samples.

use ludo_ai::{Creature, Level};
use ludo_rules::{Cards, Chance, Colour::*, Decider, RuleSet};
use ludo_store::{Drafts, Folder, Rival};
use ludo_table::{CupGame, Record, Seat, UndoMode};

use crate::{
    games::*,
    profiles::people,
    statistics::{duels, figures},
};

const MOD: &str = include_str!("frozen/save-1-mod.ron");

fn open(text: &str) -> Record {
    let saved = parse(text).unwrap();
    assert_eq!(saved.faults, []);
    saved.record
}

#[test]
fn save_1_in_a_nope_chain() {
    let record = open(include_str!("frozen/save-1-extreme.ron"));
    let pieces = "red rear T0 T14 T22 hand:thief,queen sixes:1 / green T13 T30 T32 T37 / yellow rear front right T12";
    assert!(position(&record).starts_with(pieces));
    assert_eq!((record.len(), record.game().decider()), (1166, Decider::Player(Red)));
    assert_eq!(record.game().table().round().unwrap().nopes, 1);
    assert_eq!((record.seats().0[Red].clone(), record.seats().humans().len()), (Some(Seat::named("Rød \"1\"")), 2));
    assert_eq!((record.undo_mode(), record.undos()[0].after), (UndoMode::Free, 197));

    let next_die =
        |colour| record.dice().peek(Chance::Die(colour), &Cards::default()).unwrap().notation(record.rules());
    assert_eq!([Red, Green, Yellow].map(next_die), ["die 3", "die 5", "die 4"]);
}

#[test]
fn save_1_of_a_mod_finished_early_with_a_turn_stepped_over() {
    let record = open(MOD);
    assert_eq!(position(&record), "red yard yard T7 T17 / green yard yard yard T32 / turn green");
    assert_eq!(record.result().unwrap().to_string(), "red green");
    assert_eq!(record.rules().jump(Red, "T40".parse().unwrap()), "T45".parse().ok());
}

#[test]
fn save_2_with_a_seat_handed_over_and_a_buzz() {
    let record = open(include_str!("frozen/save-2.ron"));
    assert_eq!((record.people().len(), record.can_undo()), (2, Err(ludo_table::NoUndo::Answer)));
    assert_eq!(open(&ludo_store::save_text(&record).unwrap()), record);
}

#[test]
fn save_3_with_teams_composed_cards_and_squares() {
    let record = open(include_str!("frozen/save-3-mod.ron"));
    assert!(position(&record).starts_with("red rear left T0 T19 hand:jailbreak,nap,push,quake,rummage / green rear"));
    let rules = record.rules();
    assert_eq!((record.len(), rules.options().teams, rules.options().squares.len()), (299, true, 4));
    assert_eq!(rules.rules().card("nap").unwrap().picture.as_deref(), Some("gone.svg"));
}

#[test]
fn save_3_with_two_dice() {
    let record = open(include_str!("frozen/save-3-two-dice.ron"));
    let pieces =
        "red yard yard yard yard / green yard yard yard T17 / yellow yard T30 T38 T40 / blue yard yard yard T32";
    assert_eq!((record.len(), position(&record)), (169, format!("{pieces} / turn red")));
}

/// It has a card that did nothing, and then, after a skipped turn, an earthquake that moved a second piece of green's.
#[test]
fn save_3_with_the_old_steps_opens_whole_and_goes_on_with_the_new() {
    let mut record = open(include_str!("frozen/save-3-old-steps.ron"));
    let pieces = "red rear front T10 T17 / green rear front T14*1 T14*7";
    assert_eq!(position(&record), format!("{pieces} / turn red / discard glue,leave,quake"));
    assert_eq!(record.len(), 19);
    assert!(record.timeline().iter().all(|step| !step.is_jump));

    act(&mut record, "roll; die 1; move T10 T11; end");
    assert!(!record.game().has_old_steps());
    assert_eq!(reloaded(&record), record);
}

#[test]
fn save_4_with_turns_of_the_old_steps_and_of_the_new() {
    let record = open(include_str!("frozen/save-4.ron"));
    assert_eq!(record.len(), 27);
    assert!(position(&record).starts_with("red rear front T11 T17 / green rear front T14 T14*6 / turn red"));
}

#[test]
fn save_4_of_a_cup_with_help_and_a_hat() {
    let record = open(include_str!("frozen/save-4-cup.ron"));
    assert_eq!(record.cup().map(|cup| (cup.number(), cup.game())), Some((2, CupGame::Indian)));
    assert!(record.seats().help(Red).open_hand && record.seats().cosmetics(Red).hat == Some(Creature::Bear));
}

#[test]
fn statistics_1() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    std::fs::write(home.path().join("statistics.ron"), include_str!("frozen/statistics-1.ron")).unwrap();
    assert_eq!(folder.count_game(&open(MOD)), Ok(false), "it has been counted");
    assert_eq!(figures(&folder), [("Rød".into(), [1, 1, 0], [1, 0, 1, 0, 0, 0])]);
}

#[test]
fn statistics_2_and_profiles_1() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    std::fs::write(home.path().join("statistics.ron"), include_str!("frozen/statistics-2.ron")).unwrap();
    std::fs::write(home.path().join("profiles.ron"), include_str!("frozen/profiles-1.ron")).unwrap();
    assert_eq!(figures(&folder), [("Ada".into(), [3, 2, 7], [9, 8, 7, 6, 5, 4])]);
    assert_eq!(duels(&folder, "Ada"), [(Rival::Named("Bo".into()), [1, 0]), (Rival::Computer(Level::Medium), [2, 1])]);
    assert_eq!(people(&folder), [["Rød", ""], ["Ada", "fox"]]);
}

#[test]
fn statistics_3_and_profiles_2() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    std::fs::write(home.path().join("statistics.ron"), include_str!("frozen/statistics-3.ron")).unwrap();
    std::fs::write(home.path().join("profiles.ron"), include_str!("frozen/profiles-2.ron")).unwrap();
    let (statistics, profiles) = (folder.statistics().0, folder.profiles().0);
    assert_eq!(statistics.champion().map(|it| (it.colour, it.seat.name.as_str())), Some((Yellow, "Adah")));
    assert!(statistics.beaten("Adah").eq([Creature::Bear]));
    let profile = profiles.known_as("Ada").unwrap();
    assert!(profile.help.hints && profile.help.head_start);
    assert_eq!((profile.cosmetics.die, profile.board), (Some(Creature::Rabbit), Some(Creature::Bear)));
}

#[test]
fn drafts_1_with_an_invented_card_and_a_half_made_one() {
    let (home, _) = home();
    std::fs::write(home.path().join("drafts.ron"), include_str!("frozen/drafts-1.ron")).unwrap();
    let (drafts, fault) = Drafts::load(&Folder::new(home.path()));
    assert_eq!(fault, None);
    let summaries = drafts.iter().map(|draft| {
        let card = draft.rules.card("card_1").unwrap();
        let is_playable = RuleSet::new(draft.rules.clone()).is_ok();
        (draft.source.as_str(), card.steps().len(), card.name.unwrap(), is_playable)
    });
    assert!(summaries.eq([("classic", 0, "Half".into(), false), ("extreme", 1, "Glue".into(), true)]));
}

#[test]
fn save_4_on_six_arms_with_two_pieces_and_four_numbers_in_a_roll() {
    let record = open(include_str!("frozen/save-4-six-arms.ron"));
    assert_eq!((record.rules().board().arms(), record.rules().options().pieces), (6, 2));
    assert_eq!(record.result().unwrap().to_string(), "red blue purple green orange");
    assert!(position(&record).contains("orange T57 T85"));
}
