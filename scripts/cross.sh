# What the scripts that build for another system share. They source this in the repository's root.
# shellcheck shell=sh

export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

# add_target TARGET: sees to it that cargo can build for TARGET.
add_target() {
    rustup target add "$1" && return
    if ! command -v micromamba >/dev/null; then
        echo "Rust's standard library for $1 is missing, and neither rustup nor micromamba can get it." >&2
        exit 1
    fi
    export CARGO_TARGET_DIR="$CARGO_TARGET_DIR/conda"
    toolchain=$CARGO_TARGET_DIR/toolchain
    rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    [ -d "$toolchain/lib/rustlib/wasm32-unknown-unknown" ] ||
        micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
            "rust=$rust" "rust-src=$rust" "rust-std-wasm32-unknown-unknown=$rust" >&2
    export PATH="$toolchain/bin:$PATH"
    # For any other target conda-forge has the library's source, which cargo then builds with the rest.
    [ -d "$toolchain/lib/rustlib/$1" ] || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}
