//! The released rule sets and example mods play as they did in release 0.1.0.
//!
//! Every expected value here came from that release. One that fails means that the rules have changed, and with them
//! the meaning of players' saves: mend the engine, not the value.

mod games;
mod trees;

/// What `rules` takes for the rule set or example mod called `name`.
fn argument(name: &str) -> String {
    if name.starts_with("mods/") { format!("{}/../{name}", env!("CARGO_MANIFEST_DIR")) } else { name.into() }
}
