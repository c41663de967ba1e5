name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  program:
    strategy:
      matrix:
        # A program runs on any Linux as new as the one that built it.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    env:
      # So that Windows needs no runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --locked --release --bin referee
      - run: .ci/program target/release
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: program-${{ matrix.system }}
          path: target/programs/
          if-no-files-found: error

  release:
    needs: [test, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          pattern: program-*
          merge-multiple: true
          path: target/programs
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: conformance/web
      - run: .ci/assets
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md target/assets/*
        env:
          GH_TOKEN: ${{ github.token }}
