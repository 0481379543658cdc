//! Writing rules: as differences, in full, and inside other files.

use ludo_rules::{CardRules, Effect, Home, OptionValue, Options, RuleFile, RuleOption, RuleSet, Rules, Towers};
use proptest::prelude::*;

use crate::{parse, random, shipped};

/// Frozen: every later Ludo must read this.
const VERSION_1: &str = r#"(
    version: 1,
    name: "Bestemor's \"ludo\"",
    base: "extreme",
    entry_faces: [1, 6],
    towers: Block,
    globes: [T8, T21],
    jumps: [(T5, T11)],
    hand_limit: 7,
    cards: {
        "bomb": (copies: 8),
        "six": (effect: Six(face: 1)),
        "queen": (copies: 0),
        "mega_bomb": (name: "Mega bomb", text: "Run.", copies: 2, effect: Bomb(reach: 3)),
    },
)
"#;

#[test]
fn a_file_holds_only_the_differences() {
    let rules = parse(VERSION_1);
    assert_eq!((rules.options().towers, rules.deck().len()), (Towers::Block, 56));
    assert_eq!(rules.rules().differences("extreme", shipped("extreme").rules()), VERSION_1);
}

#[test]
fn a_card_that_is_dropped_from_the_list_is_written_with_no_copies() {
    let extreme = shipped("extreme");
    let mut rules = extreme.rules().clone();
    rules.cards.retain(|card| card.id != "hop");
    assert!(rules.differences("extreme", extreme.rules()).contains("\"hop\": (copies: 0),"));
}

#[test]
fn embedded_rules_take_classic_defaults_for_what_they_lack() {
    let text = r#"(options: (globes: [T8]), cards: [(id: "hop", copies: 12, effect: Hop)])"#;
    let rules: Rules = ron::from_str(text).unwrap();
    assert_eq!(rules.options, parse("(globes: [T8])").rules().options);
    assert_eq!(rules.cards, [CardRules::new("hop", 12, Effect::Hop)]);
    let off_board = RuleSet::new(ron::from_str("(options: (globes: [T52]))").unwrap()).unwrap_err();
    assert_eq!(off_board.to_string(), "`globes` lists T52, which this board does not have");
    assert!(ron::from_str::<Rules>("(options: (board: (arm: 200)))").is_err());
}

#[test]
fn the_table_has_every_field_of_the_options_and_each_row_its_own() {
    let options = Options::default();
    let rows: Vec<_> =
        RuleOption::ALL.iter().map(|option| format!("{}:{}", option.key(), option.get(&options))).collect();
    let written =
        ron::to_string(&options).unwrap().replace("(arm:6,corners:false,start:2,goal:true,arms:4)", "Classic,arms:4");
    // Saves leave out squares that do things, and events, where there are none.
    assert_eq!(written, format!("({})", rows.join(",")).replace(",squares:{},events:{}", ""));
}

#[test]
fn a_value_of_another_kind_sets_nothing() {
    let mut options = Options::default();
    assert!(!RuleOption::Bounce.set(&mut options, OptionValue::Number(1)));
    assert!(!RuleOption::Towers.set(&mut options, OptionValue::Choice(Home::Yard.into())));
    assert_eq!(options, Options::default());
}

#[test]
fn options_are_moot_without_what_they_are_about() {
    let moot = |text| {
        let rules = parse(text);
        RuleOption::ALL
            .iter()
            .filter(|option| option.is_moot(rules.rules()))
            .map(|option| option.key())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        moot(r#"(base: "extreme", sharing: false, third_six: Counts)"#),
        [
            "partners_capture",
            "entry_captures_last",
            "entry_by_sum",
            "any_double",
            "bonus_for_either_six",
            "undersides",
            "sixes_carry_over",
            "must_open_block",
            "towers_move",
            "towers",
            "blocks_stop_owner",
            "blocks_in_lane",
            "blocks_must_part",
            "coins_at_start",
            "coins_to_win",
            "rank_by_coins"
        ]
    );
    assert_eq!(
        moot(r#"(base: "blocks", teams: true)"#),
        [
            "play_on",
            "entry_captures_last",
            "entry_by_sum",
            "any_double",
            "bonus_for_either_six",
            "undersides",
            "blocks_must_part",
            "safe_squares_close",
            "coins_at_start",
            "coins_to_win",
            "rank_by_coins",
            "deal",
            "hand_limit",
            "trade_price",
            "ace_before_move",
            "cancelled_card_loses_throw",
            "card_for_six"
        ]
    );
}

#[test]
fn a_menu_offers_nothing_that_the_board_or_the_deck_rule_out_unless_it_is_set() {
    let hidden = |rules: &Rules| {
        let hidden = RuleOption::ALL.iter().filter(|option| !option.is_moot(rules) && !option.is_worth_offering(rules));
        hidden.map(|option| option.key()).collect::<Vec<_>>()
    };
    assert_eq!(hidden(shipped("extreme").rules()), ["board", "dice", "capture_move", "goal_move"]);
    let mut german = shipped("german").rules().clone();
    german.options.bounce = true;
    assert_eq!(hidden(&german), ["home", "bonus_for_goal", "goal_move", "capturer_finishes"]);
}

#[test]
fn renaming_changes_nothing_else() {
    let renamed = |text| RuleFile::new("a.ron", "a", text).renamed("New");
    assert_eq!(
        renamed("// name: \"x\"\n(name: \"Old\", /* y */ tries: 2)"),
        "// name: \"x\"\n(name: \"New\", /* y */ tries: 2)"
    );
    assert_eq!(renamed("(tries: 2)"), "(name: \"New\", tries: 2)");
}

/// All that a game can tell of a rule set.
fn as_played(rules: &RuleSet) -> (Options, Vec<CardRules>) {
    (rules.options().clone(), rules.deck().kinds().map(|card| rules.card(card).clone()).collect())
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn sound_rules_read_back_however_they_are_written(
        rules in random::rules(),
        base in prop::sample::select(RuleSet::shipped_names().collect::<Vec<_>>()),
    ) {
        prop_assert_eq!(&ron::from_str::<Rules>(&ron::to_string(&rules).unwrap()).unwrap(), &rules);
        let Ok(sound) = RuleSet::new(rules.clone()) else { return Err(TestCaseError::reject("refused")) };
        prop_assert_eq!(as_played(&parse(&rules.in_full())), as_played(&sound));
        prop_assert_eq!(as_played(&parse(&rules.differences(base, shipped(base).rules()))), as_played(&sound));
    }
}
