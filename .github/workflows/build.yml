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
    permissions:
      contents: write # Only the job that publishes keeps this.
    uses: ./.github/workflows/system.yml
    with:
      os: ${{ matrix.os }}
      container: ${{ matrix.container }}
