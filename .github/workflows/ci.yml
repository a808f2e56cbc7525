name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  all-checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the user namespaces that isolate the real agents
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: All checks, the sandbox's tests included
        run: bash .ci/run

  # This runner is left as it comes, so the action has to allow user namespaces by itself.
  sandbox-on-a-fresh-runner:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: dry-run
        uses: ./
        with:
          dry-run: true
          approve-categories: edit, shell-exec
      - name: The sandbox stopped its three canaries
        run: jq --exit-status .sandbox.isProven "$REPORT"
        env:
          REPORT: ${{ steps.dry-run.outputs.report-file }}

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm test
      - name: The action gates the example tool
        uses: ./
        with:
          agent: generic
          command: node docs/demo/tool.mjs
          tasks: fetch-docs
          approve-categories: network
