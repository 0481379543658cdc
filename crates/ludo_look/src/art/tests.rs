use std::{collections::HashSet, fs, path::Path};

use glam::{UVec2, Vec2, Vec3};
use ludo_ai::Creature;
use ludo_rules::{Board, Colour, ColourSet, Face, RuleSet};

use super::*;
use crate::{
    geometry::Geometry,
    lens::Lens,
    palette::{Color32, Palette, Theme},
};

const THEMES: [Theme; 3] = [Theme::Dark, Theme::Light, Theme::Wood];

fn drawn(picture: &Picture) -> Vec<u8> {
    picture.pixels(&Palette::default(), UVec2::splat(48)).rgba
}

/// Also fails on a picture that cannot be read, since that one is empty.
fn assert_visible_and_distinct(pictures: impl IntoIterator<Item = Picture>) {
    let mut seen = HashSet::new();
    for picture in pictures {
        let pixels = drawn(&picture);
        assert!(pixels.chunks(4).filter(|pixel| pixel[3] > 0).count() > 100, "{picture:?} is empty");
        assert!(seen.insert(pixels), "{picture:?} looks like another");
    }
}

/// Nobody, and each rival.
fn owners() -> impl Iterator<Item = Option<Creature>> {
    [None].into_iter().chain(Creature::ALL.iter().copied().map(Some))
}

/// The built-in themes and the rivals', each with its name.
fn palettes(colour_blind: bool) -> impl Iterator<Item = (String, Palette)> {
    let built_in = THEMES.map(|theme| (format!("{theme:?}"), Palette::new(theme, colour_blind)));
    let rivals = Creature::ALL.iter().map(move |&rival| (format!("{rival:?}"), Palette::of_rival(rival, colour_blind)));
    built_in.into_iter().chain(rivals)
}

/// WCAG's ratio.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(ecolor::Rgba::from).map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
    a.max(b) / a.min(b)
}

fn with_jumps(jumps: &str) -> BoardLook {
    BoardLook::of(&RuleSet::parse(&format!(r#"(version: 1, name: "x", base: "classic", jumps: [{jumps}])"#)).unwrap())
}

fn tabletop(board: BoardLook, tilt: u8) -> Tabletop {
    let lens = Lens { geometry: board.geometry, tilt };
    let cell = 270.0 / board.geometry.side();
    Tabletop {
        cloth: None,
        print: None,
        size: UVec2::new(400, 320),
        origin: Vec2::new(200.0, 150.0),
        cell,
        lens,
        board,
    }
}

fn colour_at(table: &Tabletop, pixels: &Pixels, point: Vec2) -> [u8; 3] {
    let at = (table.origin + table.lens.project(point) * table.cell).as_uvec2();
    let start = (at.y * table.size.x + at.x) as usize * 4;
    [0, 1, 2].map(|channel| pixels.rgba[start + channel])
}

#[test]
fn every_character_and_piece_shows_every_mood() {
    let characters = Character::PEOPLE.into_iter().chain(Character::CREATURES);
    assert_visible_and_distinct(
        characters.flat_map(|who| Mood::ALL.map(|mood| Picture::Portrait(who.into(), None, mood))),
    );
    for picture in [Picture::Pawn, Picture::Tucked] {
        assert_visible_and_distinct(
            Colour::ALL.into_iter().flat_map(|colour| Mood::ALL.map(|mood| picture(colour, mood))),
        );
    }
}

#[test]
fn every_hat_shows_alone_and_on_every_character() {
    assert_visible_and_distinct(Creature::ALL.iter().copied().map(Picture::Hat));
    for character in Character::PEOPLE.into_iter().chain(Character::CREATURES) {
        assert_visible_and_distinct(owners().map(|hat| Picture::Portrait(Avatar { character, hat }, None, Mood::Calm)));
    }
}

#[test]
fn every_die_shows_every_face() {
    let faces = |owner| {
        let at_rest = Face::ALL.map(|face| Picture::die(owner, face, DiePose::AT_REST));
        at_rest.into_iter().chain([Picture::die(owner, Face::SIX, DiePose::Ready)])
    };
    assert_visible_and_distinct(owners().flat_map(faces));
}

#[test]
fn every_rule_has_a_figure_of_its_own_that_is_small_enough_to_send() {
    // Some verbs share a picture.
    let (squares, others): (Vec<_>, Vec<_>) =
        RuleFigure::ALL.iter().copied().partition(|figure| matches!(figure, RuleFigure::Square(_)));
    assert_visible_and_distinct(others.into_iter().map(Picture::Rule));
    squares.into_iter().for_each(|figure| assert_visible_and_distinct([Picture::Rule(figure)]));
    for &figure in RuleFigure::ALL {
        assert!(Picture::Rule(figure).svg(&Palette::default()).len() < 20_000, "{figure:?}");
    }
}

#[test]
fn pieces_differ_in_outline_alone() {
    assert_visible_and_distinct(Colour::ALL.map(Picture::Outline));
}

#[test]
fn every_sign_and_die_can_be_seen() {
    use Picture::*;
    let area = Area(Lens::default(), Colour::Red, ludo_rules::Board::CLASSIC.start(Colour::Red).into(), 2);
    let signs = [PrisonBars, Shadow, Glow, Dot, Ripple, Ring, FocusRing, DangerRing, Pointer, Wall(0), HintPin, area];
    let signs = signs.into_iter().chain([0, 30, 90].map(Barrier));
    let dice = Face::ALL.into_iter().flat_map(|face| [DieFace(face), Die(face, DiePose::AT_REST)]);
    let tumble = (1..=DIE_FRAMES).map(DiePose::Tumbling).chain([DiePose::Ready]).map(|pose| Die(Face::SIX, pose));
    assert_visible_and_distinct(signs.chain(Colour::ALL.map(Piece)).chain(dice).chain(tumble));
}

#[test]
fn every_file_can_be_seen() {
    let art = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/art");
    for folder in ["board", "cards", "effects", "marks", "menus"] {
        let names = fs::read_dir(art.join(folder)).unwrap().map(|file| file.unwrap().path());
        let name = |path: std::path::PathBuf| format!("{folder}/{}", path.file_stem().unwrap().display());
        assert_visible_and_distinct(names.map(|path| Picture::File(name(path).leak())));
    }
}

#[test]
fn a_jump_changes_the_square_that_it_leads_to() {
    let plain = tabletop(with_jumps(""), Lens::FULL_TILT);
    let plain_pixels = plain.pixels(&Palette::default());
    for (jump, end) in [("(T2, T9)", 9), ("(T2, T17)", 17), ("(T20, T14)", 14), ("(T5, T18), (T18, T30)", 30)] {
        let pixels = tabletop(with_jumps(jump), Lens::FULL_TILT).pixels(&Palette::default());
        let middle = plain.lens.geometry.square(Board::CLASSIC.square(end).unwrap());
        let mut points = (0..81).map(|nth| middle + Vec2::new((nth % 9 - 4) as f32, (nth / 9 - 4) as f32) * 0.1);
        assert!(points.any(|at| colour_at(&plain, &pixels, at) != colour_at(&plain, &plain_pixels, at)), "{jump}");
    }
}

#[test]
fn the_tabletop_is_opaque_and_each_lane_is_where_the_lens_says() {
    let views = palettes(true).map(|theme| (theme, 0)).chain(palettes(false).map(|theme| (theme, 100)));
    let boards = views.flat_map(|view| Board::SHIPPED.iter().map(move |&(_, board)| (board, view.clone())));
    for ((board, ((theme, palette), tilt)), arms) in boards.zip([4, 5, 6, 6].into_iter().cycle()) {
        let board = board.with_arms(arms);
        let table = tabletop(BoardLook::plain(board), tilt);
        let pixels = table.pixels(&palette);
        assert!(pixels.rgba.chunks(4).all(|pixel| pixel[3] == u8::MAX));
        for colour in board.colours().iter() {
            let last = table.lens.geometry.centre(colour, board.lane().last().unwrap());
            let seen = colour_at(&table, &pixels, last + Vec2::new(0.22, 0.1));
            let distance = |other: &Colour| -> u32 {
                seen.iter().zip(palette.of(*other).to_array()).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            assert_eq!(board.colours().iter().min_by_key(distance), Some(colour), "{board} in {theme} at {tilt}");
        }
    }
}

#[test]
fn text_marks_and_lines_stand_out_in_every_theme() {
    for (theme, palette) in palettes(false) {
        let Palette { panel, sunken, text, muted, accent, warning, backdrop, .. } = palette;
        let [[.., square, print, line], [.., round_ground, round_square, round_print, round_line]] = palette.boards;
        let writing =
            [text, muted, accent, warning].into_iter().flat_map(|ink| [(ink, panel, 4.5), (ink, sunken, 4.5)]);
        let table = backdrop.map(|ground| (text, ground, 4.5));
        let board = [
            (line, square, 4.5),
            (print, square, 3.0),
            (round_print, round_square, 3.0),
            (round_line, round_ground, 4.5),
        ];
        for (ink, ground, least) in writing.chain(table).chain(board) {
            assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?} in {theme}");
        }
    }
}

/// Where `colour` lies in OKLab for an eye that mixes red, green and blue by `eye`.
fn as_seen(colour: Color32, eye: [[f32; 3]; 3]) -> Vec3 {
    let mix = |rows: [[f32; 3]; 3], light: Vec3| Vec3::from(rows.map(|row| Vec3::from(row).dot(light)));
    let light = mix(eye, Vec3::from_slice(&ecolor::Rgba::from(colour).to_array())).clamp(Vec3::ZERO, Vec3::ONE);
    let cones = mix([[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]], light);
    mix([[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]], cones.map(f32::cbrt))
}

#[test]
fn all_six_colours_of_the_colour_blind_palette_can_be_told_apart() {
    // Protanopia and deuteranopia, as Machado, Oliveira and Fernandes (2009) model them.
    let eyes = [
        [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
        [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    ];
    let least_distance = |is_colour_blind, eye| {
        let seen = Colour::ALL.map(|colour| as_seen(Palette::new(Theme::Wood, is_colour_blind).of(colour), eye));
        let pairs = (0..seen.len()).flat_map(|one| (0..one).map(move |other| seen[one].distance(seen[other])));
        pairs.fold(f32::MAX, f32::min)
    };
    for eye in eyes {
        assert!(least_distance(true, eye) > 0.12, "{}", least_distance(true, eye));
        assert!(least_distance(false, eye) < 0.12, "the usual palette would do");
    }
}

#[test]
fn pips_stand_out_on_every_die() {
    for &creature in Creature::ALL {
        let finish = die_finish::DieFinish::of(creature);
        assert!(contrast(finish.pip, finish.faces[0]) >= 6.0, "{creature:?}");
    }
}

#[test]
fn every_possible_board_can_be_drawn_and_sent() {
    for (board, theme) in Geometry::all().map(Geometry::board).zip(THEMES.into_iter().cycle()) {
        let picture = Picture::Board(BoardLook::plain(board));
        let svg = picture.svg(&Palette::new(theme, false));
        assert!(
            svg.len() / usize::from(board.arms()) < 20_000 && !svg.contains("NaN") && !svg.contains("inf"),
            "{picture:?}"
        );
        assert!(resvg::usvg::roxmltree::Document::parse(&svg).is_ok(), "{picture:?}");
    }
    assert_visible_and_distinct(Geometry::all_shapes().map(|shape| Picture::Board(BoardLook::plain(shape.board()))));
}

#[test]
fn safe_squares_globes_and_jumps_show_in_every_style() {
    for board in ["Classic", "German", "Spanish"] {
        let extras = [
            "",
            "safe_squares: [T3]",
            "globes: [T3]",
            "safe_squares: [T0]",
            "jumps: [(T3, T14)]",
            "jumps: [(T14, T3)]",
        ];
        assert_visible_and_distinct(extras.map(|extra| {
            let file = format!(r#"(version: 1, name: "x", base: "classic", board: {board}, {extra})"#);
            Picture::Board(BoardLook::of(&RuleSet::parse(&file).unwrap()))
        }));
    }
}

#[test]
fn every_shipped_board_is_small_enough_to_send() {
    let shipped = RuleSet::shipped_names().filter_map(RuleSet::shipped);
    for rules in shipped.flat_map(|rules| [4, 6].map(|seats| rules.for_seats(ColourSet::first(seats)).unwrap())) {
        let board = Picture::Board(BoardLook::of(&rules));
        let bytes = board.svg(&Palette::default()).len();
        assert!(bytes / usize::from(rules.board().arms()) < 16_000, "{} has {bytes}", rules.rules().name);
        assert_visible_and_distinct([board]);
    }
}
