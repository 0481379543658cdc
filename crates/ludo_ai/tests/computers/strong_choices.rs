//! Positions with one clearly best choice, for `hard` and `expert`: one for each card, and more.

use ludo_ai::Level;

use crate::best::{AT_HOME, assert_best, assert_extreme};

const STRONG: &[Level] = &[Level::Hard, Level::Expert];

/// Green has one piece left, on its way through its lane.
const NEARLY_HOME: &str = "L2 goal goal goal";

#[test]
fn captures_the_leader_flees_and_enters() {
    let position = "red yard yard T19 T32 / green yard yard yard T21 / yellow T34 goal goal goal / turn red";
    assert_best(STRONG, "classic", position, &["die 2"], "move T32 T34");
    let position = "red yard yard T3 T46 / blue yard yard T42 T44 / turn red";
    assert_best(STRONG, "classic", position, &["die 5"], "move T46 L1");
    let position = "red yard yard yard T10 / yellow yard yard yard yard / turn red";
    assert_best(STRONG, "classic", position, &["die 6"], "move yard T0");
}

#[test]
fn rolls_backward_to_capture() {
    assert_extreme(STRONG, "rear front T10 T11", "T7 T7 T7 T7", &[], "roll back");
    assert_extreme(STRONG, "rear front left T40", AT_HOME, &[], "roll");
}

#[test]
fn does_not_roll_backward_just_to_stay_behind_a_rival() {
    assert_extreme(STRONG, "T9 T10 T11 T12", "T13 T13 T13 T13", &[], "roll");
}

#[test]
fn rolls_backward_to_keep_an_ambush_that_decides_the_game() {
    let position = "red L4 L4 L4 L4 / yellow rear front left T6 hand:bomb / turn yellow";
    assert_best(STRONG, "extreme", position, &[], "roll back");
}

#[test]
fn trades_for_a_chance_to_stop_a_tower_that_is_about_to_win() {
    let position = "red rear left T6 T19 hand:crossover,suction,nope / yellow L5 L5 L5 L5 / turn red";
    assert_best(STRONG, "extreme", position, &[], "trade crossover suction");
}

#[test]
fn keeps_a_thief_from_the_ace_that_could_cancel_its_winning_throw() {
    let position = "red L4 L4 L4 L4 hand:extreme_nope / yellow rear right T26 T51 hand:thief / turn yellow";
    assert_best(STRONG, "extreme", position, &["play thief red"], "play extreme_nope");
}

#[test]
fn waits_where_a_bouncing_tower_is_likeliest_to_land() {
    let position = "red T6 T6 T6 T18 hand:hop / yellow L4 L4 L4 L4 / turn red";
    assert_best(STRONG, "extreme", position, &["roll", "die 1"], "move T6 T7 all");
}

#[test]
fn keeps_its_piece_behind_the_last_one_that_it_can_capture() {
    let position = "red T0 T19 goal goal / yellow T6 L4 goal goal / turn red";
    assert_best(STRONG, "classic", position, &["die 4"], "move T0 T4");
}

#[test]
fn roll_again_doubles_a_last_chance() {
    let red = "L3 goal goal goal hand:roll_again";
    let position = format!("red {red} / green {NEARLY_HOME} / yellow {NEARLY_HOME} / blue {NEARLY_HOME} / turn red");
    assert_best(STRONG, "extreme", &position, &[], "play roll_again");
    assert_extreme(STRONG, red, NEARLY_HOME, &[], "play roll_again");
}

#[test]
fn speedboost_carries_a_tower() {
    assert_extreme(STRONG, "T30 T30 T30 T30 hand:speedboost", "T3 goal goal goal", &[], "play speedboost");
}

#[test]
fn crossover_takes_the_last_piece_to_the_goal() {
    let red = "front goal goal goal hand:crossover";
    assert_extreme(STRONG, red, NEARLY_HOME, &[], "play crossover");
    let red = "rear front goal goal hand:crossover";
    assert_extreme(STRONG, red, NEARLY_HOME, &["play crossover", "die 3"], "move front goal");
}

#[test]
fn bomb_is_for_a_rival_who_loses_more() {
    assert_extreme(STRONG, "T7 goal goal goal hand:bomb", "L2 L2 L3 goal", &[], "play bomb T7");
    assert_extreme(STRONG, "T14 T14 T14 goal hand:bomb", "rear front left T13", &[], "roll");
}

#[test]
fn six_wins_the_game_and_is_never_a_third() {
    assert_extreme(STRONG, "T50 goal goal goal hand:six", NEARLY_HOME, &["roll", "die 2"], "play six");
    assert_extreme(STRONG, "rear front left T30 hand:six sixes:2", AT_HOME, &["roll", "die 2"], "move T30 T32");
}

#[test]
fn arrest_stops_the_leader() {
    let position = "red rear front T9 T21 hand:arrest / green L2 goal goal goal / blue rear front left T22 / turn red";
    assert_best(STRONG, "extreme", position, &[], "play arrest green L2");
}

#[test]
fn thief_takes_a_card_and_from_the_leader() {
    let position = "red T20 goal goal goal hand:thief / green rear front left right hand:hop \
                    / yellow T10 goal goal goal hand:hop / turn red";
    assert_best(STRONG, "extreme", position, &[], "play thief yellow");
    let red = "rear front left T5 hand:thief";
    assert_extreme(STRONG, red, "rear front left T30 hand:hop", &[], "play thief green");
}

#[test]
fn suction_holds_a_rival_who_is_about_to_win() {
    let red = "T9 goal goal goal hand:suction";
    let green = "T10 goal goal goal";
    assert_extreme(STRONG, red, green, &[], "play suction");
    let past_both = ["play suction", "roll", "die 5", "move T7 T12"];
    assert_extreme(STRONG, "T7 T9 goal goal hand:suction", green, &past_both, "cup green T10");
}

#[test]
fn shoulder_pushes_a_rival_out_of_its_lane() {
    let red = "T8 goal goal goal hand:shoulder";
    assert_extreme(STRONG, red, NEARLY_HOME, &[], "play shoulder T8");
}

#[test]
fn hop_sends_a_rival_in_its_lane_to_bed() {
    assert_extreme(STRONG, "T8 goal goal goal hand:hop", NEARLY_HOME, &[], "play hop T8");
}

#[test]
fn a_second_queen_is_aced_to_keep_a_good_hand() {
    let red = "left right T5 T9 hand:six,queen,extreme_nope,rocket";
    assert_extreme(STRONG, red, AT_HOME, &["roll", "die 6", "move T9 T15", "draw", "card queen"], "play extreme_nope");
}

#[test]
fn nope_is_spent_before_an_ace() {
    let red = "T9 goal goal goal hand:arrest";
    let green = "T10 T10 goal goal hand:nope,extreme_nope";
    assert_extreme(STRONG, red, green, &["play arrest green T10"], "play nope");
}

#[test]
fn an_ace_is_saved_for_what_matters() {
    let green = "rear front left T30 hand:extreme_nope";
    assert_extreme(STRONG, "rear front left T5", green, &["roll", "die 2"], "pass");
    assert_extreme(STRONG, "L3 goal goal goal", green, &["roll", "die 3"], "play extreme_nope");
    let red = "T40 T40 T40 goal hand:extreme_nope sixes:2";
    assert_extreme(STRONG, red, AT_HOME, &["roll", "die 6"], "play extreme_nope");
}

#[test]
fn rocket_carries_a_tower_but_not_past_its_gate() {
    assert_extreme(STRONG, "T22 T22 T22 T22 hand:rocket", "T3 goal goal goal", &[], "play rocket T22 all");
    assert_extreme(STRONG, "rear front left T40 hand:rocket", AT_HOME, &[], "roll");
}
