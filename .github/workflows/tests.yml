name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1" # the tests read their own files in the default encoding
      BIN: ${{ matrix.os == 'windows-latest' && '.venv/Scripts' || '.venv/bin' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install
        run: |
          python -m venv .venv
          "$BIN/python" -m pip install -q -c constraints.txt -e '.[dev]'
      - name: Skip the screenshots, whose fonts and browser sandbox the runner lacks
        if: runner.os == 'Linux'
        run: sudo rm -f /usr/bin/chromium /usr/bin/chromium-browser
      - name: Test
        run: |
          "$BIN/pytest" -n auto

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: pip install -q -c constraints.txt -e '.[dev]'
      - run: ruff check .
      - run: ruff format --check .
      - run: lint-imports
      - run: mypy

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: docker build -t holdem .
      - name: Play a hand in the image, as its own user and on its volume
        run: |
          printf 'c\n%.0s' {1..50} > moves
          docker run --rm -i -e HOLDEM_PACE=0 holdem play --hands 1 < moves | grep "Game over"
