use super::{stands::share, *};

impl Geometry {
    /// Every board that a rule file can describe.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let kinds = [(false, false), (false, true), (true, false), (true, true)];
        let shapes = Measures::ARM_LENGTHS.flat_map(move |arm| kinds.map(|kind| (arm, kind)));
        let boards = shapes.flat_map(|(arm, (corners, goal))| {
            (1..=arm).filter_map(move |start| {
                let mut measures = Measures::default();
                (measures.arm, measures.corners, measures.start, measures.goal) = (arm, corners, start, goal);
                Board::new(measures).ok()
            })
        });
        boards.flat_map(|board| Board::ARMS.map(move |arms| Self::new(board.with_arms(arms))))
    }

    /// One board of each shape, since the start square moves nothing else.
    pub(crate) fn all_shapes() -> impl Iterator<Item = Self> {
        Self::all().filter(|geometry| geometry.board.measures().start == geometry.board.measures().arm)
    }

    /// The whole track, and every lane.
    fn all_squares(self) -> impl Iterator<Item = (Colour, Place)> {
        let lanes = self.colours().flat_map(move |colour| self.lane().map(move |place| (colour, place)));
        self.squares().map(|square| (Colour::Red, square.into())).chain(lanes)
    }
}

fn pairs_of_squares(geometry: Geometry) -> impl Iterator<Item = ((Colour, Place), (Colour, Place))> {
    geometry.all_squares().flat_map(move |one| geometry.all_squares().map(move |other| (one, other)))
}

fn assert_apart(geometry: Geometry, points: &[Vec2], gap: f32) {
    for (index, point) in points.iter().enumerate() {
        assert!(point.min_element() > 0.0 && point.max_element() < geometry.side(), "{point} on {geometry:?}");
        assert!(points[..index].iter().all(|other| other.distance(*point) > gap), "{point} on {geometry:?}");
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
    let board = geometry.board;
    for ((colour, place), (other, there)) in pairs_of_squares(geometry) {
        let apart = (geometry.centre(colour, place) - geometry.centre(other, there)).abs().max_element();
        let distance = board.distance(board.cell(colour, place).unwrap(), board.cell(other, there).unwrap());
        assert_eq!(apart, f32::from(distance));
    }
}

#[test]
fn on_any_number_of_arms_an_area_covers_just_the_squares_that_are_reached() {
    for board in Board::ARMS.map(|arms| Board::CLASSIC.with_arms(arms)) {
        let geometry = Geometry::new(board);
        for (((colour, place), (other, there)), reach) in pairs_of_squares(geometry).zip((1..=5).cycle()) {
            let point = geometry.centre(other, there);
            let covers =
                |quad: &[Vec2; 4]| (0..4).all(|at| (quad[(at + 1) % 4] - quad[at]).perp_dot(point - quad[at]) > 0.0);
            let distance = board.distance(board.cell(colour, place).unwrap(), board.cell(other, there).unwrap());
            let is_covered = geometry.area(colour, place, reach).iter().any(covers);
            assert_eq!(is_covered, distance <= reach, "{there} from {place} on {} arms", board.arms());
        }
    }
}

#[test]
fn a_piece_keeps_its_slot_in_the_yard_however_many_are_there() {
    let stand = |count| Geometry::default().stand(Colour::Red, Place::YARD, 3, count);
    assert_eq!([1, 2, 3].map(stand), [stand(4); 3]);
}

#[test]
fn every_place_of_a_house_lies_apart_from_the_others() {
    for geometry in Board::ARMS.map(|arms| Geometry::new(Board::CLASSIC.with_arms(arms))) {
        for colour in geometry.colours() {
            let places = geometry.board.places().filter(|&place| place != Place::YARD);
            assert_apart(geometry, &places.map(|place| geometry.centre(colour, place)).collect::<Vec<_>>(), 0.9);
        }
    }
}

#[test]
fn on_every_board_each_place_has_its_own_spot() {
    for geometry in Geometry::all() {
        let mut points: Vec<_> = geometry.all_squares().map(|(colour, place)| geometry.centre(colour, place)).collect();
        for colour in geometry.colours() {
            points.extend((0..4).map(|number| geometry.yard_slot(colour, number)));
            points.extend(geometry.board.has_goal().then(|| geometry.centre(colour, Place::GOAL)));
        }
        assert_apart(geometry, &points, 0.85);
    }
}

#[test]
fn on_every_board_each_step_leads_to_a_neighbour() {
    for (geometry, colour) in
        Geometry::all().flat_map(|geometry| geometry.colours().map(move |colour| (geometry, colour)))
    {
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
        for colour in geometry.colours().filter(|_| geometry.board.has_goal()) {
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
