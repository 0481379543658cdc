name: Release

on:
  push:
    tags: ["v[0-9]*"]
  # A rehearsal on a branch: the packages become the run's artifacts, and no release is made.
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  # The same as in ci.yml, so that what is released is what was tested.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one it was built with, so Linux builds on Debian 12.
          - { system: linux, os: ubuntu-latest, container: "rust:1-bookworm" }
          - { system: windows, os: windows-latest }
          - { system: macos, os: macos-latest }
          - { system: web, os: ubuntu-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: |
          package_id=$(cargo pkgid --locked -p ludo)
          version=${package_id##*[#@]}
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - run: packaging/${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: dist/ludo*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # A draft, so that someone can try the packages before players get them.
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- ludo* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ludo* SHA256SUMS
