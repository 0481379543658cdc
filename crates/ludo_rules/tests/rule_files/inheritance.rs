//! What a file takes from its base.

use ludo_rules::{CardRules, Effect, Neighbours, Options, RuleError, RuleFile, RuleSet, Towers};

use crate::{parse, shipped};

/// Files beside each other, as names and texts.
struct Files(Vec<(String, String)>);

impl Neighbours for Files {
    fn open(&self, name: &str) -> Result<Option<RuleFile>, RuleError> {
        let found = self.0.iter().find(|(own, _)| own == name);
        Ok(found.map(|(name, text)| RuleFile::new(format!("{name}.ron"), name, text)))
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }
}

/// Loads the first of `files`.
fn load(files: &[(impl ToString, impl ToString)]) -> Result<RuleSet, RuleError> {
    let files = Files(files.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect());
    files.open(&files.0[0].0)?.unwrap().load(&files)
}

#[test]
fn a_base_alone_is_that_rule_set_and_no_base_is_classic() {
    assert_eq!(parse(r#"(base: "danish")"#), shipped("danish"));
    assert_eq!(parse(r#"(base: "DaNiSh")"#), shipped("danish"));
    assert_eq!(parse("()").options(), &Options::default());
}

#[test]
fn cards_are_inherited_field_by_field() {
    let rules = load(&[
        ("a", r#"(base: "b", cards: {"bomb": (effect: Bomb(reach: 5)), "big": (copies: 1, name: ""), "hop": (copies: 0)})"#),
        ("b", r#"(base: "extreme", cards: {"bomb": (copies: 8), "big": (name: "B", text: "T", copies: 2, effect: Thief)})"#),
    ])
    .unwrap();
    let card = |id| rules.card_by_id(id).map(|card| rules.card(card).clone());
    assert_eq!(card("bomb"), Some(CardRules::new("bomb", 8, Effect::Bomb { reach: 5 })));
    let big = card("big").unwrap();
    assert_eq!((big.name, big.text.as_deref(), big.copies, big.effect), (None, Some("T"), 1, Effect::Thief));
    assert_eq!(card("hop"), None);
    assert_eq!(rules.deck().len(), 54 + 4 + 1 - 4);
}

#[test]
fn any_rule_set_may_ask_for_a_standard_card() {
    let rules = parse(r#"(base: "indian", cards: {"rocket": (copies: 12)})"#);
    assert_eq!(rules.rules().cards, [CardRules::new("rocket", 12, Effect::Rocket { distance: 26 })]);
}

#[test]
fn a_file_without_a_name_goes_by_its_own_and_a_shipped_base_wins() {
    let rules = load(&[("quick", r#"(base: "quick", tries: 2)"#)]).unwrap();
    assert_eq!((rules.rules().name.as_str(), rules.options().pieces_to_finish), ("quick", 2));
}

#[test]
fn inherited_tower_options_lie_idle_without_sharing_and_wake_with_it() {
    let apart = r#"(base: "blocks", sharing: false)"#;
    assert_eq!(parse(apart).options(), &Options::default());
    assert!(!parse(r#"(base: "extreme", sharing: false)"#).options().towers_move);
    let together = load(&[("a", r#"(base: "b", sharing: true)"#), ("b", apart)]).unwrap();
    assert_eq!(together.options().towers, Towers::Block);
}

#[test]
fn card_options_are_not_judged_without_cards() {
    assert_eq!(parse("(deal: 9, hand_limit: 1)").options().deal, 9);
}

#[test]
fn a_cycle_of_bases_is_spelt_out() {
    let error = load(&[("a", r#"(base: "b")"#), ("b", r#"(base: "c")"#), ("c", r#"(base: "b")"#)]).unwrap_err();
    assert!(error.to_string().starts_with("c.ron:1:8: the bases form a cycle: b → c → b;"), "{error}");
}

#[test]
fn a_fault_in_a_base_is_shown_there_with_the_file_that_needs_it() {
    let report = load(&[("a", r#"(base: "b")"#), ("b", "(tries: 0)")]).unwrap_err().report();
    assert!(report.contains("--> b.ron:1:9") && report.ends_with("note: a.ron is based on this file"), "{report}");
}

#[test]
fn a_misspelt_base_gets_the_nearest_neighbour() {
    let error = load(&[("a", r#"(base: "grandmas")"#), ("grandma", "()")]).unwrap_err();
    assert!(error.to_string().ends_with("did you mean `grandma`?"), "{error}");
}

#[test]
fn bases_are_followed_up_to_the_limit() {
    let chain = |bases: usize| {
        let heirs = (0..bases).map(|index| (index, format!("(base: \"{}\")", index + 1)));
        load(&heirs.chain([(bases, "(tries: 7)".into())]).collect::<Vec<_>>())
    };
    assert_eq!(chain(RuleFile::MAX_BASES).unwrap().options().tries, 7);
    assert!(chain(RuleFile::MAX_BASES + 1).unwrap_err().to_string().contains("at most 16 bases"));
}

#[test]
fn comments_commas_and_line_breaks_change_nothing() {
    let plain =
        r#"(about: "a b", globes: [T8], jumps: [(T1, T2)], cards: {"x": (copies: 12, effect: Bomb(reach: 1))})"#;
    let padded = "\u{feff}#![enable(implicit_some)] // top\r\n( /* a */ about /* b */ : \"a\r\n   b\" , // c\r\n\
        globes: [ /* d */ T8 // e\n , ], jumps: [(T1 /* f */, T2,),],\n\
        cards: { /* g */ \"x\" /* h */ : (copies: 12 // i\n, effect: Bomb /* j */ (reach: 1,) // k\n,),},) // end";
    assert_eq!(parse(padded), parse(plain));
}

#[test]
fn a_card_comes_from_a_file_beside_with_its_copies_and_no_author_comes_from_a_base() {
    let rules = load(&[
        ("a", r#"(base: "b", cards: {"zap": (from: "c", name: "Ours")})"#),
        ("b", r#"(base: "extreme", author: "Us", mod_version: "2")"#),
        ("c", r#"(deal: 0, cards: {"zap": (copies: 5, name: "Theirs", steps: [ThrowAgain])})"#),
    ])
    .unwrap();
    let zap = rules.rules().card("zap").unwrap();
    assert_eq!((zap.copies, zap.name.as_deref(), zap.steps().len()), (5, Some("Ours"), 1));
    assert_eq!([&rules.rules().author, &rules.rules().mod_version], [""; 2]);
}

#[test]
fn files_that_take_cards_in_a_circle_or_branch_without_end_are_refused() {
    let taking = |from: &str| format!(r#"(base: "extreme", cards: {{"bomb": (from: "{from}")}})"#);
    let error = load(&[("a", taking("b")), ("b", taking("a"))]).unwrap_err().to_string();
    assert!(error.contains("cycle: a → b → a"), "{error}");

    let both_ways = |nth: usize| format!(r#"(base: "{0}", cards: {{"bomb": (from: "{0}")}})"#, nth + 1);
    let mut files: Vec<_> = (0..12).map(|nth| (nth.to_string(), both_ways(nth))).collect();
    files.push(("12".into(), r#"(base: "extreme")"#.into()));
    let error = load(&files).unwrap_err().to_string();
    assert!(error.contains("at most 64 times"), "{error}");
}
