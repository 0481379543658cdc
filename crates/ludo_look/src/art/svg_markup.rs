//! What a mod's SVG may say. This is checked before the library builds it, since that alone could take for ever.

use resvg::usvg::roxmltree::{Document, Node};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};

const SVG: &str = "http://www.w3.org/2000/svg";
const DEEPEST: usize = 12;
const SHAPES: [&str; 7] = ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"];
/// What else an SVG may be made of: nothing that links or runs. Illustrator keeps its own notes in the last two.
const ELEMENTS: [&str; 15] = [
    "svg",
    "g",
    "defs",
    "linearGradient",
    "radialGradient",
    "stop",
    "title",
    "desc",
    "metadata",
    "style",
    "clipPath",
    "mask",
    "use",
    "switch",
    "foreignObject",
];
/// Every rule of a style sheet is tried on every element.
const MOST_STYLE_BYTES: usize = 32 << 10;
const MOST_DECLARATIONS: usize = 4000;
/// Every element may inherit a pattern of dashes.
const LONGEST_DASH_PATTERN: usize = 100;
/// The most bytes of shapes that `use` may copy in all.
const MOST_COPIED_BYTES: usize = 256 << 10;
const MOST_COVERS: usize = 100;

/// The first element that is not allowed, and why.
pub(super) fn check<'a, 'text>(document: &'a Document<'text>) -> Result<(), (Node<'a, 'text>, String)> {
    let mut sheet = StyleSheet::new();
    let mut style_bytes = 0;
    // A style sheet counts in any namespace.
    for node in document.descendants().filter(|node| node.has_tag_name("style")) {
        let text = node.text().unwrap_or_default();
        style_bytes += text.len();
        add_styles(&mut sheet, text, style_bytes).map_err(|fault| (node, fault))?;
    }
    let mut copied_bytes = 0;
    let mut covers = 0;
    // Editors keep notes in namespaces of their own, which are not drawn.
    let is_drawn = |node: &Node| node.is_element() && matches!(node.tag_name().namespace(), None | Some("" | SVG));
    for node in document.descendants().filter(is_drawn) {
        let copied = copied_by(node);
        copied_bytes += copied.iter().map(|shape| shape.range().len()).sum::<usize>();
        covers += usize::from(is_cover(node));
        let is_too_much = copied_bytes > MOST_COPIED_BYTES || covers > MOST_COVERS;
        let too_much = is_too_much.then(|| "so many copies, clips or masks would take too long to draw".into());
        if let Some(fault) = too_much.or_else(|| fault_of(node, &copied, &sheet)) {
            return Err((node, fault));
        }
    }
    Ok(())
}

fn add_styles<'a>(sheet: &mut StyleSheet<'a>, text: &'a str, bytes_in_all: usize) -> Result<(), String> {
    let too_long = || Err("the style sheets are too long".into());
    // Each selector of a list gets a copy of the declarations.
    if bytes_in_all > MOST_STYLE_BYTES
        || text.matches(',').count() * text.matches(':').count() > 100 * MOST_DECLARATIONS
    {
        return too_long();
    }
    let rules = StyleSheet::parse(text).rules;
    if rules.iter().any(|rule| rule.selector.to_string().contains([' ', '>', '+'])) {
        return Err("a style sheet can pick elements only by their own class, id or name".into());
    }
    sheet.rules.extend(rules);
    if sheet.rules.iter().map(|rule| rule.declarations.len()).sum::<usize>() > MOST_DECLARATIONS {
        too_long()
    } else {
        Ok(())
    }
}

fn fault_of(node: Node, copied: &[Node], sheet: &StyleSheet) -> Option<String> {
    let tag = node.tag_name().name();
    let is_in_user_space = |key| attribute(node, key).all(|units| units == "userSpaceOnUse");
    // Any other would be built anew for each shape that has it.
    let is_built_once = ["clipPathUnits", "maskUnits", "maskContentUnits"].into_iter().all(is_in_user_space)
        && (tag != "mask" || node.has_attribute("maskUnits"));
    let is_local = |link: &str| link.strip_prefix('#').is_some_and(|id| !id.contains(char::is_whitespace));
    let is_shape = |shape: &Node| SHAPES.contains(&shape.tag_name().name()) && shape.first_element_child().is_none();
    let copies_shapes = attribute(node, "href").all(is_local) && !copied.is_empty() && copied.iter().all(is_shape);
    let is_covered = |node| properties(node, sheet).any(|(name, _)| name == "clip-path" || name == "mask");
    let is_in_cover = node.ancestors().skip(1).any(is_cover);
    let fault = match tag {
        _ if !SHAPES.contains(&tag) && !ELEMENTS.contains(&tag) => "this element is not allowed",
        _ if node.ancestors().count() > DEEPEST => return Some(format!("elements can lie {DEEPEST} deep at most")),
        _ if !is_built_once => "its units must be `userSpaceOnUse`",
        "use" if !copies_shapes => "`use` can copy only a single shape of this file",
        // The work would double with each level.
        _ if is_in_cover && copied.iter().copied().chain([node]).any(is_covered) => {
            "a part of a clip or a mask cannot be clipped or masked itself"
        }
        _ => properties(node, sheet).find_map(fault_of_property)?,
    };
    Some(fault.into())
}

fn fault_of_property((name, value): (&str, &str)) -> Option<&'static str> {
    match name {
        "filter" if value.trim() != "none" => Some("`filter` is not allowed"),
        "stroke-dasharray" if value.len() > LONGEST_DASH_PATTERN => Some("its pattern of dashes is too long"),
        _ => None,
    }
}

/// Whether it is a clip or a mask.
fn is_cover(node: Node) -> bool {
    node.has_tag_name("clipPath") || node.has_tag_name("mask")
}

/// The values of `key`, in any namespace.
fn attribute<'a>(node: Node<'a, '_>, key: &str) -> impl Iterator<Item = &'a str> {
    node.attributes().filter(move |it| it.name() == key).map(|it| it.value())
}

/// All that is said of `node` in any way, by name and value.
fn properties<'a>(node: Node<'a, '_>, sheet: &'a StyleSheet) -> impl Iterator<Item = (&'a str, &'a str)> {
    let rules = sheet.rules.iter().filter(move |rule| rule.selector.matches(&Styled(node)));
    let declared = rules.flat_map(|rule| rule.declarations.iter().copied());
    let styled = attribute(node, "style").flat_map(DeclarationTokenizer::from).chain(declared);
    node.attributes().map(|it| (it.name(), it.value())).chain(styled.map(|it| (it.name, it.value)))
}

/// Every element that a `use` may mean.
fn copied_by<'a, 'text>(node: Node<'a, 'text>) -> Vec<Node<'a, 'text>> {
    if !node.has_tag_name("use") {
        return Vec::new();
    }
    let ids: Vec<_> = attribute(node, "href").filter_map(|link| link.strip_prefix('#')).collect();
    node.document().descendants().filter(|other| attribute(*other, "id").any(|id| ids.contains(&id))).collect()
}

/// An element, for selectors that look at nothing but the element itself.
struct Styled<'a, 'text>(Node<'a, 'text>);

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        None
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        None
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.0.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        attribute(self.0, name).any(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, _: PseudoClass) -> bool {
        true
    }
}
