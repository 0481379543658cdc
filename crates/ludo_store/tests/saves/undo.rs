use ludo_rules::{
    Colour::{Green, Red},
    Decider, RuleSet,
};
use ludo_table::{NoUndo, UndoMode::*};

use crate::games::*;

const CLASSIC: &str = "red yard yard T3 T17 / green yard yard yard T30 / turn red";
const ROUND: &str = "roll; die 1; move T3 T4; roll; die 2; move T30 T32";

#[test]
fn it_takes_back_the_choice_and_the_computers_turns_after_it() {
    let mut record = scripted("classic", CLASSIC, &[Red], Fair, ROUND);
    let at_choice = record.game_at(2);
    assert_eq!(record.undo(), Ok(Red));
    assert_eq!((record.len(), record.game()), (2, &at_choice));
    assert_eq!(record.can_undo(), Err(NoUndo::Die));
}

#[test]
fn it_takes_back_one_of_two_numbers_at_a_time_and_never_the_dice() {
    let mut record = scripted("two-dice", CLASSIC, &[Red], Fair, "roll; die 3; die 5; move T3 T8 by 5; move T17 T20");
    assert_eq!((record.undo(), record.len()), (Ok(Red), 4));
    assert_eq!((record.undo(), record.len()), (Ok(Red), 3));
    assert_eq!(record.undo(), Err(NoUndo::Die));
}

#[test]
fn a_choice_with_a_partners_piece_is_that_of_who_made_it() {
    let start = "red goal goal goal goal / green yard yard yard yard / yellow yard yard T27 T30 \
                 / blue yard yard yard yard / turn red / finished red";
    assert_eq!(scripted("teams", start, &[Red], Fair, "roll; die 2; move T27 T29").undo(), Ok(Red));
}

#[test]
fn each_mode_has_its_reach() {
    let after_own_die = format!("{ROUND}; roll; die 3");
    assert_eq!(scripted("classic", CLASSIC, &[Red], Off, ROUND).undo(), Err(NoUndo::Off));
    assert_eq!(scripted("classic", CLASSIC, &[], Free, ROUND).undo(), Err(NoUndo::NoChoice));
    assert_eq!(scripted("classic", CLASSIC, &[Red, Green], Fair, ROUND).undo(), Err(NoUndo::Die));
    assert_eq!(scripted("classic", CLASSIC, &[Red], Fair, &after_own_die).undo(), Err(NoUndo::Die));

    let mut free = scripted("classic", CLASSIC, &[Red, Green], Free, &after_own_die);
    assert_eq!((free.undo(), free.len()), (Ok(Red), 2), "rolls and green's forced move are no choices");
    assert_eq!(free.undo(), Err(NoUndo::NoChoice));
}

#[test]
fn fair_undo_stops_at_cards_and_answers() {
    let start = "red rear front left T20 hand:arrest,thief / green rear front left T21 hand:nope / turn red";
    for (actions, outcome) in [
        ("play arrest green T21; pass", Ok(Red)),
        ("play arrest green T21; play nope; pass", Err(NoUndo::Answer)),
        ("play thief green; pass; card nope", Err(NoUndo::Card)),
        ("trade arrest thief; card bomb", Err(NoUndo::Card)),
    ] {
        assert_eq!(scripted("extreme", start, &[Red], Fair, actions).undo(), outcome, "{actions}");
    }
    let mut free = scripted("extreme", start, &[Red, Green], Free, "play arrest green T21; play nope; pass");
    assert_eq!([free.undo(), free.undo()], [Ok(Green), Ok(Red)]);
}

#[test]
fn only_free_undo_reopens_a_finished_game() {
    for (mode, outcome) in [(Fair, Err(NoUndo::GameOver)), (Free, Ok(Red))] {
        let mut record = scripted("classic", CLASSIC, &[Red], mode, ROUND);
        record.finish_now();
        assert_eq!(record.undo(), outcome);
        assert_eq!(record.result().is_none(), outcome.is_ok());
    }
}

#[test]
fn it_gives_no_hand_away() {
    let actions = "roll; die 2; move T20 T22; pass; end; roll; die 1; pass; pass; end";
    for mode in [Fair, Free] {
        for len in 0..=10 {
            let undos_with = |red: &str, green: &str| {
                let start =
                    format!("red rear front left T20 hand:{red} / green rear front left right hand:{green} / turn red");
                let mut record = scripted("extreme", &start, &[Red, Green], mode, actions).play_on_from(len, 1);
                [(); 3].map(|()| (record.undo(), record.len()))
            };
            for card in ["six", "nope", "extreme_nope", "speedboost", "crossover"] {
                assert_eq!(undos_with(card, "hop"), undos_with("hop", "hop"), "red's {card} after {len}");
                assert_eq!(undos_with("hop", card), undos_with("hop", "hop"), "green's {card} after {len}");
            }
        }
    }
}

#[test]
fn a_lone_human_can_take_back_not_playing_a_card() {
    let start = "red rear front left right hand:six / green rear front left right / turn red";
    assert_eq!(scripted("extreme", start, &[Red], Fair, "roll; die 2; pass; pass; end").undo(), Ok(Red));
}

#[test]
fn free_undo_returns_to_the_very_game_and_the_same_dice() {
    for rule_set in RuleSet::shipped_names() {
        let mut record = fresh(rule_set, 5, Free);
        let mut states = Vec::new();
        for _ in 0..600 {
            states.push((*record.game(), record.dice()));
            play(&mut record, 1);
        }
        while let Ok(colour) = record.undo() {
            assert_eq!((*record.game(), record.dice()), states[record.len()]);
            assert_eq!(record.game().decider(), Decider::Player(colour));
        }
        assert!(record.undos().len() > 3, "{rule_set}");
    }
}

#[test]
fn undos_show_in_the_timeline_also_after_loading() {
    let mut record = scripted("classic", CLASSIC, &[Red], Free, &format!("{ROUND}; roll; die 3; move T4 T7"));
    assert_eq!([record.undo(), record.undo()], [Ok(Red), Ok(Red)]);
    act(&mut record, "move T17 T18");
    let steps: Vec<_> = reloaded(&record).timeline().into_iter().map(|step| (step.actions, step.undone)).collect();
    assert_eq!(steps, [(0..0, vec![]), (0..2, vec![Red, Red]), (2..3, vec![])]);
}
