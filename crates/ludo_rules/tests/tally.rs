//! What a tally counts.

use ludo_rules::{
    Action,
    Colour::{Green, Red, Yellow},
    Counts, Game, RuleSet, Tally,
};

/// The tally of `actions`, where nobody answers unless an action does.
fn tally(rules: &str, position: &str, actions: &str) -> Tally {
    let rules = RuleSet::shipped(rules).unwrap();
    let mut tally = Tally::default();
    let mut game = Game::parse(position, &rules).unwrap();
    for text in actions.split("; ") {
        let action = Action::parse(text, &rules).unwrap();
        if !game.actions(&rules).contains(&action) {
            game.let_stand(&rules, &mut tally);
        }
        game.apply(&rules, action, &mut tally).expect(text);
    }
    game.let_stand(&rules, &mut tally);
    tally
}

#[test]
fn throws_sixes_lost_rolls_and_squares() {
    let position = "red yard yard yard T3 / green yard yard yard yard / turn red";
    let actions = "roll; die 6; move T3 T9; roll; die 6; move yard T0; roll; die 6; pass; roll; die 2; pass";
    let tally = tally("classic", position, actions);
    let figures = |it: Counts| [it.throws(), it.sixes(), it.third_sixes, it.lost_rolls, it.squares];
    assert_eq!([tally[Red], tally[Green]].map(figures), [[3, 3, 1, 0, 7], [1, 0, 0, 1, 0]]);
    assert_eq!(tally.total(Counts::throws), 4);
}

#[test]
fn a_bomb_sends_the_rivals_home_without_capturing() {
    let position =
        "red rear front left T20 hand:bomb / green rear front T21 T21 / yellow rear front left T22 / turn red";
    let tally = tally("extreme", position, "play bomb T20");
    assert_eq!(
        (tally[Red].sent_home.0, tally[Red].hits_suffered(), tally[Red].cards_played),
        ([0, 2, 1, 0, 0, 0], 0, 1)
    );
    assert_eq!((tally[Green].sent_home_by.0, tally[Yellow].hits_suffered()), ([2, 0, 0, 0, 0, 0], 1));
    assert_eq!(tally.total(Counts::captures), 0);
}

#[test]
fn landing_on_a_tower_captures_each_piece() {
    let position = "red rear front left T20 / green rear front T21 T21 / turn red";
    let tally = tally("extreme", position, "roll; die 1; move T20 T21");
    assert_eq!([tally[Red].captured[Green], tally[Red].hits(), tally[Green].captures_suffered()], [2, 2, 2]);
}

#[test]
fn a_piece_that_is_repelled_is_sent_home_by_the_defender() {
    let tally =
        tally("danish", "red yard yard yard T6 / green yard yard yard T8 / turn red", "roll; die 2; move T6 T8");
    assert_eq!([tally[Red].hits(), tally[Green].hits(), tally[Red].hits_suffered()], [0, 1, 1]);
}

#[test]
fn a_rocket_counts_its_whole_flight_for_each_piece() {
    let position = "red rear front T3 T3 hand:rocket / green rear front left right / turn red";
    assert_eq!(tally("extreme", position, "play rocket T3 all")[Red].squares, 52);
}

#[test]
fn answers_and_thefts() {
    let position = "red rear front left T3 hand:thief,nope / green rear front left right hand:hop,nope / turn red";
    let tally = tally("extreme", position, "play thief green; play nope; play nope; card hop");
    let figures = |it: Counts| [it.cards_played, it.answers, it.thefts(), it.thefts_suffered()];
    assert_eq!([tally[Red], tally[Green]].map(figures), [[1, 1, 1, 0], [0, 1, 0, 1]]);
    assert_eq!((tally[Red].robbed[Green], tally[Green].robbed_by[Red]), (1, 1));
}
