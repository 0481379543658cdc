//! With `RUST_LOG=ludo=trace`, logs how long each frame's systems take: ours and Bevy's, but not the drawing.

use std::time::Instant;

use bevy::{log::tracing, prelude::*};

pub fn plugin(app: &mut App) {
    if tracing::enabled!(tracing::Level::TRACE) {
        app.insert_resource(Began(Instant::now())).add_systems(First, start).add_systems(Last, stop);
    }
}

#[derive(Resource)]
struct Began(Instant);

fn start(mut began: ResMut<Began>) {
    began.0 = Instant::now();
}

fn stop(began: Res<Began>) {
    trace!("microseconds in this frame: {}", began.0.elapsed().as_micros());
}
