//! A guest's laugh, groan or applause, which pops up over their portrait.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Color32, Id, LayerId, Order, vec2},
};
use ludo_rules::PerColour;
use ludo_table::Reaction;

use crate::{
    kit::{
        art::Picture,
        gui::{Gui, probe},
        schedule::Paint,
        settings::Settings,
    },
    play::{launch::is_at_table, stage::Reacted},
    table::paint,
};

const SECONDS: f32 = 2.4;
const POP_SECONDS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_at_table).in_set(Paint::Notes));
}

/// It lies over menus too, since the result is when people clap.
fn show(
    gui: Gui,
    mut reacted: MessageReader<Reacted>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut shown: Local<PerColour<Option<(Reaction, f64)>>>,
) {
    let now = time.elapsed_secs_f64();
    reacted.read().for_each(|&Reacted(colour, reaction)| shown[colour] = Some((reaction, now)));
    let painter = gui.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("reactions")));
    for (colour, &latest) in shown.iter() {
        let Some((reaction, began)) = latest.filter(|&(_, began)| now - began < SECONDS.into()) else { continue };
        let age = (now - began) as f32;
        let presence = (age.min(SECONDS - age) / POP_SECONDS).min(1.0);
        let risen = if settings.reduced_motion { 1.0 } else { EaseFunction::BackOut.sample_clamped(presence) };
        let rect = gui.layout.corners[colour].portrait.scale_from_center(1.1);
        let mut painter = painter.clone();
        painter.set_opacity(presence);
        let lift = vec2(0.0, (1.0 - risen) * rect.height() * 0.4);
        paint::picture(&gui, &painter, Picture::of_reaction(reaction), rect.translate(lift), Color32::WHITE);
        probe::note(&gui.ctx, rect, || format!("{reaction:?} {colour}"));
        gui.ctx.request_repaint();
    }
}
