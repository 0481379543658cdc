use ludo_ai::Level;
use ludo_rules::{
    Action,
    Colour::{Red, Yellow},
    Face,
};
use ludo_table::{LogEntry, Order, Player, Remark, Seat, Topic};

use super::rig::Rig;
use crate::{
    kit::settings::Speed,
    play::{
        input::Button,
        referee::{ChoiceMade, CurrentBriefing, DiceRolled, RefereeRequest},
    },
};

const RACE: &str = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";

fn after_a_five(seats: &str) -> Rig {
    Rig::at("classic", seats, RACE, &["roll", "die 5"])
}

fn choice(rig: &Rig, seat: ludo_rules::Colour, action: &str) -> ChoiceMade {
    ChoiceMade { ticket: rig.seen().ticket, seat, action: Action::parse(action, &rig.seen().rules).unwrap() }
}

#[test]
fn only_a_legal_choice_of_the_right_seat_is_applied() {
    let mut rig = after_a_five("human,-,human,-");
    rig.send(choice(&rig, Yellow, "move T3 T8"));
    rig.send(choice(&rig, Red, "move T3 T9"));
    rig.send(DiceRolled { ticket: rig.seen().ticket, face: Face::SIX });
    assert_eq!(rig.actions(), ["roll", "die 5"]);
    rig.send(choice(&rig, Red, "move T3 T8"));
    assert_eq!(rig.position(), "red yard yard T8 T17 / yellow yard yard yard yard / turn yellow");
}

#[test]
fn a_player_cannot_choose_the_die() {
    let mut rig = Rig::at("classic", "human,-,human,-", RACE, &[]).with(|settings| settings.real_dice = true);
    rig.until_asked();
    rig.send(choice(&rig, Red, "die 6"));
    assert_eq!(rig.actions(), ["roll"]);
}

#[test]
fn a_choice_with_an_old_ticket_is_turned_away() {
    let mut rig = after_a_five("human,-,human,-");
    let stale = choice(&rig, Yellow, "roll");
    rig.send(choice(&rig, Red, "move T3 T8"));
    rig.until_asked();
    rig.send(stale);
    assert_eq!((rig.actions().len(), rig.topic()), (3, Topic::Turn(Yellow)));
}

#[test]
fn the_same_seed_gives_the_same_game_at_every_speed() {
    let game = |speed| {
        let mut rig = Rig::at("extreme-short", "easy,medium,-,hard", "", &[]).with(|settings| settings.speed = speed);
        rig.until(Rig::is_over);
        rig.actions()
    };
    assert_eq!(game(Speed::Instant), game(Speed::Fast));
}

#[test]
fn a_finished_player_is_never_asked_to_roll() {
    let position = "red L5 goal goal goal / green L1 goal goal goal / yellow L1 goal goal goal / turn red";
    let mut rig = Rig::at("classic", "human,easy,easy,-", position, &["roll", "die 1", "move L5 goal"]);
    rig.until(|rig| rig.is_over() || !rig.choices().is_empty());
    assert_eq!(rig.seen().result.and_then(|ranking| ranking.winner()), Some(Red));
}

#[test]
fn a_seat_that_is_handed_to_a_computer_plays_on() {
    let mut rig = after_a_five("human,-,human,-");
    rig.send(RefereeRequest::Order(Order::Reseat(Red, Seat::new(Player::Computer(Level::Medium)))));
    rig.until(|rig| rig.topic() == Topic::Turn(Yellow));
    assert_eq!(rig.actions()[2], "move T3 T8");
}

#[test]
fn finishing_now_ranks_by_the_goal_and_then_by_progress() {
    let position = "red T40 T41 T42 T43 / green yard yard yard goal / yellow yard yard yard T30 / turn red";
    let mut rig = Rig::at("classic", "human,easy,easy,-", position, &[]);
    rig.send(RefereeRequest::Order(Order::FinishNow));
    assert_eq!(rig.seen().result.unwrap().to_string(), "green red yellow");
}

#[test]
fn undo_takes_back_the_computers_turn_too_and_is_told() {
    let mut rig = after_a_five("human,-,medium,-");
    rig.click(Rig::piece(Red, "T17"));
    rig.until(|rig| rig.selection().offers(crate::play::input::Spot::Button(Button::Roll)));
    assert!(rig.actions().len() > 4);
    rig.send(RefereeRequest::Order(Order::Undo));
    assert_eq!((rig.actions().len(), rig.position().as_str()), (2, RACE));
    assert_eq!(rig.seen().log.last(), Some(&LogEntry::Remark(Remark::Undone(Red))));
}

#[test]
fn a_replay_steps_both_ways_and_takes_no_choice() {
    let mut rig = Rig::at("classic", "human,-,human,-", RACE, &["roll", "die 5", "move T3 T8"]);
    rig.send(RefereeRequest::Order(Order::Replay(0)));
    let is_captured = |rig: &Rig| !rig.seen().table.pieces(Yellow).iter().any(|piece| piece.place.is_out());
    for (step, captured) in [(2, true), (1, false), (2, true)] {
        rig.send(RefereeRequest::Order(Order::Seek(step)));
        assert_eq!(is_captured(&rig), captured);
    }
    rig.send(choice(&rig, Yellow, "roll"));
    assert_eq!(rig.actions().len(), 3);
}

#[test]
fn nothing_is_played_in_the_frame_that_brings_a_game_to_the_table() {
    let mut rig = Rig::at("classic", "easy,-,easy,-", RACE, &["roll"]);
    assert_eq!(rig.actions(), ["roll"]);
    rig.update();
    assert_eq!(rig.actions().len(), 2);
}

#[test]
fn undo_gets_past_a_pass_that_the_table_made() {
    let position = "red rear front left right hand:extreme_nope / yellow rear front left right / turn red";
    let mut rig = Rig::at("extreme", "human,-,easy,-", position, &["roll", "die 2"]);
    rig.until_asked();
    rig.send(RefereeRequest::Order(Order::Undo));
    rig.until_asked();
    assert_eq!(rig.actions(), ["roll", "die 2"]);
}

#[test]
fn a_replay_finds_the_choice_behind_an_action_that_shows_nothing() {
    let position = "red rear front left T20 hand:bomb / yellow rear front left T21 / turn red";
    let mut rig = Rig::at("extreme", "human,-,easy,-", position, &["roll", "die 2"]);
    rig.send(RefereeRequest::Order(Order::Replay(0)));
    let before_the_roll = rig.record().game_at(0).view(&rig.seen().rules, Red);
    assert_eq!(rig.world().resource::<CurrentBriefing>().choice(), Some(before_the_roll));
}
