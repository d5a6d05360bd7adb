name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, not the runner's newer Ubuntu, sets the glibc that the Linux download needs.
          - os: ubuntu-24.04
            container: python:3.13-bookworm
          - os: windows-2025
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(python -m dropcard_tk --version | tr -d '\r')" = "Drop Card ${GITHUB_REF_NAME#v}"
      - run: python build/tasks.py lint
        if: runner.os == 'Linux'
      - run: python build/tasks.py test
      - run: python build/tasks.py long-test
        if: runner.os == 'Linux'
      - run: python build/tasks.py release --native
      - run: python build/tasks.py frozen-test --native
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/release/DropCard-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum DropCard-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" DropCard-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
