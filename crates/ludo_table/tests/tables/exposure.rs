//! Whatever would lay a human's hand open to another warns first, and leaves a line in the log.

use ludo_rules::Colour::{Red, Yellow};
use ludo_table::{Exposure, Order, Remark, Screen, Secrecy};

use crate::rig::{Rig, seat};

const HANDS: &str = "red L5 goal goal goal hand:bomb / yellow rear front left T21 hand:hop / turn red";

fn two_humans() -> Rig {
    let mut rig = Rig::at("human,-,human,-", HANDS, &[]);
    rig.wait(1.0);
    rig
}

fn cards_on_screen(rig: &Rig) -> usize {
    rig.table().hands.0.iter().map(|hand| hand.known.len()).sum()
}

/// Checks that nothing shows before the warning is agreed to, and tells how many cards show then.
#[track_caller]
fn agree(rig: &mut Rig, exposure: Exposure) -> usize {
    assert_eq!((rig.table().warning, cards_on_screen(rig)), (Some(exposure), 0));
    rig.order(Order::Agree).unwrap();
    assert_eq!(rig.remarks(), [Remark::Exposed(exposure)]);
    cards_on_screen(rig)
}

#[test]
fn a_seat_that_is_handed_to_a_computer_shows_the_others_hand_only_after_a_warning() {
    let mut rig = two_humans();
    rig.order(Order::Reseat(Red, seat("easy").unwrap())).unwrap();
    assert_eq!(agree(&mut rig.reopened(), Exposure::Hand(Yellow)), 1);
    assert_eq!(agree(&mut rig, Exposure::Hand(Yellow)), 1);
}

#[test]
fn a_warning_that_is_declined_leaves_the_hand_hidden_and_play_goes_on() {
    let mut rig = two_humans();
    rig.order(Order::Reseat(Red, seat("easy").unwrap())).unwrap();
    rig.wait(10.0);
    assert_eq!(rig.actions().len(), 0);
    rig.order(Order::Decline).unwrap();
    rig.until_settled();
    assert_eq!((rig.table().secrecy, rig.remarks()), (Secrecy::Shared, vec![]));
}

#[test]
fn stepping_through_a_seats_players_and_back_leaves_no_warning() {
    let mut rig = two_humans();
    for player in ["easy", "human"] {
        rig.order(Order::Reseat(Red, seat(player).unwrap())).unwrap();
    }
    assert_eq!((rig.table().warning, cards_on_screen(&rig)), (None, 0));
}

#[test]
fn open_hands_warn_in_the_middle_of_a_game_but_not_at_its_start() {
    let mut rig = two_humans();
    rig.order(Order::Expose(Exposure::OpenHands)).unwrap();
    assert_eq!(agree(&mut rig, Exposure::OpenHands), 2);

    let mut rig = Rig::at("human,-,human,-", HANDS, &[]);
    rig.order(Order::Expose(Exposure::OpenHands)).unwrap();
    assert_eq!(cards_on_screen(&rig), 2);
}

#[test]
fn a_replay_of_a_branch_that_was_finished_early_warns() {
    let mut rig = two_humans();
    for order in [Order::Replay(0), Order::PlayOn(9), Order::FinishNow, Order::Replay(0)] {
        rig.order(order).unwrap();
        assert_eq!(cards_on_screen(&rig), 0);
    }
    assert_eq!(agree(&mut rig, Exposure::Past), 2);
}

#[test]
fn a_replay_of_a_finished_game_warns_only_if_another_save_could_share_its_past() {
    for is_branch in [false, true] {
        let mut rig = two_humans();
        if is_branch {
            [Order::Replay(0), Order::PlayOn(9)].into_iter().for_each(|order| rig.order(order).unwrap());
        }
        rig.choose(Red, "roll").unwrap();
        let ticket = rig.ticket();
        rig.chance(ticket, ludo_rules::Action::Die(ludo_rules::Face::new(1).unwrap())).unwrap();
        rig.until(|rig| rig.offers(Screen::Table).len() == 1);
        rig.choose(Red, "move L5 goal").unwrap();
        rig.send(ludo_table::Command::GoOn(rig.ticket()));
        rig.until(|rig| rig.table().result.is_some());
        rig.order(Order::Replay(0)).unwrap();
        assert_eq!(cards_on_screen(&rig), if is_branch { 0 } else { 2 });
    }
}

#[test]
fn the_coach_gets_no_secret_before_the_warning() {
    let mut rig = two_humans();
    let has_secrets = |rig: &Rig| {
        let briefing = rig.briefing();
        [briefing.review_of_choices().is_some(), briefing.engine_commands(0, None).is_some()]
    };
    assert_eq!((has_secrets(&rig), rig.briefing().choice()), ([false; 2], None));
    rig.order(Order::Expose(Exposure::Past)).unwrap();
    agree(&mut rig, Exposure::Past);
    assert_eq!(has_secrets(&rig), [true; 2]);
    rig.choose(Red, "roll").unwrap();
    assert_eq!(has_secrets(&rig), [false; 2]);
}
