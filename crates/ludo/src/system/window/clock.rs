//! The time of each frame. Bevy would take it from when the last frame was drawn, which after a rest is long ago.
//!
//! Here the real clock always shows the present, and a rest is part of no frame's `delta`. So the game's clock, which
//! adds up the deltas, goes on from where it stood.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};

use super::rest::Idleness;

/// How long the first frame after a rest counts as.
const USUAL_FRAME: Duration = Duration::from_millis(16);

pub fn plugin(app: &mut App) {
    app.add_systems(First, Instant::now.pipe(set).before(TimeSystems));
}

fn set(
    In(now): In<Instant>,
    rest: Res<Idleness>,
    mut real: ResMut<Time<Real>>,
    mut strategy: ResMut<TimeUpdateStrategy>,
) {
    if let Some(step) = std::env::var("LUDO_STEP").ok().and_then(|step| step.parse().ok()) {
        *strategy = TimeUpdateStrategy::ManualDuration(Duration::from_millis(step));
        return;
    }
    if rest.is_resting
        && let Some(last) = real.last_update()
    {
        real.update_with_instant(last + now.duration_since(last).saturating_sub(USUAL_FRAME));
    }
    *strategy = TimeUpdateStrategy::ManualInstant(now);
}

#[cfg(test)]
mod tests {
    use bevy::time::{TimePlugin, create_time_channels};

    use super::*;

    #[test]
    fn a_rest_shows_on_the_real_clock_at_once_and_never_on_the_games() {
        let mut app = App::new();
        let (renderer, receiver) = create_time_channels();
        let start = Instant::now();
        app.add_plugins(TimePlugin).insert_resource(receiver).init_resource::<Idleness>();
        let mut drawn_at = start;
        let mut frame = |millis, follows_rest| {
            let now = start + Duration::from_millis(millis);
            renderer.0.send(std::mem::replace(&mut drawn_at, now)).unwrap();
            app.world_mut().resource_mut::<Idleness>().is_resting = follows_rest;
            app.world_mut().run_system_cached_with(set, now).unwrap();
            app.update();
            let real = app.world().resource::<Time<Real>>();
            let game = app.world().resource::<Time<Virtual>>();
            [real.elapsed(), real.delta(), game.elapsed()].map(|time| time.as_millis())
        };
        frame(0, false);
        assert_eq!(frame(40, false), [40, 40, 40]);
        assert_eq!(frame(5040, true), [5040, 16, 56]);
        assert_eq!(frame(5080, false), [5080, 40, 96]);
        assert_eq!(frame(5085, true), [5085, 5, 101]);
    }
}
