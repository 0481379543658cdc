//! Checks an SVG from a mod. It may hold only shapes and gradients, and few enough to be drawn in a moment.

use glam::Vec2;
use ludo_rules::RuleError;
use resvg::usvg::{self, roxmltree};

const MOST_ELEMENTS: usize = 2000;
const MOST_SVG_BYTES: usize = 256 << 10;
const DEEPEST: usize = 12;
/// What an SVG may be made of: nothing that links, runs, or multiplies the work of drawing it.
const ELEMENTS: [&str; 16] = [
    "svg",
    "g",
    "defs",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "linearGradient",
    "radialGradient",
    "stop",
    "title",
    "desc",
    "metadata",
];
/// Limits on the cost of drawing: the shapes' total area as a multiple of the picture's, and their outlines' total
/// length as a multiple of its side.
const MOST_AREA: f32 = 100.0;
const LONGEST_OUTLINES: f32 = 1000.0;
/// A translucent group is drawn on a layer of its own, which is cleared, filled and blended, so its area counts three
/// times. The layer can be up to `WIDEST_LAYER` times as wide as the picture.
const LAYER_PASSES: f32 = 3.0;
const WIDEST_LAYER: f32 = 5.0;
const SVG: &str = "http://www.w3.org/2000/svg";
const HELP: &str = "an SVG may have shapes and gradients only; save any other picture as a PNG";

/// Reads an SVG, which errors call `name`.
pub(super) fn parse(name: &str, bytes: &[u8]) -> Result<usvg::Tree, RuleError> {
    let refuse = |message: String| RuleError::new(Some(name), message, HELP);
    if bytes.len() > MOST_SVG_BYTES {
        return Err(refuse(format!("an SVG can have {} kB at most", MOST_SVG_BYTES >> 10)));
    }
    let text = std::str::from_utf8(bytes).map_err(|_| refuse("this is neither a PNG nor an SVG".into()))?;
    // The parser recurses for each open element before it applies its own limits, so count the elements first.
    if text.matches('<').count() - text.matches("</").count() > MOST_ELEMENTS || text.contains("<!ENTITY") {
        return Err(refuse(format!("an SVG can have {MOST_ELEMENTS} elements at most, and no entities")));
    }
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(text, options).map_err(|error| refuse(error.to_string()))?;
    if let Some((node, fault)) = document.descendants().find_map(|node| Some((node, fault_of(node)?))) {
        return Err(RuleError::at(name, text, node.range(), fault, HELP));
    }
    // Left to itself, the library would read any file that a picture names.
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_data = Box::new(|_, _, _, _| None);
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_xmltree(&document, &usvg::Options::default(), &resolvers)
        .map_err(|error| refuse(error.to_string()))?;
    let mut cost = DrawingCost { side: tree.size().width().max(tree.size().height()), ..DrawingCost::default() };
    cost.add(tree.root());
    if cost.area <= MOST_AREA && cost.outlines <= LONGEST_OUTLINES && !cost.has_effects {
        Ok(tree)
    } else {
        Err(refuse("this picture would take too long to draw".into()))
    }
}

/// Editors keep notes in namespaces of their own, which are not drawn. A style sheet counts in any.
fn fault_of(node: roxmltree::Node) -> Option<String> {
    let tag = node.tag_name().name();
    let is_drawn = matches!(node.tag_name().namespace(), None | Some("" | SVG));
    if !node.is_element() || !(is_drawn || tag == "style") {
        return None;
    }
    let is_set = |key: &str| {
        let styles = node.attribute("style").unwrap_or_default().split(';').filter_map(|style| style.split_once(':'));
        let styled = styles.filter(|(other, _)| other.trim() == key).map(|(_, value)| value);
        styled.chain(node.attribute(key)).any(|value| value.trim() != "none")
    };
    match ["filter", "stroke-dasharray"].into_iter().find(|key| is_set(key)) {
        Some(key) => Some(format!("`{key}` is not allowed")),
        None if !ELEMENTS.contains(&tag) => Some("this element is not allowed".into()),
        None => (node.ancestors().count() > DEEPEST).then(|| format!("elements can lie {DEEPEST} deep at most")),
    }
}

/// The cost of drawing a picture. It is measured on the parsed tree, so no way of writing the SVG can hide it.
#[derive(Default)]
struct DrawingCost {
    side: f32,
    area: f32,
    outlines: f32,
    has_effects: bool,
}

impl DrawingCost {
    fn add(&mut self, group: &usvg::Group) {
        self.has_effects |= !group.filters().is_empty();
        if group.should_isolate() {
            self.area += LAYER_PASSES * self.share(group.abs_stroke_bounding_box(), WIDEST_LAYER);
        }
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.add(group),
                usvg::Node::Path(path) => self.add_path(path),
                _ => self.has_effects = true,
            }
        }
    }

    fn add_path(&mut self, path: &usvg::Path) {
        self.has_effects |= path.stroke().is_some_and(|stroke| stroke.dasharray().is_some());
        self.area += self.share(path.abs_stroke_bounding_box(), 1.0);
        let transform = path.abs_transform();
        let width = path.stroke().map_or(0.0, |it| it.width().get());
        let scale = Vec2::from(transform.get_scale()).max_element() / self.side;
        let step = |[from, to]: &[resvg::tiny_skia::Point; 2]| (scale * (from.distance(*to) + width)).min(2.0);
        self.outlines += path.data().points().array_windows().map(step).sum::<f32>();
    }

    /// The share of the picture that `bounds` cover, counting up to `widest` times its side each way.
    fn share(&self, bounds: Option<usvg::Rect>, widest: f32) -> f32 {
        bounds.map_or(0.0, |it| (it.width() / self.side).min(widest) * (it.height() / self.side).min(widest))
    }
}
