//! Positions with one clearly best choice, for `easy` and `medium`.

use ludo_ai::Level;

use crate::best::{AT_HOME, assert_best, assert_extreme};

const BOTH: &[Level] = &[Level::Easy, Level::Medium];
const MEDIUM: &[Level] = &[Level::Medium];

#[test]
fn captures() {
    let position = "red yard yard T3 T17 / yellow yard yard yard T8 / turn red";
    assert_best(BOTH, "classic", position, &["die 5"], "move T3 T8");
}

#[test]
fn enters() {
    let position = "red yard yard yard T10 / yellow yard yard yard yard / turn red";
    assert_best(BOTH, "classic", position, &["die 6"], "move yard T0");
}

#[test]
fn takes_a_piece_to_the_goal() {
    let position = "red yard yard T10 L3 / yellow yard yard yard yard / turn red";
    assert_best(BOTH, "classic", position, &["die 3"], "move L3 goal");
}

#[test]
fn medium_flees() {
    let position = "red yard yard T20 T40 / green yard yard yard T17 / turn red";
    assert_best(MEDIUM, "classic", position, &["die 5"], "move T20 T25");
}

#[test]
fn medium_keeps_out_of_reach_and_off_a_rivals_start_square() {
    let position = "red yard yard T5 T30 / green yard yard yard T32 / turn red";
    assert_best(MEDIUM, "classic", position, &["die 4"], "move T5 T9");
    let position = "red yard yard T5 T22 / yellow yard yard yard yard / turn red";
    assert_best(MEDIUM, "classic", position, &["die 4"], "move T5 T9");
}

#[test]
fn medium_captures_the_leader_rather_than_a_straggler() {
    let position = "red yard yard T19 T32 / green yard yard yard T21 / yellow T34 goal goal goal / turn red";
    assert_best(MEDIUM, "classic", position, &["die 2"], "move T32 T34");
}

#[test]
fn medium_knows_which_squares_are_safe() {
    let position = "red yard yard T21 T40 / green yard yard yard T18 / turn red";
    assert_best(MEDIUM, "classic", position, &["die 5"], "move T21 T26");
    assert_best(MEDIUM, "indian", position, &["die 5"], "move T40 T45");
}

#[test]
fn takes_a_jump_and_keeps_off_a_globe_that_would_send_it_home() {
    let position = "red yard yard T3 T30 / green yard yard yard yard / turn red";
    assert_best(BOTH, "danish", position, &["die 2"], "move T3 T11");
    let position = "red yard yard T1 T32 / green yard yard yard T34 / turn red";
    assert_best(BOTH, "danish", position, &["die 2"], "move T1 T3");
}

#[test]
fn turns_into_the_lane_and_moves_a_tower_as_one() {
    assert_extreme(BOTH, "rear front left T49", AT_HOME, &["roll", "die 4"], "move T49 L3");
    assert_extreme(BOTH, "rear front T5 T5", AT_HOME, &["roll", "die 4"], "move T5 T9 all");
}

#[test]
fn rolls_backward_only_when_it_pays() {
    assert_extreme(BOTH, "rear front left T11", "T5 T7 T8 T10", &[], "roll back");
    assert_extreme(BOTH, "rear front left T20", "rear front left T14", &[], "roll");
}

#[test]
fn plays_roll_again_speedboost_and_rocket_to_get_on() {
    assert_extreme(BOTH, "rear front left T5 hand:roll_again", AT_HOME, &[], "play roll_again");
    assert_extreme(BOTH, "T2 T2 T2 T2 hand:speedboost", AT_HOME, &[], "play speedboost");
    assert_extreme(BOTH, "rear front T20 T20 hand:rocket", AT_HOME, &[], "play rocket T20 all");
    assert_extreme(BOTH, "rear front left T40 hand:rocket", AT_HOME, &[], "roll");
}

#[test]
fn crosses_over_into_the_goal() {
    let red = "rear front left right hand:crossover";
    assert_extreme(BOTH, red, AT_HOME, &[], "play crossover");
    assert_extreme(BOTH, red, AT_HOME, &["play crossover", "die 3"], "move front goal");
}

#[test]
fn bombs_only_when_the_rival_loses_more() {
    assert_extreme(BOTH, "rear front left T3 hand:bomb", "rear front T5 T5", &[], "play bomb T3");
    assert_extreme(BOTH, "rear front left T20 hand:bomb", "rear front left T21", &[], "roll");
}

#[test]
fn turns_the_die_to_a_six_that_wins() {
    assert_extreme(BOTH, "T50 goal goal goal hand:six", AT_HOME, &["roll", "die 2"], "play six");
    assert_extreme(BOTH, "rear front left T30 hand:six sixes:2", AT_HOME, &["roll", "die 2"], "move T30 T32");
}

#[test]
fn arrests_the_piece_that_has_come_furthest() {
    assert_extreme(BOTH, "rear front T9 T21 hand:arrest", "rear front T10 T22", &[], "play arrest green T10");
}

#[test]
fn medium_robs_the_leader() {
    let position = "red rear front left right hand:thief / green rear front left right hand:hop \
                    / yellow rear front goal goal hand:hop / turn red";
    assert_best(MEDIUM, "extreme", position, &[], "play thief yellow");
}

#[test]
fn puts_the_cup_on_a_rival_that_it_is_sure_to_pass() {
    let green = "rear front left T23";
    assert_extreme(BOTH, "rear front left T22 hand:suction", green, &[], "play suction");
    let past_both = ["play suction", "roll", "die 6", "move T19 T25"];
    assert_extreme(BOTH, "rear front T19 T20 hand:suction", green, &past_both, "cup green T23");
}

#[test]
fn shoulders_and_hops_pieces_out_of_their_lane() {
    assert_extreme(BOTH, "rear front left T10 hand:shoulder", "rear front left L1", &[], "roll");
    assert_extreme(BOTH, "rear front left T8 hand:shoulder", "rear front left L2", &[], "play shoulder T8");
    assert_extreme(BOTH, "rear front left T8 hand:hop", "rear front left L2", &[], "play hop T8");
}

#[test]
fn nopes_a_card_that_hurts_and_nopes_the_nope() {
    let red = "rear front left T9 hand:arrest,nope";
    let green = "rear front left T10 hand:nope,extreme_nope";
    assert_extreme(BOTH, red, green, &["play arrest green T10"], "play nope");
    assert_extreme(BOTH, red, green, &["play arrest green T10", "play nope"], "play nope");
}

#[test]
fn keeps_an_ace_for_a_throw_that_matters() {
    let green = "rear front left T8 hand:extreme_nope";
    assert_extreme(BOTH, "rear front left T5", green, &["roll", "die 2"], "pass");
    assert_extreme(BOTH, "rear front left T5", green, &["roll", "die 3"], "play extreme_nope");
    assert_extreme(BOTH, "L3 goal goal goal", green, &["roll", "die 3"], "play extreme_nope");
}

#[test]
fn aces_its_own_third_six_and_its_own_second_queen() {
    let red = "rear front left T40 hand:extreme_nope sixes:2";
    assert_extreme(BOTH, red, AT_HOME, &["roll", "die 6"], "play extreme_nope");
    let red = "left right T5 T9 hand:six,queen,nope,extreme_nope";
    assert_extreme(BOTH, red, AT_HOME, &["roll", "die 6", "move T9 T15", "draw", "card queen"], "play extreme_nope");
}

#[test]
fn trades_its_two_worst_cards() {
    assert_extreme(BOTH, "rear front left T5 hand:six,suction,shoulder,nope", AT_HOME, &[], "trade suction shoulder");
}

#[test]
fn draws_for_a_six_unless_a_queen_would_cost_a_good_hand() {
    let six = ["roll", "die 6", "move T5 T11"];
    assert_extreme(BOTH, "rear front left T5", AT_HOME, &six, "draw");
    assert_extreme(MEDIUM, "rear front left T5 hand:six,queen,nope,extreme_nope", AT_HOME, &six, "again");
}

#[test]
fn beds_a_rival_off_the_diagonal_and_its_own_tower_together_on_it() {
    assert_extreme(BOTH, "rear front left T5", "right right T8 goal", &["roll", "die 3"], "bed green left");
    assert_extreme(BOTH, "rear left T9 T9 sixes:2", AT_HOME, &["roll", "die 6"], "bed red front all");
}
