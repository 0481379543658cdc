//! Checks an SVG from a mod. It may hold what drawing programs export, but no link, and little enough to be drawn in a moment.

use std::iter::successors;

use glam::Vec2;
use ludo_rules::RuleError;
use resvg::usvg::{self, Transform, roxmltree};

use super::svg_markup;

const MOST_ELEMENTS: usize = 2000;
const MOST_SVG_BYTES: usize = 256 << 10;
const MOST_DASHES: f32 = 20_000.0;
/// Limits on the cost of drawing: the shapes' total area as a multiple of the picture's, and their outlines' total
/// length as a multiple of its side.
const MOST_AREA: f32 = 100.0;
const LONGEST_OUTLINES: f32 = 1000.0;
/// A translucent group is drawn on a layer of its own, which is cleared, filled and blended, so its area counts three
/// times. The layer can be up to `WIDEST_LAYER` times as wide as the picture.
const LAYER_PASSES: f32 = 3.0;
const WIDEST_LAYER: f32 = 5.0;
/// However small they are, each use of a clip and each step of an outline costs so much.
const LEAST_COVER: f32 = 0.02;
const LEAST_STEP: f32 = 0.002;
const HELP: &str = "export text as outlines, and save a picture that has shadows or photos in it as a PNG";

/// Reads an SVG, which errors call `name`.
pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<usvg::Tree, RuleError> {
    let refuse = |message: String| RuleError::new(Some(name), message, HELP);
    if bytes.len() > MOST_SVG_BYTES {
        return Err(refuse(format!("an SVG can have {} kB at most", MOST_SVG_BYTES >> 10)));
    }
    let text = std::str::from_utf8(bytes).map_err(|_| refuse("this is neither a PNG, a JPEG nor an SVG".into()))?;
    // The parser recurses for each open element before it applies its own limits, so count the elements first.
    if text.matches('<').count() - text.matches("</").count() > MOST_ELEMENTS || text.contains("<!ENTITY") {
        return Err(refuse(format!("an SVG can have {MOST_ELEMENTS} elements at most, and no entities")));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| refuse(error.to_string()))?;
    svg_markup::check(&document).map_err(|(node, fault)| RuleError::at(name, text, node.range(), fault, HELP))?;
    // Left to itself, the library would read any file that a picture names.
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers)
        .map_err(|error| refuse(error.to_string()))?;
    let mut cost = DrawingCost { side: tree.size().width().max(tree.size().height()), ..DrawingCost::default() };
    cost.add(tree.root(), Transform::identity());
    if cost.is_bearable() { Ok(tree) } else { Err(refuse("this picture would take too long to draw".into())) }
}

/// The cost of drawing a picture. It is measured on the parsed tree, so no way of writing the SVG can hide it.
#[derive(Default)]
struct DrawingCost {
    side: f32,
    area: f32,
    outlines: f32,
    dashes: f32,
    has_effects: bool,
}

impl DrawingCost {
    fn is_bearable(&self) -> bool {
        self.area <= MOST_AREA && self.outlines <= LONGEST_OUTLINES && self.dashes <= MOST_DASHES && !self.has_effects
    }

    /// `within` is the transform of the group that is clipped or masked by this one, if there is one.
    fn add(&mut self, group: &usvg::Group, within: Transform) {
        self.has_effects |= !group.filters().is_empty();
        let bounds = group.abs_stroke_bounding_box().and_then(|bounds| bounds.transform(within));
        let layer = LAYER_PASSES * self.share(bounds, WIDEST_LAYER);
        if group.should_isolate() {
            self.area += layer;
        }
        let clips = successors(group.clip_path(), |clip| clip.clip_path()).map(|clip| (clip.root(), clip.transform()));
        let masks = successors(group.mask(), |mask| mask.mask()).map(|mask| (mask.root(), Transform::identity()));
        for (cover, own) in clips.chain(masks) {
            // Many shapes can share a long chain of clips, which would take long even to count.
            if !self.is_bearable() {
                return;
            }
            self.area += layer.max(LEAST_COVER);
            self.add(cover, within.pre_concat(group.abs_transform()).pre_concat(own));
        }
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.add(group, within),
                usvg::Node::Path(path) => self.add_path(path, within),
                _ => self.has_effects = true,
            }
        }
    }

    fn add_path(&mut self, path: &usvg::Path, within: Transform) {
        self.area += self.share(path.abs_stroke_bounding_box().and_then(|bounds| bounds.transform(within)), 1.0);
        let transform = within.pre_concat(path.abs_transform());
        let width = path.stroke().map_or(0.0, |it| it.width().get());
        let scale = Vec2::from(transform.get_scale()).max_element() / self.side;
        let lengths = || path.data().points().array_windows().map(|[from, to]| from.distance(*to));
        self.outlines += lengths().map(|length| (scale * (length + width)).clamp(LEAST_STEP, 2.0)).sum::<f32>();
        if let Some(pattern) = path.stroke().and_then(usvg::Stroke::dasharray) {
            // Closing a shape at most doubles its length.
            let dashes = 2.0 * lengths().sum::<f32>() * pattern.len() as f32 / pattern.iter().sum::<f32>();
            self.dashes += dashes;
            self.outlines += dashes * (scale * width).min(2.0);
        }
    }

    /// The share of the picture that `bounds` cover, counting up to `widest` times its side each way.
    fn share(&self, bounds: Option<usvg::Rect>, widest: f32) -> f32 {
        bounds.map_or(0.0, |it| (it.width() / self.side).min(widest) * (it.height() / self.side).min(widest))
    }
}
