//! Finding the file that a name means, and reading it as people save it.

use ludo_rules::RuleSet;
use ludo_store::load_rules;

use crate::Home;

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_rules() {
    let text = "// Vår\n(\n    name: \"Blåbær ğş 🎲\",\n    about: \"Two\n lines\", // why\n    tries: 3,\n)\n";
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let home = Home::with(&[]);
    for bytes in [
        crlf.clone().into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("    ", "\u{a0}\u{a0}").into_bytes(),
        format!("{marked}\u{1a}").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        home.write("ours.ron", &bytes);
        assert_eq!(home.load("ours"), RuleSet::parse(text), "{bytes:?}");
    }
    assert_eq!(home.load("ours").unwrap().rules().name, "Blåbær ğş 🎲");
}

#[test]
fn what_is_not_unicode_is_refused_with_its_line_and_the_cure() {
    let home = Home::with(&[]);
    let files: [(&str, &[u8], usize); 7] = [
        ("Western", b"(\nname: \"\xabBL\xc5\xbb\")", 2),
        ("Polish", b"(\nname: \"Chi\xf1czyk\")", 2),
        ("Cyrillic", b"(\n\nname: \"\xcb\xf3\xe4\xee\")", 3),
        ("Turkish", b"(\nname: \"Da\xf0\")", 2),
        ("damaged", b"(\nname: \"\xc3\xa5\xe5\")", 2),
        ("binary", b"PK\x03\n\0\0", 2),
        ("UTF-16 with no byte order mark", &utf16("(\ntries: 3)", u16::to_le_bytes), 1),
    ];
    for (kind, bytes, line) in files {
        home.write("ours.ron", bytes);
        let error = home.load("ours").unwrap_err().to_string();
        assert!(error.contains(&format!("ours.ron: line {line} is not plain text")), "{kind}: {error}");
        assert!(error.contains("save it as plain text, with the encoding UTF-8"), "{kind}: {error}");
    }
}

#[test]
fn a_file_may_have_a_megabyte_and_no_more() {
    let padded = |bytes: usize| format!("(tries: 2){}", " ".repeat(bytes - 10));
    let home = Home::with(&[("full.ron", &padded(1 << 20)), ("over.ron", &padded((1 << 20) + 1))]);
    assert_eq!(home.load("full").unwrap().options().tries, 2);
    assert!(home.load("over").unwrap_err().to_string().contains("larger than 1 MB"));
}

#[test]
fn names_and_bases_are_found_in_any_letter_case() {
    let home = Home::with(&[
        ("Bla\u{30a}bær Ludo.RON", "(tries: 2)"),
        ("IŞIK.ron.txt", r#"(base: "BLÅBÆR ludo", bounce: true)"#),
    ]);
    for name in ["ışık", "IŞIK.ron.txt", home.path("IŞIK.ron.txt").to_str().unwrap()] {
        let rules = home.load(name).unwrap();
        assert_eq!((rules.options().tries, rules.options().bounce, rules.rules().name.as_str()), (2, true, "IŞIK"));
    }
}

#[test]
fn a_shipped_name_wins_and_the_file_goes_by_its_whole_name() {
    let home =
        Home::with(&[("classic.ron", r#"(base: "classic", tries: 2)"#), ("heir.ron", r#"(base: "classic.ron")"#)]);
    let tries = |name| home.load(name).unwrap().options().tries;
    assert_eq!([tries("classic"), tries("classic.ron"), tries("heir")], [1, 2, 2]);
}

#[test]
fn a_base_is_sought_beside_the_file_and_nowhere_else() {
    let home = Home::with(&[("base.ron", "()")]);
    let elsewhere = Home::with(&[("heir.ron", r#"(base: "base")"#)]);
    let load = || load_rules(elsewhere.path("heir.ron"), &home.folder());
    assert!(load().unwrap_err().to_string().contains("there is no rule set `base`"));
    elsewhere.write("base.ron", "(tries: 4)");
    assert_eq!(load().unwrap().options().tries, 4);
}

#[test]
fn a_name_that_fits_two_files_is_not_guessed() {
    let home = Home::with(&[("ours.ron", "(tries: 2)"), ("ours.ron.txt", "(tries: 3)")]);
    assert!(home.load("ours").unwrap_err().to_string().contains("`ours` could be"));
    assert_eq!(home.load("ours.ron").unwrap().options().tries, 2);
}

#[test]
fn what_is_not_there_is_named_on_one_line() {
    let home = Home::with(&[("grandma.ron", "()")]);
    let error = |name| home.load(name).unwrap_err().to_string();
    assert_eq!(error("granma"), "there is no rule set `granma`; did you mean `grandma`?");
    assert!(error("gone.ron").starts_with("gone.ron: "));
    assert!(!error("two\nlines.ron").contains('\n'));
    assert!(error(home.0.path().to_str().unwrap()).contains("not an ordinary file"));
}

#[test]
fn half_a_letter_in_utf_16_is_refused_at_its_line() {
    let home = Home::with(&[]);
    let start = utf16("\u{feff}(\nname: \"", u16::to_le_bytes);
    let end = utf16("\",\n)", u16::to_le_bytes);
    for half in [[0x3c, 0xd8], [0xb2, 0xdf]] {
        home.write("ours.ron", [&start[..], &half, &end].concat());
        let error = home.load("ours").unwrap_err().to_string();
        assert!(error.contains("ours.ron: line 2 is not plain text"), "{error}");
    }
}
