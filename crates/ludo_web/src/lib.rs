//! The page, and the table that runs behind it where there is no server.
//!
//! [`site`] has the page's files for a server. A [`BrowserHost`] takes the server's place inside a browser, compiled to
//! WebAssembly. It has no clock or storage of its own: `page/workers/table_worker.js` gives it both.

#[cfg(target_family = "wasm")]
mod exports;
mod host;
mod intent;
mod item;
mod library;
mod menus;
mod mods;
pub mod site;
mod storage;
mod table;
mod wire;

pub use host::BrowserHost;
pub use storage::Wanted;
