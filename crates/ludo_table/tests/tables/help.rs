//! Each at their own level.

use std::sync::Arc;

use ludo_rules::{
    Action,
    Colour::{self, Green, Red, Yellow},
    Face, PerColour, RuleSet,
};
use ludo_table::{Command, Help, Order, Record, Screen, Seat, Seats, Topic, UndoMode};

use crate::rig::{HUMANS, Rig, arrest, record};

const NONE: Help = Help { more_time: false, hints: false, open_hand: false, head_start: false };

fn helped(help: Help) -> Seat {
    let mut seat = Seat::named("Ada");
    seat.help = help;
    seat
}

/// The same game from its start, with `help` for `colour`.
fn with_help(rig: &Rig, colour: Colour, help: Help) -> Rig {
    let old = rig.record();
    let mut seats = old.seats().clone();
    seats.0[colour] = Some(helped(help));
    let start = old.game_at(0).position();
    let mut record = Record::new(old.rules().clone(), seats, 1, Some(start), UndoMode::Off).unwrap();
    old.actions().for_each(|action| record.apply(action, &mut ()).unwrap());
    Rig::of(record)
}

#[test]
fn more_time_doubles_what_its_player_may_answer_and_nothing_else() {
    let seconds =
        |colour| with_help(&arrest(HUMANS, "hop", "hop"), colour, Help { more_time: true, ..NONE }).until_settled();
    assert_eq!([Green, Red].map(seconds), [6.0, 3.0]);
}

#[test]
fn an_open_hand_is_always_face_up_at_its_screen_and_no_other_hand_ever_is() {
    let position = "red rear front left T20 hand:hop / yellow rear front left T30 hand:bomb / turn red";
    let mut rig = with_help(&Rig::at("human,-,human,-", position, &[]), Red, Help { open_hand: true, ..NONE });
    assert_eq!((rig.table().hand_on_show, rig.table().hands[Red].known.len()), (Some(Red), 1));
    assert_eq!(rig.seen(Screen::Onlooker).hands[Red].known.len(), 0);
    while rig.topic() != Topic::Turn(Yellow) {
        if let (Topic::Turn(_), Some(first)) = (rig.topic(), rig.offers(Screen::Table).first()) {
            rig.choose(Red, first).unwrap();
        }
        rig.wait(0.1);
        assert_eq!(rig.table().hands[Yellow].known.len(), 0);
    }
    assert_eq!(rig.table().hand_on_show, None);
    let hand = rig.table().hands[Red];
    assert_eq!(hand.known.len(), hand.size);
}

#[test]
fn a_player_with_an_open_hand_tries_the_buzzer_too() {
    let mut record = record("extreme", "human,-,human,-", "", &[], UndoMode::Off);
    record.set_seat(Red, helped(Help { open_hand: true, ..NONE }));
    assert_eq!(Rig::of(record).topic(), Topic::RollCall([Red, Yellow].into_iter().collect()));
}

#[test]
fn a_hint_is_an_offer_and_tells_nothing_of_a_hand_that_is_down() {
    let hint = |card| {
        let position = format!("red rear front T3 T20 hand:{card} / yellow rear front left T22 / turn red");
        let rig = Rig::at("human,-,human,-", &position, &["roll", "die 2"]);
        let rig = with_help(&rig, Red, Help { hints: true, ..NONE });
        rig.table().question.hint.map(|hint| hint.notation(rig.record().rules()))
    };
    for card in ["six", "bomb", "extreme_nope", "hop"] {
        assert_eq!(hint(card).as_deref(), Some("move T20 T22"), "{card}");
    }
}

#[test]
fn a_player_who_gets_hints_has_one_at_every_choice_with_the_hand_down() {
    let mut rig = Rig::of(record("extreme", "human,easy,human,-", "", &[], UndoMode::Off));
    rig.order(Order::Reseat(Red, helped(Help { hints: true, ..NONE }))).unwrap();
    let mut choices = 0;
    while choices < 40 {
        let question = rig.table().question;
        if question.topic == Topic::Turn(Red) && question.offers.len() > 1 {
            assert!(question.hint.is_some(), "{:?}", rig.offers(Screen::Table));
            choices += 1;
        }
        match question.offers.first() {
            _ if question.may_go_on => rig.send(Command::GoOn(rig.ticket())),
            Some(offer) => rig.send(Command::Choose(rig.ticket(), offer.seat, offer.action)),
            None => rig.wait(0.5),
        }
    }
}

#[test]
fn a_head_start_is_one_piece_on_its_way_under_every_rule_set_and_is_saved() {
    for name in RuleSet::shipped_names() {
        let mut rig = Rig::of(record(name, "human,easy,easy,easy", "", &[], UndoMode::Off));
        let out = |rig: &Rig, colour| {
            let table = rig.table().table;
            table.pieces(colour).places().filter(|&place| table.board().progress(colour, place) > Some(0)).count()
        };
        rig.order(Order::Reseat(Red, helped(Help { head_start: true, ..NONE }))).unwrap();
        assert_eq!(out(&rig, Red), out(&rig, Green) + 1, "{name}");
        rig.until(|rig| rig.actions().len() > 4);
        rig.order(Order::Reseat(Red, helped(NONE))).unwrap();
        assert!(rig.record().seats().help(Red).head_start, "help is settled when a game begins");
        assert_eq!(rig.reopened().record(), rig.record(), "{name}");
    }
}

#[test]
fn help_leaves_the_dice_as_they_are() {
    let throws = |help| {
        let seats = Seats(PerColour::from_iter([Some(helped(help)), None, Some(helped(NONE)), None]));
        let rules = Arc::new(RuleSet::classic());
        let mut rig = Rig::of(Record::new(rules, seats, 5, None, UndoMode::Off).unwrap());
        let mut faces: Vec<Face> = Vec::new();
        while faces.len() < 12 {
            rig.wait(0.5);
            if let (Topic::Turn(seat), Some(first)) = (rig.topic(), rig.offers(Screen::Table).first()) {
                rig.choose(seat, first).unwrap();
            }
            faces = rig
                .record()
                .actions()
                .filter_map(|it| if let Action::Die(face) = it { Some(face) } else { None })
                .collect();
        }
        faces
    };
    assert_eq!(throws(Help { more_time: true, hints: true, open_hand: true, head_start: true }), throws(NONE));
}
