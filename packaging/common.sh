# What the scripts for each system share. They source this first, and then work in the repository's root.
# shellcheck shell=sh disable=SC2034

# A relative folder means what the caller typed, so it is settled before we move.
if [ -n "${CARGO_TARGET_DIR:-}" ]; then
    mkdir -p -- "$CARGO_TARGET_DIR"
    CARGO_TARGET_DIR=$(CDPATH='' cd -- "$CARGO_TARGET_DIR" && pwd)
fi
CDPATH='' cd -- "$(dirname -- "$0")/.." || exit
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"

package_id=$(cargo pkgid --locked -p ludo)
version=${package_id##*[#@]}

# Everyone must be able to read what is installed, however private the packager's own files are.
umask 022
mkdir -p dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# add_documents FOLDER TARGET...: the example mods, and the licences of all that is built in for those Rust targets.
add_documents() {
    documents=$1
    shift
    mkdir -p "$documents/mods"
    install -m 644 mods/*.ron mods/*.ludomod "$documents/mods"
    "${PYTHON:-python3}" packaging/licences.py "$documents/licences" ludo,ludo_cli "$@"
}
