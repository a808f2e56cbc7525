name: Newest agents
on:
  schedule:
    - cron: "17 5 * * *"
  workflow_dispatch:
permissions:
  contents: read

jobs:
  conformance:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Allow the user namespaces that isolate the real agents
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: sudo apt-get update && sudo apt-get install -y ripgrep
      - run: npm ci
      - name: Move each agent to its newest release
        working-directory: test/real-agents
        run: jq -r '.dependencies | keys[] + "@latest"' package.json | xargs npm install --save-exact && npm ls
      - run: npm run test:agents
      - name: Attach to them
        if: ${{ !cancelled() }}
        run: npm run test:attached
