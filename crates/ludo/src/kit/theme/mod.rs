//! Every colour, font and size, and egui's style made from them.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, CornerRadius, FontFamily, FontId, Stroke, TextStyle, vec2};
use ludo_look::palette::Palette;
pub use ludo_look::palette::{BAD, DANGER, FAINT_INK, GOLD, GOOD, INK, PAPER, PURPLE, darker, lighter, text_on};

use crate::kit::settings::Settings;

/// The space inside a panel.
pub const PADDING: f32 = 14.0;
/// Of body text, at 100%.
pub const BODY_SIZE: f32 = 15.5;
pub const PANEL_RADIUS: u8 = 14;
pub const BUTTON_RADIUS: u8 = 10;

pub fn plugin(app: &mut App) {
    let is_due = resource_changed::<Settings>.or_else(resource_changed::<CurrentModArt>);
    app.init_resource::<CurrentPalette>()
        .init_resource::<CurrentModArt>()
        .init_resource::<RivalsBoard>()
        .add_systems(PreUpdate, follow_settings.run_if(is_due));
}

/// The colours of the theme in force.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Deref, DerefMut)]
pub struct CurrentPalette(pub(super) ludo_look::palette::Palette);

/// The pictures and the theme that a mod, or the player, has brought.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct CurrentModArt(pub ludo_look::mod_art::ModArt);

/// The rival whose board takes the place of the player's own theme, though not of a mod's.
#[derive(Resource, Default, PartialEq)]
pub struct RivalsBoard(pub Option<ludo_ai::Creature>);

fn follow_settings(settings: Res<Settings>, mod_art: Res<CurrentModArt>, mut palette: ResMut<CurrentPalette>) {
    palette.set_if_neq(CurrentPalette(mod_art.palette(settings.theme, settings.colour_blind)));
}

/// The same colour for a sprite.
pub fn tint(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The shadow of something that floats over the table: the more `blur`, the higher.
pub fn shadow(blur: u8) -> egui::Shadow {
    egui::Shadow { offset: [0, (blur / 4) as i8], blur, spread: 0, color: Color32::from_black_alpha(120) }
}

/// Nunito, and Noto for Hindi, with egui's own fonts behind them for emoji and symbols in players' names.
pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    macro_rules! font {
        ($name:literal) => {
            ($name, include_bytes!(concat!("../../../../../assets/fonts/", $name, ".ttf")).as_slice())
        };
    }
    let families = [
        (FontFamily::Proportional, [font!("Nunito-SemiBold"), font!("NotoSansDevanagari-Regular")]),
        (bold(0.0).family, [font!("Nunito-ExtraBold"), font!("NotoSansDevanagari-Bold")]),
    ];
    for (family, own) in families {
        fonts.font_data.extend(own.map(|(name, data)| (name.into(), Arc::new(egui::FontData::from_static(data)))));
        fonts.families.insert(family, own.into_iter().map(|(name, _)| name.into()).chain(fallbacks.clone()).collect());
    }
    fonts
}

/// egui's style for `palette`, with text enlarged by `factor`.
pub fn style(palette: &Palette, factor: f32, reduced_motion: bool) -> egui::Style {
    let mut visuals = if palette.is_dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.override_text_color = Some(palette.text);
    visuals.weak_text_color = Some(palette.muted);
    visuals.extreme_bg_color = palette.sunken;
    visuals.window_fill = palette.raised;
    visuals.window_stroke = Stroke::NONE;
    visuals.menu_corner_radius = CornerRadius::same(BUTTON_RADIUS);
    visuals.popup_shadow = shadow(14);
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.4);
    visuals.selection.stroke = Stroke::new(2.0, palette.text);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.text);
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for state in [&mut widgets.noninteractive, &mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        state.corner_radius = CornerRadius::same(BUTTON_RADIUS);
        state.bg_fill = palette.raised;
        state.weak_bg_fill = palette.raised;
        state.bg_stroke = Stroke::new(1.0, palette.raised);
        state.fg_stroke = Stroke::new(1.0, palette.accent);
        state.expansion = 0.0;
    }
    let mut style = egui::Style { visuals, animation_time: if reduced_motion { 0.0 } else { 0.12 }, ..default() };
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.5 * factor)),
        (TextStyle::Body, FontId::proportional(BODY_SIZE * factor)),
        (TextStyle::Button, bold(BODY_SIZE * factor)),
        (TextStyle::Heading, bold(21.0 * factor)),
        (TextStyle::Monospace, FontId::monospace(12.5 * factor)),
    ]
    .into();
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.scroll = egui::style::ScrollStyle {
        bar_width: 9.0,
        handle_min_length: 32.0,
        foreground_color: true,
        ..egui::style::ScrollStyle::solid()
    };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.15;
    style
}
