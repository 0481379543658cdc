//! bevy_egui converts colours to linear light while they are still multiplied by their alpha. That gives
//! every pale shape a dark fringe, and turns a half-clear white to grey. This mends its shader.

use bevy::{prelude::*, shader::Source};
use bevy_egui::render::EGUI_SHADER_HANDLE;

const FAULTY: &str = "linear_from_gamma_rgb(color_gamma.rgb)";
const MENDED: &str =
    "linear_from_gamma_rgb(min(color_gamma.rgb / max(color_gamma.a, 1e-5), vec3(1.0))) * color_gamma.a";

pub fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    match shaders.get_mut_untracked(&EGUI_SHADER_HANDLE).map(|shader| &mut shader.source) {
        Some(Source::Wgsl(source)) if source.contains(FAULTY) => *source = source.replace(FAULTY, MENDED).into(),
        // The window tests fail on any error in the log.
        _ => error!("bevy_egui's shader has changed, so see whether it still needs mending"),
    }
}
