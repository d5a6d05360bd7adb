name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  system:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12, not the runner's newer Ubuntu, sets the glibc that the Linux download needs.
          - os: ubuntu-24.04
            container: python:3.13-bookworm
          - os: windows-2025
          - os: macos-15
          - os: macos-15-intel
    uses: ./.github/workflows/system.yml
    with:
      os: ${{ matrix.os }}
      container: ${{ matrix.container }}


  # An immutable release takes no more files, so it is made once, with every download that was built.
  publish:
    if: github.ref_type == 'tag' && !cancelled()
    needs: system
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check that there is something to publish
        run: sha256sum --check DropCard-*.sha256
      - name: Upload to a draft, and then publish it
        run: gh release create "$GITHUB_REF_NAME" DropCard-* --verify-tag --generate-notes
