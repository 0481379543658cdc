use super::{stands::share, *};

impl Geometry {
    /// Every board that a rule file can describe.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let kinds = [(false, false), (false, true), (true, false), (true, true)];
        let shapes = Measures::ARMS.flat_map(move |arm| kinds.map(|kind| (arm, kind)));
        let boards = shapes.flat_map(|(arm, (corners, goal))| {
            (1..=arm).filter_map(move |start| {
                let mut measures = Measures::default();
                (measures.arm, measures.corners, measures.start, measures.goal) = (arm, corners, start, goal);
                Board::new(measures).ok()
            })
        });
        boards.map(Self::new)
    }

    /// One board of each shape, since the start square moves nothing else.
    pub(crate) fn all_shapes() -> impl Iterator<Item = Self> {
        Self::all().filter(|geometry| geometry.board.measures().start == geometry.board.measures().arm)
    }

    /// The whole track, and every lane.
    fn all_squares(self) -> impl Iterator<Item = (Colour, Place)> {
        let lanes = Colour::ALL.into_iter().flat_map(move |colour| self.lane().map(move |place| (colour, place)));
        self.squares().map(|square| (Colour::Red, square.into())).chain(lanes)
    }
}

fn assert_apart(geometry: Geometry, points: &[Vec2], gap: f32) {
    for (index, point) in points.iter().enumerate() {
        assert!(point.min_element() > 0.0 && point.max_element() < geometry.side(), "{point} on {}", geometry.board);
        assert!(points[..index].iter().all(|other| other.distance(*point) > gap), "{point} on {}", geometry.board);
    }
}

#[test]
fn each_shipped_board_has_its_own_style() {
    let styles = [Board::CLASSIC, Board::GERMAN, Board::SPANISH].map(|board| Geometry::new(board).style());
    assert_eq!(styles, [Style::Tiles, Style::Spots, Style::Oblongs]);
}

#[test]
fn the_classic_board_is_the_engines_grid_on_which_bombs_reach() {
    let geometry = Geometry::default();
    for (colour, place) in geometry.all_squares() {
        let Cell { column, row } = geometry.board.cell(colour, place).unwrap();
        assert_eq!(geometry.centre(colour, place), Vec2::new(column.into(), row.into()) + 0.5);
    }
}

#[test]
fn a_piece_keeps_its_slot_in_the_yard_however_many_are_there() {
    let stand = |count| Geometry::default().stand(Colour::Red, Place::YARD, 3, count);
    assert_eq!([1, 2, 3].map(stand), [stand(4); 3]);
}

#[test]
fn every_place_of_a_house_lies_apart_from_the_others() {
    let geometry = Geometry::default();
    for colour in Colour::ALL {
        let places = geometry.board.places().filter(|&place| place != Place::YARD);
        assert_apart(geometry, &places.map(|place| geometry.centre(colour, place)).collect::<Vec<_>>(), 0.9);
    }
}

#[test]
fn on_every_board_each_place_has_its_own_spot() {
    for geometry in Geometry::all() {
        let mut points: Vec<_> = geometry.all_squares().map(|(colour, place)| geometry.centre(colour, place)).collect();
        for colour in Colour::ALL {
            points.extend((0..4).map(|number| geometry.yard_slot(colour, number)));
            points.extend(geometry.board.has_goal().then(|| geometry.centre(colour, Place::GOAL)));
        }
        assert_apart(geometry, &points, 0.85);
    }
}

#[test]
fn on_every_board_each_step_leads_to_a_neighbour() {
    for (geometry, colour) in Geometry::all().flat_map(|geometry| Colour::ALL.map(|colour| (geometry, colour))) {
        let board = geometry.board;
        let at = |progress| geometry.centre(colour, board.at_progress(colour, progress));
        assert!((0..board.end_progress()).all(|step| at(step).distance(at(step + 1)) < 2.01), "{board}");
    }
}

#[test]
fn on_every_board_pairs_on_all_squares_and_a_full_goal_stand_apart() {
    for geometry in Geometry::all_shapes() {
        let pair = |(colour, place)| [0, 1].map(|nth| geometry.stand(colour, place, nth, 2).0);
        let mut feet: Vec<_> = geometry.all_squares().flat_map(pair).collect();
        for colour in Colour::ALL.into_iter().filter(|_| geometry.board.has_goal()) {
            feet.extend((0..4).map(|nth| geometry.stand(colour, Place::GOAL, nth, 4).0));
        }
        assert_apart(geometry, &feet, 0.33);
    }
}

#[test]
fn in_any_crowd_heads_are_a_heads_width_apart_and_feet_on_the_square() {
    let spanish = Geometry::new(Board::SPANISH);
    for count in 1..=16 {
        let mut crowds = vec![(Vec2::ONE, (0..count).map(|nth| share(nth, count)).collect::<Vec<_>>())];
        for (colour, place) in spanish.all_squares() {
            let stands = (0..count).map(|nth| spanish.stand(colour, place, nth, count));
            let offsets = stands.map(|(foot, size)| (foot - FOOTHOLD - spanish.centre(colour, place), size));
            crowds.push((spanish.extent(colour, place), offsets.collect()));
        }
        for (extent, crowd) in crowds {
            for (nth, &(offset, size)) in crowd.iter().enumerate() {
                assert!(offset.abs().cmplt(extent / 2.0).all(), "{nth} of {count} on {extent}");
                let is_clear = |other: &(Vec2, f32)| other.0.distance(offset) > 0.65 * size.min(other.1);
                assert!(crowd[..nth].iter().all(is_clear), "{nth} of {count} on {extent}");
            }
        }
    }
}
