//! What a player spends, in presses and in seconds.

use ludo_rules::{
    Action, Cause,
    Colour::{Blue, Green, Red, Yellow},
    Event, Face,
};
use ludo_table::{Claim, Command, News, Screen, Topic, UndoMode};

use crate::rig::{Rig, record};

/// Red has rolled a 2 with every piece in bed.
fn lost_roll(red: &str, yellow: &str) -> Rig {
    let position =
        format!("red rear front left right hand:{red} / yellow rear front left right hand:{yellow} / turn red");
    let mut rig = Rig::at("human,-,human,-", &position, &[]);
    rig.choose(Red, "roll").unwrap();
    let ticket = rig.ticket();
    rig.chance(ticket, Action::Die(Face::new(2).unwrap())).unwrap();
    rig
}

#[test]
fn a_roll_that_moves_nothing_takes_one_press_and_as_long_for_every_hand() {
    let seconds = |red, yellow| {
        let mut rig = lost_roll(red, yellow);
        while rig.topic() != Topic::Turn(Yellow) {
            let elapsed = rig.next_wake().expect("nothing but time is waited for");
            rig.step(elapsed);
        }
        rig.now.as_secs_f32()
    };
    assert!((2.0..2.5).contains(&seconds("hop", "bomb")), "{}", seconds("hop", "bomb"));
    assert_eq!(seconds("six", "extreme_nope"), seconds("hop", "bomb"));
}

#[test]
fn its_one_window_serves_for_its_players_card() {
    let mut rig = lost_roll("six", "hop");
    rig.until(|rig| rig.topic() == Topic::LostRoll(Red));
    assert!(matches!(rig.table().pending[..], [.., Event::RollLost { .. }, _] | [.., Event::RollLost { .. }]));
    rig.look(Red);
    rig.send(Command::Aim(rig.record().rules().card_by_id("six").unwrap()));
    rig.wait(60.0);
    rig.choose(Red, "play six").unwrap();
}

#[test]
fn and_for_the_others_aces() {
    let mut rig = lost_roll("hop", "extreme_nope");
    rig.until(|rig| rig.topic() == Topic::LostRoll(Red));
    rig.send(Command::Say(rig.ticket(), Yellow, Claim::ExtremeNope));
    assert_eq!(rig.actions()[2..], ["pass", "play extreme_nope"]);
}

#[test]
fn a_hidden_hand_ends_its_turn_by_hand_whether_or_not_it_holds_a_shoulder() {
    for card in ["shoulder", "hop"] {
        let position = format!("red rear front left T19 hand:{card} / yellow rear front left L3 / turn red");
        let mut rig = Rig::at("human,-,human,-", &position, &["roll", "die 1", "move T19 T20"]);
        rig.until(|rig| rig.offers(Screen::Table) == ["end"]);
    }
}

#[test]
fn all_dice_for_the_start_are_thrown_at_once_with_no_press() {
    let mut rig = Rig::of(record("classic", "human,human,easy,human", "", &[], UndoMode::Fair));
    (0..8).for_each(|_| rig.step(std::time::Duration::ZERO));
    let throws = rig.take_news().for_screen(Screen::Table).collect::<Vec<_>>();
    let is_throw = |news: &&News| matches!(news, News::Happened(it) if matches!(it.event, Event::OpeningRolled { .. }));
    assert_eq!(throws.iter().filter(is_throw).count(), 4);
    assert!(!rig.table().showing.is_idle);
}

#[test]
fn a_turn_opens_with_what_was_done_to_its_human_since_their_last() {
    let position = "red rear front T27 T41 hand:hop / green rear front left right hand:thief \
                    / blue rear front left T39 / turn green";
    let others = ["play thief red", "pass", "pass", "card hop", "roll", "die 2", "pass", "pass", "pass", "end"];
    let capture = ["roll", "die 2", "move T39 T41", "pass", "pass", "bed red left", "end"];
    let mut rig = Rig::at("human,human,-,human", position, &[&others[..], &capture].concat());
    let recap = rig.table().recap;
    assert_eq!(recap.iter().map(|harm| harm.by).collect::<Vec<_>>(), [Green, Blue]);
    assert!(matches!(recap[0].event, Event::Stole { card: None, .. }), "the screen is shared");
    assert!(matches!(recap[1].event, Event::Hit { cause: Cause::Captured, .. }));
    rig.choose(Red, "roll").unwrap();
    assert_eq!(rig.table().recap, []);
}
