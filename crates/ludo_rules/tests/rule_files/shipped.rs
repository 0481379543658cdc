//! The shipped files.

use ludo_rules::{CardRules, Options, RuleFile, RuleOption, RuleSet};

use crate::shipped;

const STARTS_AND_EIGHTHS: &str = "[T0, T8, T13, T21, T26, T34, T39, T47]";

fn changes_from_classic(name: &str) -> String {
    let rules = shipped(name);
    let classic = Options::default();
    let changed = RuleOption::ALL.iter().filter(|option| option.get(rules.options()) != option.get(&classic));
    changed.map(|option| format!("{}={}", option.key(), option.get(rules.options()))).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_differs_from_classic_as_its_rules_say() {
    let extreme = "play_on=false third_six=SendsHome sixes_carry_over=true bounce=true backward_rolls=true \
                   new_lap=true sharing=true towers_move=true own_start_safe=true";
    let expected = [
        ("classic", String::new()),
        ("extreme", format!("home=Bedrooms {extreme}")),
        ("extreme-short", format!("home=Bedrooms pieces_to_finish=2 {extreme}")),
        (
            "extreme-party",
            format!(
                "home=Bedrooms pieces_out_at_start=1 pieces_to_finish=2 {}",
                extreme.replace("third_six", "tries=3 third_six")
            ),
        ),
        ("quick", "pieces_out_at_start=1 pieces_to_finish=2".into()),
        ("blocks", "sharing=true towers=Block".into()),
        (
            "indian",
            format!(
                "bonus_for_capture=true bonus_for_goal=true sharing=true towers=Safe safe_squares={STARTS_AND_EIGHTHS}"
            ),
        ),
        ("norwegian", "tries=3 bonus_for_entering=false sharing=true towers=Block".into()),
        (
            "danish",
            format!(
                "tries=3 entry_captures_all=true third_six=Counts bounce=true sharing=true towers=Repel \
                 globes={STARTS_AND_EIGHTHS} \
                 jumps=[(T5, T11), (T11, T18), (T18, T24), (T24, T31), (T31, T37), (T37, T44), (T44, T50), (T50, T5)]"
            ),
        ),
        ("german", "board=German pieces_out_at_start=1 third_six=Counts must_clear_start=true must_enter=true".into()),
        (
            "parchis",
            "board=Spanish pieces_out_at_start=1 entry_faces=[5] entry_captures_last=true third_six=SendsLastHome \
             six_moves_seven=true capture_move=20 goal_move=10 must_enter=true must_open_block=true sharing=true towers=Block \
             blocks_stop_owner=true blocks_in_lane=true two_to_a_square=true \
             safe_squares=[T0, T7, T12, T17, T24, T29, T34, T41, T46, T51, T58, T63]"
                .into(),
        ),
        (
            "american",
            "board=Spanish entry_faces=[5] entry_captures_all=true entry_by_sum=true dice=2 any_double=true \
             undersides=true third_six=SendsLeaderHome capture_move=20 goal_move=10 sharing=true towers=Block \
             blocks_stop_owner=true blocks_in_lane=true blocks_must_part=true two_to_a_square=true \
             safe_squares=[T0, T7, T12, T17, T24, T29, T34, T41, T46, T51, T58, T63] safe_squares_close=true"
                .into(),
        ),
        ("two-dice", "dice=2 sharing=true towers=Block".into()),
        ("teams", format!("teams=true {}", changes_from_classic("indian"))),
        (
            "mischief",
            format!(
                "{} squares={{T6: [Draw(1)], T19: [Draw(1)], T32: [Draw(1)], T45: [Draw(1)]}}",
                changes_from_classic("extreme-party")
            ),
        ),
    ];
    let actual: Vec<_> = RuleSet::shipped_names().map(|name| (name, changes_from_classic(name))).collect();
    let (gold_rush, others) = actual.split_last().unwrap();
    assert_eq!(others, expected);
    assert!(
        gold_rush.1.contains("rounds=25")
            && gold_rush.1.ends_with("coins_to_win=20 rank_by_coins=true deal=1 hand_limit=4")
    );
}

#[test]
fn extreme_has_four_of_each_standard_card_but_two_rockets() {
    let copies = |card: CardRules| CardRules::new(&card.id, if card.id == "rocket" { 2 } else { 4 }, card.effect);
    assert_eq!(shipped("extreme").rules().cards, CardRules::standard().map(copies).collect::<Vec<_>>());
    assert_eq!(shipped("extreme-short").deck().len(), 54);
}

#[test]
fn classic_shows_every_option() {
    let file = RuleFile::shipped("classic").unwrap();
    for &option in RuleOption::ALL {
        assert!(file.text().contains(&format!("\n    {}: ", option.key())), "{} is missing", option.key());
    }
}
