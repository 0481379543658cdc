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
    # conda-forge has the library's source, which cargo then builds with the rest.
    export CARGO_TARGET_DIR="$CARGO_TARGET_DIR/conda"
    toolchain=$CARGO_TARGET_DIR/toolchain
    rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    [ -x "$toolchain/bin/cargo" ] ||
        micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge "rust=$rust" "rust-src=$rust"
    case $1 in
        wasm32-*) panic=panic_abort ;;
        *) panic=panic_unwind ;;
    esac
    export PATH="$toolchain/bin:$PATH" RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,$panic
}
