//! What each die is made of.

use ludo_ai::Creature;

use crate::palette::{Color32, INK, PAPER, hex};

// The shapes of pips, 20 units across. All are plump, so that they are counted as fast as dots.
const DOT: &str = "M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0";
const HEXAGON: &str = "M0-11.5 10-5.8V5.8L0 11.5-10 5.8V-5.8z";
const SQUARE: &str = "M-6-9H6Q9-9 9-6V6Q9 9 6 9H-6Q-9 9-9 6V-6Q-9-9-6-9z";
const STAR: &str = "M0-12.5 4.6-6.3 11.9-3.9 7.4 2.4 7.3 10.1 0 7.8-7.3 10.1-7.4 2.4-11.9-3.9-4.6-6.3z";

pub struct DieFinish {
    /// A face in full light, and one that is turned from it.
    pub faces: [Color32; 2],
    /// The round edges, from the lit side to the far one.
    pub edges: [Color32; 3],
    pub outline: Color32,
    pub pip: Color32,
    pub pip_shape: &'static str,
}

impl DieFinish {
    pub const IVORY: Self = Self {
        faces: [PAPER, hex(0xa89478)],
        edges: [Color32::WHITE, hex(0xe9dfcb), hex(0xb5a285)],
        outline: hex(0x3b2a1e),
        pip: INK,
        pip_shape: DOT,
    };

    /// Honey, carrot, black cat, copper, steel and night sky. The dark ones have bright edges, to show on a dark table.
    pub fn of(creature: Creature) -> Self {
        let (faces, edges, outline, pip, pip_shape) = match creature {
            Creature::Bear => ([0xffd24d, 0xc9780c], [0xfff2b8, 0xf7b526, 0xc2740c], 0x4a2608, 0x3a1c06, HEXAGON),
            Creature::Rabbit => ([0xff9538, 0xd4520c], [0xffd9ae, 0xf57c1f, 0xb8480a], 0x1d5a24, 0x06240c, DOT),
            Creature::Cat => ([0x2b2938, 0x0e0d14], [0xcfcbe6, 0x716c92, 0x4a4664], 0x0b0a10, 0xd4f75c, DOT),
            Creature::Fox => ([0x9c3c14, 0x54190a], [0xffd2a8, 0xdd8444, 0x92421a], 0x35130a, 0xfff8ea, DOT),
            Creature::Robot => ([0xcfdeec, 0x5f7288], [0xf4faff, 0x8fa4ba, 0x4c5e74], 0x17202c, 0x0c2a4d, SQUARE),
            Creature::Owl => ([0x32308f, 0x14123f], [0xd2caff, 0x7669de, 0x40369c], 0x0e0c2c, 0xffe27a, STAR),
        };
        Self { faces: faces.map(hex), edges: edges.map(hex), outline: hex(outline), pip: hex(pip), pip_shape }
    }
}
