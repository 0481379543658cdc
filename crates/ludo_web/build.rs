//! `include_dir!` cannot tell Cargo that the page has changed.

fn main() {
    println!("cargo::rerun-if-changed=page/site");
}
