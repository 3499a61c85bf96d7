# This workflow passes actionlint, but it has never been run on GitHub.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Run the README's test command
        run: uv run pytest

  checks:
    runs-on: ubuntu-24.04
    container: debian:12 # .ci/run installs Debian's packages
    timeout-minutes: 60
    steps:
      - name: Install what the checkout and .ci/run start from
        run: apt-get update && apt-get install --yes ca-certificates git python3-venv
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Run the linters, the installs and the tests that need other programs
        run: |
          git config --global --add safe.directory '*'
          bash .ci/run
