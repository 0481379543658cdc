//! The page's files. All that a server needs are built into the program.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};
use ludo_look::{
    Language,
    palette::{self, Palette, css},
};
use ludo_party::{
    page::{art, labels},
    protocol::words,
};

static SITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page/site");
const FONT_LICENCE: &[u8] = include_bytes!("../../../assets/fonts/OFL.txt");

/// A file of the page.
pub struct Asset {
    /// As HTTP names it.
    pub content_type: &'static str,
    /// Its bytes.
    pub body: Cow<'static, [u8]>,
}

/// The file at `path`, which may have a query.
pub fn asset(path: &str) -> Option<Asset> {
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => return None,
    };
    let made = |text: String| Cow::Owned(text.into_bytes());
    let body = match (name, name.split_once('/')) {
        ("words.json", _) => made(serde_json::to_string(&labels(words(Language::preferred(query.split(','))))).ok()?),
        ("palette.css", _) => made(palette_sheet()),
        (_, Some(("art", _))) => made(picture(name)?),
        ("fonts/OFL.txt", _) => FONT_LICENCE.into(),
        _ => SITE.get_file(name)?.contents().into(),
    };
    Some(Asset { content_type, body })
}

/// The SVG document at `address`, which begins with `art/`.
pub fn picture(address: &str) -> Option<String> {
    Some(art::at(address)?.svg(&Palette::default()))
}

/// The one script that stands in the page itself, since it must run when no other has come.
pub fn inline_script() -> &'static str {
    let page = include_str!("../page/site/index.html");
    let script = page.split_once("<script>").and_then(|(_, rest)| rest.split_once("</script>"));
    script.expect("the page has such a script").0
}

/// The table's colours, for the style sheets.
pub fn palette_sheet() -> String {
    let of = Palette::default();
    let shared = [
        ("shade", of.backdrop[0]),
        ("lit", of.backdrop[1]),
        ("panel", of.panel),
        ("raised", of.raised),
        ("sunken", of.sunken),
        ("text", of.text),
        ("muted", of.muted),
        ("accent", of.accent),
        ("paper", palette::PAPER),
        ("ink", palette::INK),
        ("danger", palette::DANGER),
        ("stop", palette::darker(palette::BAD, 0.12)),
    ];
    let shared = shared.map(|(name, colour)| format!("--{name}:{};", css(colour))).concat();
    let players = of.players.iter().map(|(colour, &own)| {
        format!("[data-colour={colour}]{{--own:{};--on-own:{}}}", css(own), css(palette::text_on(own)))
    });
    format!(":root{{{shared}}}{}", String::from_iter(players))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_but_the_pages_own_files_is_served() {
        for path in [
            "/../package.json",
            "/fonts/../rules/classic.ron",
            "/art/../../x.svg",
            "/art/none.svg",
            "/tests/phone.js",
            "",
        ] {
            assert!(asset(path).is_none(), "{path}");
        }
        assert_eq!(asset("/?from=camera").unwrap().content_type, "text/html; charset=utf-8");
    }
}
