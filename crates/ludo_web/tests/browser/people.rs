//! Profiles and the campaign.

use rand::{SeedableRng, rngs::StdRng};

use crate::tab::{Tab, text};

#[test]
fn beating_a_rival_wins_its_prizes_and_opens_the_next_under_any_later_name() {
    let random = &mut StdRng::seed_from_u64(1);
    let mut tab = Tab::new(1);
    tab.press("rivals, rabbit, challenge");
    tab.press("Owl, done, speed, speed, leave, people, person-Owl");
    tab.type_name("Ada");
    tab.press("done");
    tab.back();
    tab.press("continue");
    assert_eq!(tab.kit["name"], "Quick Ludo", "the second rival is locked");
    tab.play_to_the_end(random);
    while tab.item("again").is_some() {
        tab.press("again");
        tab.play_to_the_end(random);
    }
    tab.press("wear, home, people, person-Ada");
    tab.type_name("Adah");
    tab.back();
    tab.reload();
    tab.press("rivals");
    assert_eq!(tab.item("rabbit").unwrap()["is_on"], true);
    tab.press("challenge");
    assert_eq!(tab.state["page"]["players"][0]["name"], "Adah");
    assert!(text(&tab.state["page"]["players"][0]["portrait"]).ends_with("-bear.svg"));
}

#[test]
fn nobody_takes_anothers_name_or_two_seats() {
    let mut tab = Tab::new(2);
    tab.press("people, new-person");
    tab.type_name("Ada");
    tab.press("hints, done, new-person");
    tab.type_name(" Ada ");
    tab.press("done");
    assert_eq!(tab.item("name").unwrap()["note"], "Somebody has that name already.");
    tab.back();
    assert_eq!(tab.item("person-Ada").unwrap()["note"], "Help: Hints");
    tab.back();
    tab.press("new, seat-green, person-Ada");
    let names = ["seat-red", "seat-green"].map(|seat| text(&tab.item(seat).unwrap()["name"]));
    assert_eq!(names, ["Bumble", "Ada"]);
}
