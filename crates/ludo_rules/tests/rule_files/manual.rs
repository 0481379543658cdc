//! `docs/modding.md` says what the code does. The tests of `ludo-cli` run its examples.

use ludo_rules::{Card, CardRules, OptionKind, Options, RuleFile, RuleOption, RuleSet, Rules, Step, Verb};

const MANUAL: &str = include_str!("../../../../docs/modding.md");

/// The first three cells of each row, in the table whose first column has this heading.
fn table(heading: &str) -> Vec<Vec<String>> {
    let rows = MANUAL.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let cells = |row: &str| row.split('|').skip(1).take(3).map(|cell| cell.trim().replace('`', "")).collect();
    rows.take_while(|row| row.starts_with('|')).map(cells).collect()
}

#[test]
fn it_has_every_option_with_its_default_and_range() {
    let row = |&spec: &RuleOption| {
        let range = match &spec.kind() {
            OptionKind::Switch => "true, false".into(),
            OptionKind::Number(range) => format!("{} to {}", range.start(), range.end()),
            OptionKind::Choice(choices) => choices.iter().map(|choice| choice.word()).collect::<Vec<_>>().join(", "),
            OptionKind::Board => "Classic, German, Spanish, or measures".into(),
            list => format!("{list:?}").to_lowercase(),
        };
        vec![spec.key().into(), spec.get(&Options::default()).to_string(), range]
    };
    assert_eq!(table("option"), RuleOption::ALL.iter().map(row).collect::<Vec<_>>());
}

#[test]
fn it_has_every_effect_with_its_range() {
    let row = |card: CardRules| {
        let range = card.effect.parameter().map(|it| format!("{} to {}", it.range.start(), it.range.end()));
        vec![card.id, card.effect.to_string(), range.unwrap_or_default()]
    };
    assert_eq!(table("card"), CardRules::standard().map(row).collect::<Vec<_>>());
}

#[test]
fn it_names_the_limits_and_the_shipped_sets() {
    let limits = [
        format!("up to {} letters", Rules::MAX_NAME),
        format!("up to {} letters", Rules::MAX_TEXT),
        format!("up to {} kinds of card, and 0 to {} copies", Card::MAX_KINDS, CardRules::MAX_COPIES),
        format!("more than {} bases", RuleFile::MAX_BASES),
    ];
    for words in limits.into_iter().chain(RuleSet::shipped_names().map(|name| format!("`{name}`"))) {
        assert!(MANUAL.contains(&words), "{words}");
    }
}

#[test]
fn it_has_every_step_with_its_range() {
    let row = |&verb: &Verb| {
        let range = verb.spec().amounts.map(|range| format!("{} to {}", range.start(), range.end()));
        vec![Step::new(verb).to_string(), range.unwrap_or_default()]
    };
    let told: Vec<_> = table("step").iter().map(|row| row[..2].to_vec()).collect();
    assert_eq!(told, Verb::ALL.iter().map(row).collect::<Vec<_>>());
}
