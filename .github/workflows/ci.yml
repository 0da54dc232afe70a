name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      # Ubuntu 24.04 keeps user namespaces from unprivileged programs.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # The test suite needs bubblewrap, so on macOS Surefoot verifies a part of itself under Seatbelt instead.
  macos:
    runs-on: macos-14
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: |
          echo 'checks: [{id: common, argv: [npx, vitest, run, packages/common]}]' > "$RUNNER_TEMP/checks.yaml"
          npm start -- verify --base HEAD --config "$RUNNER_TEMP/checks.yaml" --also "json=$RUNNER_TEMP/result.json"
          grep -q '"isolation":"seatbelt"' "$RUNNER_TEMP/result.json"
