//! How each theme's board is made.

use crate::{
    geometry::Style,
    palette::{Color32, Palette, Theme, css, darker, lighter, shaded},
};

#[derive(Clone, Copy)]
pub struct Finish {
    /// The rim, lit and in shade.
    pub rim: [Color32; 2],
    /// The line that is let into the rim, and runs round the homes.
    pub trim: Color32,
    /// What shows between the squares.
    pub ground: Color32,
    pub square: Color32,
    /// What is printed on a plain square.
    pub print: Color32,
    /// Lines and numbers, which must be seen better than that.
    pub line: Color32,
    /// The height of the board, and of a square on it, in cells.
    pub thickness: f32,
    pub relief: f32,
    /// How far the players' paint is darkened on the board, so that their pieces stand out.
    dimming: f32,
    /// How far a lane's paint has faded at its gate.
    pub fading: f32,
}

impl Finish {
    pub fn of(palette: &Palette, style: Style) -> Self {
        let (thickness, relief, dimming, fading) = match palette.theme {
            Theme::Wood => (0.36, 0.07, 0.0, 0.45),
            Theme::Dark => (0.3, 0.05, 0.08, 0.45),
            Theme::Light => (0.12, 0.0, 0.0, 0.5),
        };
        let [lit, dim, trim, ground, square, print, line] = palette.boards[usize::from(style == Style::Spots)];
        // A Spanish lane is one bold stripe.
        let fading = if style == Style::Oblongs { fading * 0.4 } else { fading };
        Self { rim: [lit, dim], trim, ground, square, print, line, thickness, relief, dimming, fading }
    }

    pub fn has_pale_squares(&self) -> bool {
        self.square.intensity() > 0.5
    }

    /// A player's colour as paint on the board. Among dark squares, one that is as dark as they are is lightened.
    pub fn paint(&self, colour: Color32) -> Color32 {
        let lack = if self.has_pale_squares() { 0.0 } else { (0.42 - colour.intensity()).max(0.0) };
        shaded(lighter(colour, lack * 1.8), self.dimming)
    }

    /// A square's colour with a `share` of `paint`. Thin paint turns to mud on a dark square, so there a faint tint is
    /// only a darker stone, and a strong one is the paint in shade.
    pub fn tint(&self, paint: Color32, share: f32) -> Color32 {
        if self.has_pale_squares() {
            self.square.lerp_to_gamma(paint, share)
        } else if share < 0.35 {
            darker(self.square, share * 1.8)
        } else {
            shaded(paint, (1.0 - share) * 0.55)
        }
    }

    /// A player's paint for something small on a plain square. A deep blue would be lost on a dark one.
    pub fn ink(&self, paint: Color32) -> Color32 {
        if self.has_pale_squares() { paint } else { lighter(paint, 0.3) }
    }

    /// Defines `#tile`, a square that takes its fill from where it is used.
    pub fn tile(&self, theme: Theme, relief: f32) -> String {
        let (side, radius, sheen) = match theme {
            Theme::Wood => (92.0, 13, 0.3),
            Theme::Dark => (93.5, 9, 0.2),
            Theme::Light => (96.0, 5, 0.0),
        };
        let drop = self.relief * relief * 100.0;
        let edge = -side / 2.0;
        let ground = css(self.ground);
        let shape = |height: f32| format!(r#"x="{edge}" y="{edge}" width="{side}" height="{height}" rx="{radius}""#);
        let whole = shape(side);
        let top = shape(side - drop);
        format!(
            r##"<defs><linearGradient id="sheen" x2=".5" y2="1"><stop stop-color="#fff" stop-opacity="{sheen}"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/></linearGradient>
            <g id="tile"><rect {whole}/><rect {whole} fill="{ground}" fill-opacity=".45"/><rect {top}/>
            <rect {top} fill="url(#sheen)" stroke="#fff" stroke-opacity="{sheen}" stroke-width="1.5"/></g></defs>"##
        )
    }
}
