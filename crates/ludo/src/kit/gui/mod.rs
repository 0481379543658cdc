//! What every egui system needs: the context, the words, the colours and the layout.

mod blending;
mod chart;
mod direction;
mod focus;
pub mod material;
mod page;
pub mod probe;
mod props;
mod report;
mod trackpad;
mod typed_number;
mod typing;
mod widgets;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiFullOutput, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
pub use chart::{bars, lines};
use ludo_look::palette::Palette;
pub use material::{Surface, hex};
pub use page::Footer;
pub use props::{Prop, Props, StillLife, Tile};
pub use report::rule_report;
pub use typing::{focus_and_select, is_entered};
pub use widgets::{Tone, Widgets};

use crate::kit::{
    layout::Layout,
    schedule::Paint,
    settings::Settings,
    text::CurrentWords,
    theme,
    theme::{CurrentModArt, CurrentPalette},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), blending::plugin, focus::plugin)).init_resource::<Canvas>();
    app.add_plugins((direction::plugin, trackpad::plugin, typing::plugin));
    app.add_systems(EguiPrimaryContextPass, prepare.in_set(Paint::Prepare));
    // Without this order, a letter that is new to the font's texture would be missing for a frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    // Fonts take effect one pass after they are set.
    let has_fonts = |canvas: Res<Canvas>| canvas.cumulative_pass_nr() > 0;
    app.configure_sets(
        EguiPrimaryContextPass,
        (Paint::Board, Paint::Panels, Paint::Middle, Paint::Cards, Paint::Notes, Paint::Menus, Paint::Finish)
            .run_if(has_fonts),
    );
}

/// The window's egui context.
#[derive(Resource, Default, Deref)]
pub struct Canvas(egui::Context);

#[derive(SystemParam)]
pub struct Gui<'w> {
    pub ctx: Res<'w, Canvas>,
    pub words: Res<'w, CurrentWords>,
    pub palette: Res<'w, CurrentPalette>,
    pub mod_art: Res<'w, CurrentModArt>,
    pub layout: Res<'w, Layout>,
    page_change: Res<'w, focus::PageChange>,
}

impl Gui<'_> {
    /// The colours of what is printed on a menu's sheet.
    pub fn print(&self) -> Palette {
        Surface::Sheet.palette(**self.palette)
    }

    /// Paints over the board and under every menu.
    pub fn painter(&self) -> egui::Painter {
        self.ctx.layer_painter(egui::LayerId::background())
    }

    /// Lays out widgets in `rect`, on the same layer.
    pub fn region(&self, name: &str, rect: egui::Rect) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
        let mut ui = egui::Ui::new(self.ctx.clone(), egui::Id::new(name), builder);
        ui.set_clip_rect(rect.expand(6.0));
        ui
    }

    /// Whether the screen or menu has been up for so long that a key is meant for it.
    pub fn listens(&self) -> bool {
        self.page_change.listens(&self.ctx)
    }

    /// Whether Esc was pressed in this menu. It then counts for nothing else.
    pub fn wants_back(&self) -> bool {
        !self.page_change.is_now(&self.ctx)
            && self.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
    }
}

fn prepare(
    mut contexts: EguiContexts,
    mut canvas: ResMut<Canvas>,
    palette: Res<CurrentPalette>,
    settings: Res<Settings>,
    layout: Res<Layout>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let is_new = canvas.0 != *ctx;
    if is_new {
        canvas.0 = ctx.clone();
        ctx.set_fonts(theme::fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }
    if is_new || palette.is_changed() || settings.is_changed() {
        let style = theme::style(&palette, settings.text_factor(), settings.reduced_motion);
        ctx.all_styles_mut(|old| *old = style.clone());
        material::set_palette(ctx, **palette);
    }
    ctx.set_zoom_factor(layout.zoom);
    Ok(())
}

/// Every text of the pass that has just ended.
pub fn painted_texts(output: &mut EguiFullOutput) -> impl Iterator<Item = &mut egui::epaint::TextShape> {
    let shapes = output.iter_mut().flat_map(|output| &mut output.shapes);
    shapes.filter_map(|clipped| if let egui::Shape::Text(text) = &mut clipped.shape { Some(text) } else { None })
}
