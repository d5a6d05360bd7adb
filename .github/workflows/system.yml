# It runs once for each system, so that no system's failure keeps back another's download.
name: One system

on:
  workflow_call:
    inputs:
      os:
        type: string
        required: true
      container:
        type: string
        default: ""

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ${{ inputs.os }}
    container: ${{ inputs.container }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - run: python build/tasks.py lint
        if: runner.os == 'Linux'
      - run: python build/tasks.py test
      - run: python build/tasks.py long-test
        if: runner.os == 'Linux'
      - run: python build/tasks.py page-test
        if: runner.os == 'Linux'

  build:
    runs-on: ${{ inputs.os }}
    container: ${{ inputs.container }}
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version: "3.13"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(python -m dropcard_tk --version | tr -d '\r')" = "Drop Card ${GITHUB_REF_NAME#v}"
      - run: python build/tasks.py release --native
      - run: python build/tasks.py frozen-test --native
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ inputs.os }}
          path: dist/release/DropCard-*
          if-no-files-found: error
