use ludo_rules::Board;

use super::*;

const WINDOWS: [Vec2; 9] = [
    Vec2::new(240.0, 150.0),
    Vec2::new(600.0, 1000.0),
    SMALLEST_WINDOW,
    Vec2::new(1000.0, 1001.0),
    Vec2::new(1024.0, 768.0),
    Vec2::new(1080.0, 1920.0),
    USUAL_WINDOW,
    Vec2::new(1920.0, 1080.0),
    Vec2::new(3440.0, 1440.0),
];

fn needs(screen: AppState, has_cards: bool, text_factor: f32, is_flat: bool) -> Needs {
    Needs { screen, equipment: Equipment { has_cards, ..default() }, text_factor, is_flat }
}

fn assert_apart(layout: &Layout, parts: &[Rect]) {
    let parts: Vec<_> = parts.iter().map(|part| part.shrink(1.0)).filter(Rect::is_positive).collect();
    for (index, part) in parts.iter().enumerate() {
        assert!(layout.screen.contains_rect(*part), "{part} in {layout:?}");
        assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{part} in {layout:?}");
    }
}

#[test]
fn nothing_at_the_table_overlaps_or_leaves_the_window() {
    for (window, arms) in WINDOWS.into_iter().flat_map(|window| Board::ARMS.map(move |arms| (window, arms))) {
        for (has_cards, text_factor, is_flat) in [(false, 1.0, false), (true, 1.0, true), (true, 2.0, false)] {
            let mut needs = needs(AppState::Table, has_cards, text_factor, is_flat);
            needs.equipment.geometry = Geometry::new(Board::CLASSIC.with_arms(arms));
            let layout = plan::layout(window, 1.5, needs);
            let mut colours = layout.geometry().colours();
            assert!(colours.all(|colour| layout.corners[colour].name.width() > 100.0), "{layout:?}");
            assert!(layout.board.width() > 400.0, "{layout:?}");
            assert!(layout.prompt.width() > 210.0 && layout.prompt.height() > 160.0, "{layout:?}");
            let mut parts = vec![layout.board, layout.hand, layout.piles, layout.prompt, layout.tools, layout.aside];
            parts.extend(layout.corners.0.iter().flat_map(|seat| [seat.portrait, seat.name, seat.cards, seat.die]));
            assert_apart(&layout, &parts);
        }
    }
}

#[test]
fn a_menu_leaves_the_board_in_sight() {
    for window in WINDOWS {
        for (screen, text_factor) in [(AppState::Title, 1.0), (AppState::Editor, 2.0)] {
            let layout = plan::layout(window, 1.0, needs(screen, false, text_factor, false));
            assert!(layout.board.width() > 200.0, "{layout:?}");
            assert_apart(&layout, &[layout.board, layout.left]);
        }
    }
}

#[test]
fn the_board_takes_most_of_a_wide_or_a_tall_window() {
    let table = |window| plan::layout(window, 1.0, needs(AppState::Table, true, 1.0, false));
    let wide = table(USUAL_WINDOW);
    let tall = table(Vec2::new(1080.0, 1920.0));
    assert!(wide.board.area() > wide.screen.area() * 0.5, "{wide:?}");
    assert!(tall.board.width() > tall.screen.width() * 0.95, "{tall:?}");
}
