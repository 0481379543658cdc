//! `ludo_bind WASM FOLDER` does what the program `wasm-bindgen` would. Being in the workspace, it always has the library's
//! version, as it must.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] =
        <[_; 3]>::try_from(Vec::from_iter(env::args_os())).map_err(|_| "usage: ludo_bind WASM FOLDER")?;
    Ok(Bindgen::new().input_path(wasm).web(true)?.remove_name_section(true).generate(folder)?)
}
