use ludo_ai::Dice;
use ludo_rules::{Action, Colour, IllegalAction, Position, PositionError, RuleSet};
use ludo_table::{Record, Seat, StartError, UndoMode};

use crate::games::*;

#[test]
fn saving_and_loading_at_any_step_gives_the_same_game() {
    for (seed, rule_set) in (0..).zip(RuleSet::shipped_names()) {
        let mut record = fresh(rule_set, seed, UndoMode::Fair);
        // Every step of the opening and the first turns, and then ever fewer up to the end.
        while record.result().is_none() {
            assert!(reloaded(&record) == record, "{rule_set} after {}", record.len());
            let stride = if record.len() < 120 { 1 } else { record.len() / 5 };
            play(&mut record, stride);
        }
        assert!(reloaded(&record) == record, "{rule_set} at its end");
    }
}

#[test]
fn loading_returns_to_the_middle_of_a_nope_chain() {
    let start = "red rear front left T20 hand:arrest,nope / green rear front left T21 hand:nope / turn red";
    let mut record = reloaded(&scripted("extreme", start, &[], UndoMode::Off, "play arrest green T21; play nope"));
    act(&mut record, "play nope; pass");
    assert_eq!(
        position(&record),
        "red rear front left T20 / green rear front left prison / turn red / discard arrest,nope,nope"
    );
}

#[test]
fn the_timeline_and_game_at_agree_with_what_was_played() {
    for rule_set in RuleSet::shipped_names() {
        let mut record = fresh(rule_set, 2, UndoMode::Fair);
        let mut games = vec![*record.game()];
        let mut events = Vec::new();
        while record.len() < 1500
            && let Some(action) = next_action(&record)
        {
            record.apply(action, &mut events).unwrap();
            games.push(*record.game());
        }
        assert!((0..games.len()).all(|len| record.game_at(len) == games[len]));
        assert_eq!(record.game_at(usize::MAX), *record.game());

        let steps = record.timeline();
        assert!(steps.iter().all(|step| step.game == games[step.actions.end]));
        assert!(steps[1..].iter().all(|step| !step.events.is_empty()), "no step is a silent pass");
        assert!(steps.iter().flat_map(|step| step.actions.clone()).eq(0..record.len()));
        assert!(steps.iter().flat_map(|step| &step.events).eq(&events));
    }
}

#[test]
fn the_dice_keep_count_of_the_actions() {
    let mut record = fresh("extreme", 2, UndoMode::Fair);
    let mut dice = Dice::new(2);
    for _ in 0..1000 {
        dice.decide(record.rules(), record.game());
        play(&mut record, 1);
    }
    assert_eq!(record.dice(), dice);
}

#[test]
fn playing_on_keeps_the_past_and_has_new_dice() {
    let original = random("extreme", 4, 800);
    let mut branch = original.play_on_from(300, 99);
    assert_eq!((branch.len(), branch.seed(), *branch.game()), (300, 99, original.game_at(300)));
    assert!(reloaded(&branch) == branch);

    play(&mut branch, 500);
    let dice = |record: &Record| {
        record.actions().skip(300).filter(|a| matches!(a, Action::Die(_))).take(20).collect::<Vec<_>>()
    };
    assert_ne!(dice(&branch), dice(&original));
}

#[test]
fn an_early_finish_ends_the_game_with_the_standings() {
    let start = "red yard yard yard T3 / green yard yard yard T30 / turn red";
    let mut record = scripted("classic", start, &[], UndoMode::Fair, "");
    record.finish_now();
    let mut record = reloaded(&record);
    assert_eq!(record.result().unwrap().to_string(), "green red");
    assert_eq!(record.apply(next_action(&record).unwrap(), &mut ()), Err(IllegalAction::GameOver));
}

#[test]
fn an_early_finish_in_teams_has_two_winners() {
    let start = "red goal goal goal goal / green T14 goal goal goal / yellow yard yard yard yard \
                 / blue yard yard goal goal / turn red / finished red";
    let mut record = scripted("teams", start, &[], UndoMode::Fair, "");
    record.finish_now();
    assert_eq!(reloaded(&record).result().unwrap().to_string(), "green blue");
}

#[test]
fn teams_need_four_seats() {
    let refusal = Record::new(rules("teams"), "human,easy,human,-".parse().unwrap(), 0, None, UndoMode::Fair);
    assert_eq!(refusal, Err(StartError::Position(PositionError::TeamsNeedEverySeat(4))));
}

#[test]
fn the_seats_and_the_position_have_the_same_colours() {
    let mut record = fresh("classic", 0, UndoMode::Fair);
    record.set_seat(Colour::Blue, Seat::named("late"));
    assert_eq!(record.seats().colours(), record.game().table().seats());

    let start = Position::start(record.rules(), "red,blue".parse().unwrap());
    let refusal = Record::new(rules("classic"), record.seats().clone(), 0, Some(start), UndoMode::Fair);
    assert_eq!(refusal, Err(StartError::OtherColours));
}

#[test]
fn engine_commands_leave_out_single_choices_and_tell_of_secrets() {
    let start = "red rear front left T20 hand:arrest,queen / green rear front left T21 hand:nope / turn red";
    let record = scripted("extreme", start, &[], UndoMode::Off, "play arrest green T21; play nope; pass; roll");
    let commands = record.engine_commands(4, None);
    assert_eq!(
        commands.text,
        format!("rules extreme\nposition {start}\ndo play arrest green T21\ndo play nope\ndo roll\n")
    );
    assert!(!commands.shows_secrets, "only a queen is left");
    assert!(record.engine_commands(1, None).shows_secrets);
    assert_eq!(fresh("classic", 0, UndoMode::Off).engine_commands(0, None).text, "rules classic\nnew red,green\n");

    let modded =
        parse(&ludo_store::save_text(&record).unwrap().replace("bounce: true", "bounce: false")).unwrap().record;
    assert!(modded.engine_commands(0, Some("mine")).text.starts_with("rules mine\nposition"));
    assert!(modded.engine_commands(0, None).text.starts_with("position"));
}
