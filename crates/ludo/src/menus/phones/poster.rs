//! The way to the table: a code to scan, and an address to type.

use bevy_egui::egui::{self, Color32, Rect, Sense, TextStyle, Ui, Vec2, emath::GuiRounding, vec2};
use fast_qr::{ECL, QRBuilder};
use ludo_net::Link;

use crate::{
    kit::gui::{Gui, Props, Tone, Widgets, material},
    play::referee::Invited,
    say,
};

pub const WIDTH: f32 = 300.0;
/// The white border that a camera needs, in squares.
const QUIET_ZONE: usize = 4;

#[derive(Default)]
pub struct Poster {
    /// Which of the machine's addresses is shown.
    address: usize,
    /// The text that `squares` spell.
    text: String,
    /// Each row, with the dark ones true.
    squares: Vec<Vec<bool>>,
}

impl Poster {
    pub fn show(&mut self, gui: &Gui, ui: &mut Ui, invited: &Invited) {
        let (words, ink) = (&gui.words, ui.palette());
        let address = &invited.addresses[self.address % invited.addresses.len()];
        let link = Link::direct(address.socket, invited.invite).to_string();
        if link != self.text {
            (self.squares, self.text) = (encode(&link), link);
        }
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.bold(say!(words, "phones-scan"));
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(WIDTH), Sense::hover());
        ui.painter().add(material::card(ui.ctx(), rect, Color32::WHITE, 3.0));
        self.paint(ui, rect);
        ui.add_space(6.0);
        ui.note(say!(words, "phones-type"));
        ui.one_line(&format!("{}/{}", address.socket, invited.code), TextStyle::Heading, ink.accent);
        let other = (invited.addresses.len() > 1).then(|| say!(words, "phones-other-address"));
        let labels: Vec<_> = [say!(words, "phones-copy")].into_iter().chain(other).collect();
        ui.grid(labels.len(), 0.0, |ui, index, width| {
            let size = vec2(width, ui.row_height());
            let response = ui.button_sized(&labels[index], Tone::Plain, size);
            if index == 0 && response.clicked() {
                gui.ctx.copy_text(self.text.clone());
            } else if index == 1 && response.on_hover_text(&address.interface).clicked() {
                self.address += 1;
            }
        });
    }

    /// Every square is a whole number of pixels, with no soft edge, so that no seam shows between two.
    fn paint(&self, ui: &Ui, rect: Rect) {
        let (count, pixels) = (self.squares.len(), ui.pixels_per_point());
        let side = (rect.width() * pixels / (count + 2 * QUIET_ZONE) as f32).floor() / pixels;
        let corner = (rect.center() - Vec2::splat(side * count as f32 / 2.0)).round_to_pixels(pixels);
        let mut mesh = egui::Mesh::default();
        for (y, row) in self.squares.iter().enumerate() {
            for x in (0..count).filter(|&x| row[x]) {
                let square = Rect::from_min_size(corner + vec2(x as f32, y as f32) * side, Vec2::splat(side));
                mesh.add_colored_rect(square, Color32::BLACK);
            }
        }
        ui.painter().add(mesh);
    }
}

fn encode(link: &str) -> Vec<Vec<bool>> {
    let code = QRBuilder::new(link).ecl(ECL::M).build().expect("an address and an invite fit many times over");
    (0..code.size).map(|y| code[y].iter().map(|square| square.value()).collect()).collect()
}
