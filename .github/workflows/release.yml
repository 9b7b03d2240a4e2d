# Builds the program for Linux, macOS and Windows, and the static site, as downloadable artifacts.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library no older than its builder's. The container fixes that, whatever the runner.
          - { runner: ubuntu-latest, container: "rust:bookworm", system: linux-x86_64, program: fourfall }
          - { runner: macos-latest, system: macos-arm64, program: fourfall }
          - { runner: windows-latest, system: windows-x86_64, program: fourfall.exe }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      FOLDER: fourfall-${{ matrix.system }}
      PROGRAM: target/dist/${{ matrix.program }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo xtask web && cargo build --profile dist --locked --package fourfall --package fourfall-server
      - name: Gather the program, its manual and its notices
        run: |
          mkdir -p "$FOLDER/completions"
          cp -R "$PROGRAM" "${PROGRAM/fourfall/fourfall-server}" README.md docs LICENSE-MIT LICENSE-APACHE packaging/fourfall.desktop "$FOLDER"
          cp crates/web/site/icon.svg "$FOLDER/fourfall.svg"
          "$PROGRAM" man > "$FOLDER/fourfall.6"
          for shell in bash zsh fish powershell; do
            "$PROGRAM" completions "$shell" > "$FOLDER/completions/fourfall.$shell"
          done
          cargo xtask notices > "$FOLDER/THIRD-PARTY.txt"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.FOLDER }}
          path: ${{ env.FOLDER }}.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo xtask web && cargo xtask notices > dist/THIRD-PARTY.txt
      - uses: actions/upload-artifact@v6
        with:
          name: fourfall-site
          path: dist
