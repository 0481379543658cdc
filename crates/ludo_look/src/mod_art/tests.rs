use glam::UVec2;
use image::{ImageEncoder, RgbImage, codecs::jpeg::JpegEncoder};
use ludo_ai::Creature;
use ludo_rules::{Colour, Effect, Face, RuleSet};

use super::*;
use crate::{Language, Words, palette::Color32};

fn svg(body: &str) -> Result<Image, RuleError> {
    Image::read(
        "x.svg",
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>\n{body}</svg>").as_bytes(),
        8,
    )
}

fn pixel(image: &Image, x: usize, y: usize) -> [u8; 4] {
    image.pixels(UVec2::splat(8)).rgba.as_chunks().0[y * 8 + x]
}

#[test]
fn a_picture_keeps_its_proportions_and_survives_being_a_png() {
    let image = svg("<rect width='4' height='2' fill='#f0f' style='filter:none'/>").unwrap();
    assert_eq!([pixel(&image, 4, 0), pixel(&image, 4, 4)], [[0; 4], [255, 0, 255, 255]]);
    assert_eq!(Image::read("x.png", &image.png(8), 8), Ok(image.clone()));
    assert_eq!(pixel(&image.painted(Color32::from_rgb(10, 20, 30)), 4, 4), [10, 20, 30, 255]);
}

#[test]
fn an_svg_that_links_runs_or_multiplies_is_refused_with_its_place() {
    let deep = "<g>".repeat(20) + &"</g>".repeat(20);
    let bodies = [
        "<image href='picture.png'/>",
        "<script>alert(1)</script>",
        "<use href='#a'/>",
        "<filter/>",
        "<g id='a'/><use href='#a'/>",
        "<use href='other.svg#a'/><rect id='a'/>",
        "<style>* * * a{fill:red}</style>",
        "<style>.a{filter:blur(99px)}</style><rect class='a'/>",
        "<clipPath><rect clip-path='url(#b)'/></clipPath>",
        "<style>.a{mask:url(#b)}</style><rect id='a' class='b a'/><clipPath><use href='#a'/></clipPath>",
        "<clipPath clipPathUnits='objectBoundingBox'/>",
        "<mask/>",
        "<text>Hi</text>",
        "<image xmlns='' href='picture.svg'/>",
        "<x:style xmlns:x='x'>a a{fill:red}</x:style>",
        "<rect width='4' height='2' style='/**/filter:blur(99px)'/>",
        "<path d='M0 0H4' style='fill:red; filter: blur(99px)'/>",
        &deep,
    ];
    for body in bodies {
        assert!(svg(body).unwrap_err().to_string().starts_with("x.svg:2:"), "{body}");
    }
    assert!(svg(&"<g>".repeat(3990)).is_err() && svg(&"<g/>".repeat(2001)).is_err());
    assert!(Image::read("x.svg", b"<!DOCTYPE svg [<!ENTITY a 'b'>]><svg/>", 8).is_err());
}

#[test]
fn what_drawing_programs_export_is_drawn() {
    let left_half = "<rect id='half' width='2' height='2' fill='#fff'/>";
    let bodies = [
        "<style type='text/css'><![CDATA[.st0,.st1{fill:#f00;}]]></style><rect class='st1' width='2' height='2'/>".into(),
        format!("<g clip-path='url(#c)'><path d='M0 0H4V2H0z' fill='red'/></g><defs><clipPath id='c'>{left_half}</clipPath></defs>"),
        format!("<defs>{left_half}</defs><clipPath id='c'><use xmlns:xlink='http://www.w3.org/1999/xlink' xlink:href='#half'/></clipPath><path d='M0 0H4V2H0z' style='fill:red;clip-path:url(#c)'/>"),
        format!("<mask id='m' maskUnits='userSpaceOnUse' x='0' y='0' width='4' height='2'>{left_half}</mask><path mask='url(#m)' d='M0 0H4V2H0z' fill='red'/>"),
        "<switch><foreignObject requiredExtensions='x'/><path d='M0 1H4' stroke='red' stroke-width='2' stroke-dasharray='2'/></switch>".into(),
    ];
    for body in bodies {
        let image = svg(&body).unwrap();
        assert_eq!([pixel(&image, 1, 4), pixel(&image, 6, 4)], [[255, 0, 0, 255], [0; 4]], "{body}");
    }
}

#[test]
fn a_phones_photo_stands_upright_and_is_shared_small_without_its_place() {
    // It was taken on its side, so its left is its top.
    let taken = RgbImage::from_fn(4032, 3024, |x, _| if x < 2016 { [255, 0, 0].into() } else { [0, 0, 255].into() });
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    let turned_right = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    encoder.set_exif_metadata([&turned_right[..], b"59.91 N"].concat()).unwrap();
    taken.write_with_encoder(encoder).unwrap();
    let tells_place = |file: &[u8]| file.array_windows().any(|bytes| bytes == b"59.91 N");

    let shared = for_sharing("x.jpg", file.clone()).unwrap();
    assert!(tells_place(&file) && !tells_place(&shared));
    assert_eq!(Photo::open("x.jpg", &shared).unwrap().unwrap().pixels(), 768 * 1024);
    assert_eq!(for_sharing("x.jpg", shared.clone()).unwrap(), shared, "passing it on loses nothing");
    for file in [file, shared] {
        let image = Image::read("x.jpg", &file, 8).unwrap();
        assert!(pixel(&image, 4, 1)[0] > 240 && pixel(&image, 4, 6)[2] > 240 && pixel(&image, 0, 4)[3] == 0);
    }
}

#[test]
fn a_small_png_is_shared_without_notes_that_follow_its_pixels() {
    let mut file = Vec::new();
    RgbImage::new(2, 2).write_with_encoder(image::codecs::png::PngEncoder::new(&mut file)).unwrap();
    // A part of 11 bytes, with its checksum, goes before the 12 that end the file.
    let note = [&b"\0\0\0\x0btEXtGPS\x0059.91 N"[..], &0xec21b1f8_u32.to_be_bytes()].concat();
    file.splice(file.len() - 12..file.len() - 12, note);
    assert!(!for_sharing("x.png", file).unwrap().array_windows().any(|bytes| bytes == b"59.91 N"));
}

#[test]
fn an_svg_that_would_be_slow_to_draw_is_refused_however_it_says_so() {
    let bodies = [
        "<path d='M0 0H4' stroke='red' xmlns:x='x' x:stroke-dasharray='none' stroke-dasharray='.00001'/>".into(),
        "<style>path{stroke:red;stroke-dasharray:.00001}</style><path d='M0 0H4'/>".into(),
        format!("<path id='a' d='M0 0{}'/>{}", "h0".repeat(50_000), "<use href='#a'/>".repeat(1000)),
        "<rect width='4' height='2'/>".repeat(300),
        "<rect x='-9' y='-9' width='99' height='99' opacity='.5'/>".repeat(3),
        format!("<path d='M0 0{}'/>", "L4 2 0 0".repeat(1000)),
    ];
    for body in bodies {
        assert!(svg(&body).unwrap_err().to_string().contains("too long"), "{body}");
    }
    assert!(svg(&"<circle cx='1' cy='1' r='.1' opacity='.5'/>".repeat(1900)).is_ok());
}

#[test]
fn a_photo_that_is_too_large_or_damaged_is_refused() {
    let mut jpeg = Vec::new();
    RgbImage::new(8, 8).write_with_encoder(JpegEncoder::new(&mut jpeg)).unwrap();
    let size_at = jpeg.array_windows().position(|marker| marker == b"\xff\xc0").unwrap() + 5;
    let huge = [&jpeg[..size_at], &[0x20; 4], &jpeg[size_at + 4..]].concat();
    assert!(Image::read("x.jpg", &huge, 8).unwrap_err().to_string().contains("52 million pixels"));
    for bytes in [&jpeg[..100], &svg("").unwrap().png(8)[..40], b"GIF89a", b""] {
        assert!(Image::read("x.png", bytes, 8).unwrap_err().to_string().starts_with("x.png: "));
    }
}

#[test]
fn a_theme_changes_what_it_names_and_its_faults_have_a_place_and_a_nearest_name() {
    let theme = ThemeFile::parse("x.theme", r##"(base: Light, colours: {"ribbon": "#123"})"##).unwrap();
    let own = Palette::of_file(&theme, false);
    let light = Palette::new(Theme::Light, false);
    assert_eq!(own, Palette { ribbon: Color32::from_rgb(0x11, 0x22, 0x33), ..light });
    for (text, told) in [
        ("(\n  tabel: \"x.svg\")", ["x.theme:2:", "`table`"]),
        ("(base: Lihgt)", ["x.theme:1:", "`Light`"]),
        ("(colours: {\n\"ribon\": \"#fff\"})", ["x.theme:2:1", "`ribbon`"]),
        ("(colours: {\"red\": \"#ø1234\"})", ["x.theme:1:19", "no colour"]),
        ("(piece: \"../x.png\")", ["x.theme:1:10", "no path"]),
    ] {
        let error = ThemeFile::parse("x.theme", text).unwrap_err().to_string();
        assert!(told.iter().all(|part| error.contains(part)), "{error}");
    }
}

#[test]
fn a_guest_gets_the_pictures_and_what_is_missing_has_a_stand_in() {
    let text =
        r#"(base: "mischief", theme: "a.theme", cards: {"swap": (picture: "a.svg"), "nap": (picture: "gone.png")})"#;
    let rules = RuleSet::parse(text).unwrap().rules().clone();
    let read = |name: &str| match name {
        "a.theme" => Ok(br#"(base: Dark, piece: "a.svg")"#.into()),
        "a.svg" => Ok(include_bytes!("../../../../mods/winter/winter-snowman.svg").into()),
        _ => Err(RuleError::missing_file(name, &[])),
    };
    let (mod_art, faults) = ModArt::load(&ArtFiles::of(&rules), &read);
    assert_eq!(faults, [RuleError::missing_file("gone.png", &[])]);
    let packed_art = mod_art.packed_art(9_000);
    assert!(packed_art.address("a.svg").is_some_and(|address| address.len() < 9_100));
    for mod_art in [packed_art.unpack(&rules), mod_art] {
        assert!(matches!(mod_art.card(&rules.card("swap").unwrap()), Picture::Own(_, None)));
        assert_eq!(mod_art.card(&rules.card("nap").unwrap()), Picture::Card("nap"));
        let pawn = Picture::Pawn(Colour::Red, Default::default());
        assert!(matches!(mod_art.picture_for(&pawn), Picture::Own(_, Some(Colour::Red))));
        assert_eq!(mod_art.palette(Theme::Wood, false), Palette::new(Theme::Dark, false));
    }
}

#[test]
fn each_rival_has_a_table_of_its_own_that_reaches_a_guest() {
    let mut seen = Vec::new();
    for &creature in Creature::ALL {
        let palette = Palette::of_rival(creature, false);
        let own = ModArt::of_rival(creature);
        let sent = own.packed_art(200_000).unpack(RuleSet::classic().rules());
        for mod_art in [own, sent] {
            assert_eq!(mod_art.palette(Theme::Wood, false), palette);
            assert!(mod_art.of_theme(|theme| &theme.table).is_some(), "{creature:?}");
        }
        assert!(!seen.contains(&palette), "{creature:?}");
        seen.push(palette);
    }
}

#[test]
fn a_card_that_turns_the_die_shows_its_own_face() {
    for face in &Face::ALL[..5] {
        let card = CardRules::new("six", 1, Effect::Six { face: *face });
        assert!(matches!(Picture::of_card(&card), Picture::Die(shown, _) if shown == *face));
        assert_eq!(Words::new(Language::English).card_name(&card), "Loaded die");
    }
}

#[test]
fn a_mods_words_follow_the_language_and_fall_back_on_its_first() {
    let text = r#"(name: {"nb": "Vår", "tr": "Bizim"}, cards: {"a": (copies: 12, steps: [Swap], name: {"nb": "Bytt", "en": "Trade"})})"#;
    let rules = RuleSet::parse(text).unwrap();
    let rules = RuleSet::parse(&rules.rules().in_full()).unwrap();
    let said = [Language::English, Language::Norwegian, Language::Turkish]
        .map(Words::new)
        .map(|words| [words.title_of(rules.rules()), words.card_name(&rules.rules().cards[0])]);
    assert_eq!(said, [["Vår", "Trade"], ["Vår", "Bytt"], ["Bizim", "Bytt"]]);
}
