//! The board with no window, fed with the cues of real moves.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use ludo_look::art::Mood;
use ludo_rules::{Action, Colour, Event, Game, Place, RuleSet};

use super::{
    motion::{AtRest, Pose},
    particles::Particle,
    trails::Trail,
};
use crate::{
    kit::{
        art::{BoardOnShow, Drawn, Picture},
        layout::{Equipment, Layout, Measure},
        schedule::FrameSet,
        settings::Settings,
        text::CurrentWords,
        theme::CurrentPalette,
        wake::Awake,
    },
    play::{
        input::Selection,
        stage::{Cue, NewBoard},
    },
    table::{coach::Advice, scene},
};

/// Red is about to capture green with a 3.
const CAPTURE: &str = "red yard yard yard T2 / green yard yard yard T5 / turn red";

/// What was seen of the pieces and the camera while something played.
#[derive(Default)]
struct Film {
    greatest_height: f32,
    greatest_lean: f32,
    has_shaken: bool,
    /// Whether a particle was seen before its time.
    has_jumped_the_gun: bool,
    pictures: Vec<Picture>,
}

/// Shows the capture to its end, but not the turn after it.
fn show_capture(reduced_motion: bool) -> (App, Film) {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, scene::plugin, super::plugin)).add_message::<Cue>().add_message::<NewBoard>();
    app.init_resource::<Layout>().init_resource::<Equipment>().init_resource::<BoardOnShow>();
    app.init_resource::<CurrentPalette>()
        .init_resource::<Selection>()
        .init_resource::<Advice>()
        .init_resource::<Awake>();
    app.insert_resource(CurrentWords::for_settings(&default()));
    app.configure_sets(Update, (Measure, FrameSet::Show).chain());
    app.insert_resource(Settings { reduced_motion, ..default() });
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
    let camera = app.world_mut().spawn(Camera::default()).id();

    let rules = Arc::new(RuleSet::classic());
    let mut game = Game::parse(CAPTURE, &rules).unwrap();
    let mut events = Vec::new();
    app.world_mut().write_message(NewBoard { rules: rules.clone(), table: *game.table() });
    app.update();
    for action in ["roll", "die 3", "move T2 T5"] {
        game.apply(&rules, Action::parse(action, &rules).unwrap(), &mut events).unwrap();
    }
    let mut film = Film::default();
    for event in events.into_iter().filter(|event| !matches!(event, Event::TurnBegan { .. })) {
        app.world_mut().write_message(Cue { event, seconds: 0.6, rehearsed: false });
        for _ in 0..40 {
            app.update();
            let world = app.world_mut();
            for pose in world.query::<&Pose>().iter(world) {
                film.greatest_height = film.greatest_height.max(pose.height);
                film.greatest_lean = film.greatest_lean.max(pose.lean.abs());
            }
            film.pictures.extend(world.query::<&Drawn>().iter(world).map(|drawn| drawn.picture.clone()));
            let now = world.resource::<Time<Real>>().elapsed_secs_f64();
            let is_early =
                |(particle, shown): (&Particle, &Visibility)| particle.began > now && shown != Visibility::Hidden;
            film.has_jumped_the_gun |= world.query::<(&Particle, &Visibility)>().iter(world).any(is_early);
            film.has_shaken |= world.get::<Transform>(camera).unwrap().translation != Vec3::ZERO;
        }
    }
    (app, film)
}

fn count<T: Component>(app: &mut App) -> usize {
    app.world_mut().query::<&T>().iter(app.world()).count()
}

#[test]
fn a_captured_piece_flies_home_in_a_panic_and_then_all_is_still() {
    let (mut app, film) = show_capture(false);
    assert!(film.greatest_height > 2.0 && film.has_shaken && !film.has_jumped_the_gun);
    assert!(film.pictures.contains(&Picture::Pawn(Colour::Green, Mood::Panic)));
    assert!(film.pictures.contains(&Picture::Pawn(Colour::Red, Mood::Gloat)));
    assert_eq!(count::<Particle>(&mut app), 0);
    for (AtRest(pawn), pose) in app.world_mut().query::<(&AtRest, &Pose)>().iter(app.world()) {
        assert!(pawn.id.colour == Colour::Red || pawn.piece.place == Place::YARD, "{pawn:?}");
        assert!(pose.at.distance(pawn.foot) + pose.height + pose.lean.abs() + pose.squash.abs() < 0.001, "{pawn:?}");
    }
}

#[test]
fn with_reduced_motion_nothing_leaps_spins_or_shakes() {
    let (_, film) = show_capture(true);
    assert_eq!((film.greatest_height, film.greatest_lean, film.has_shaken), (0.0, 0.0, false));
}

#[test]
fn a_trail_lasts_until_its_players_next_turn() {
    let (mut app, _) = show_capture(false);
    for (colour, is_left) in [(Colour::Green, true), (Colour::Red, false)] {
        app.world_mut().write_message(Cue { event: Event::TurnBegan { colour }, seconds: 0.1, rehearsed: false });
        app.update();
        assert_eq!(count::<Trail>(&mut app) > 0, is_left, "when {colour}'s turn has begun");
    }
}
