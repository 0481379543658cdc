//! How each theme's board is made.

use crate::{
    geometry::Style,
    palette::{Color32, Theme, css, hex},
};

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
    pub dimming: f32,
    /// How far a lane's paint has faded at its gate.
    pub fading: f32,
}

impl Finish {
    pub fn of(theme: Theme, style: Style) -> Self {
        let (thickness, relief, dimming, fading) = match theme {
            Theme::Wood => (0.36, 0.07, 0.0, 0.45),
            Theme::Dark => (0.3, 0.03, 0.2, 0.2),
            Theme::Light => (0.12, 0.0, 0.0, 0.5),
        };
        let colours = match (style, theme) {
            (Style::Spots, Theme::Wood) => [0xc9402f, 0xa92e22, 0xffe3a0, 0xf6d272, 0xfffaea, 0xb07c26, 0x241a12],
            (Style::Spots, Theme::Dark) => [0x2c303b, 0x14161d, 0xd9b25f, 0xb08c3e, 0x3a4356, 0xe9d08e, 0x0e1016],
            (Style::Spots, Theme::Light) => [0xd8433a, 0xc4352e, 0xfff6e0, 0xfde490, 0xfffdf6, 0xb98f2e, 0x1f2430],
            (_, Theme::Wood) => [0xe8bd80, 0xcf9a58, 0x7a4a22, 0x5a3519, 0xfff3da, 0x9a7448, 0x4a2b14],
            (_, Theme::Dark) => [0x2c303b, 0x14161d, 0xd9b25f, 0xa8873f, 0x3a4356, 0xe3c77f, 0xf3e2b3],
            (_, Theme::Light) => [0x35587a, 0x2a4866, 0xfff6e0, 0x2a3c50, 0xfffdf6, 0x6b7f94, 0x2a3c50],
        };
        let [lit, shaded, trim, ground, square, print, line] = colours.map(hex);
        // A Spanish lane is one bold stripe.
        let fading = if style == Style::Oblongs { fading * 0.4 } else { fading };
        Self { rim: [lit, shaded], trim, ground, square, print, line, thickness, relief, dimming, fading }
    }

    /// Defines `#tile`, a square that takes its fill from where it is used.
    pub fn tile(&self, theme: Theme, relief: f32) -> String {
        let (side, radius, sheen) = match theme {
            Theme::Wood => (92.0, 13, 0.3),
            Theme::Dark => (95.5, 6, 0.16),
            Theme::Light => (96.0, 5, 0.0),
        };
        let (drop, edge, ground) = (self.relief * relief * 100.0, -side / 2.0, css(self.ground));
        let shape = |height: f32| format!(r#"x="{edge}" y="{edge}" width="{side}" height="{height}" rx="{radius}""#);
        let (whole, top) = (shape(side), shape(side - drop));
        format!(
            r##"<defs><linearGradient id="sheen" x2=".5" y2="1"><stop stop-color="#fff" stop-opacity="{sheen}"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/></linearGradient>
            <g id="tile"><rect {whole}/><rect {whole} fill="{ground}" fill-opacity=".45"/><rect {top}/>
            <rect {top} fill="url(#sheen)" stroke="#fff" stroke-opacity="{sheen}" stroke-width="1.5"/></g></defs>"##
        )
    }
}
