use ludo_rules::{CardRules, Recipe, RuleSet};
use ludo_store::{Draft, Drafts, Folder};

use crate::games::home;

/// A draft of each shipped set, with a card that has no steps yet, so that none is fit to play.
fn unfinished_drafts() -> Vec<Draft> {
    let draft = |name| {
        let mut rules = RuleSet::shipped(name).unwrap().rules().clone();
        rules.set_card(CardRules::composed("card_1", 4, false, Recipe::default()));
        assert!(RuleSet::new(rules.clone()).is_err());
        Draft::new(name, rules)
    };
    RuleSet::shipped_names().map(draft).collect()
}

#[test]
fn two_copies_keep_each_others_drafts_whole_until_they_are_thrown_away() {
    let (home, _) = home();
    let folder = Folder::new(home.path());
    let mut copies = [Drafts::default(), Drafts::default()];
    let mut change = |copy: usize, change: &dyn Fn(&mut Drafts)| {
        let before = copies[copy].clone();
        change(&mut copies[copy]);
        copies[copy].store_changes(&before, &folder).unwrap();
    };
    let drafts = unfinished_drafts();
    for (nth, draft) in drafts.iter().enumerate() {
        change(nth % 2, &|copy| copy.put(draft.clone()));
    }
    change(0, &|copy| copy.remove(drafts[0].id));
    let (stored, fault) = Drafts::load(&folder);
    assert_eq!(fault, None);
    assert!(stored.iter().eq(drafts[1..].iter().rev()));
}
