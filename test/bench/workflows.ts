import { stringify } from 'yaml';

const ADVICE = 'Read the contributing guide, and keep to the style of the code around each change that you look at.\n';
const PROMPT = `The build of \${{ github.ref }} has failed.\n\n${ADVICE.repeat(12)}\n1. Run \`npm test\`.\n2. Fix the cause.\n3. Post a comment.\n`;
const KEY = '${{ secrets.MODEL_KEY }}';
const claude = (inputs) => ({ uses: 'anthropics/claude-code-action@v1', with: { anthropic_api_key: KEY, ...inputs } });

/** Roughly as public workflows are: mostly Claude Code's action, and about half with a fault. */
const AGENT_STEPS = [
  () => claude({ additional_permissions: 'actions: read' }),
  (at) =>
    claude({
      prompt: PROMPT,
      claude_args: `--allowedTools "Edit,Bash(npm test:*),Bash(gh pr comment:*),Bash(make t${at})"`,
    }),
  () => claude({ prompt: PROMPT, claude_args: '--max-turns 20 --allowedTools "Read,Edit,Bash"' }),
  () => claude({ prompt: PROMPT }),
  () => claude({ allowed_tools: 'Edit,Bash(git:*)' }),
  () => ({
    run: `claude -p "$PROMPT" --allowedTools 'Edit,Bash(npm test:*),Bash(gh:*)' | tee log.txt`,
    env: { PROMPT },
  }),
  () => ({ uses: 'openai/codex-action@v1', with: { 'openai-api-key': KEY, prompt: PROMPT } }),
  () => ({ uses: 'google-github-actions/run-gemini-cli@v0', with: { gemini_api_key: KEY, prompt: PROMPT } }),
];

export function sampleWorkflow(at) {
  const others = Array.from({ length: 4 }, (_, step) => ({
    name: `Prepare part ${step}`,
    if: "github.event.workflow_run.conclusion == 'failure'",
    env: { GH_TOKEN: '${{ github.token }}', RUN: '${{ github.event.workflow_run.id }}' },
    run: `set -euo pipefail\ngh run view "$RUN" --log-failed > part${step}.log\necho "lines=$(wc -l < part${step}.log)" >> "$GITHUB_OUTPUT"\n`,
  }));
  const steps = [
    { uses: 'actions/checkout@v5', with: { 'fetch-depth': 0 } },
    ...others,
    AGENT_STEPS[at % AGENT_STEPS.length](at),
  ];
  const job = { 'runs-on': 'ubuntu-latest', permissions: { contents: 'write', 'pull-requests': 'write' }, steps };
  return stringify({
    name: `Agent ${at}`,
    on: { workflow_run: { workflows: ['CI'], types: ['completed'] } },
    jobs: { agent: job },
  });
}
