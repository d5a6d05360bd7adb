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
        # The oldest Ubuntu on offer sets the glibc that the Linux download needs.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool openbox x11-xkb-utils x11-xserver-utils \
            fontconfig fonts-dejavu-core libtk8.6
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(python -m dropcard_tk --version | tr -d '\r')" = "Drop Card ${GITHUB_REF_NAME#v}"
      - run: python build/tasks.py lint
        if: runner.os == 'Linux'
      - run: python build/tasks.py test
      - run: python build/tasks.py release --native
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/release/DropCard-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum DropCard-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" DropCard-* SHA256SUMS --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
