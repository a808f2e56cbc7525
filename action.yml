name: scopegate
description: Run an AI coding agent under an explicit scope, and fail the job when a tool call is silently denied.
branding:
  icon: shield
  color: purple

inputs:
  agent:
    description: claude (default), codex, copilot, gemini, opencode or generic
  approve-categories:
    description: What may run, such as "edit(src/**), shell-exec(npm test *)"
  deny-categories:
    description: What is refused on purpose, without failing
  require-categories:
    description: What must be proved to have succeeded
  prompt:
    description: The task for the agent
  prompt-file:
    description: A UTF-8 file that holds the task
  tasks:
    description: "For a generic tool: one task a line"
  model:
    description: The model, by the agent's own name for it
  agent-args:
    description: Further arguments for the agent, split as a shell splits words
  working-directory:
    description: The workspace
  command:
    description: The program, with leading arguments; required for generic
  agent-version:
    description: A version to install from npm
  mcp-config:
    description: 'A path, or JSON like {"mcpServers": {...}}'
  sandbox:
    description: true (default) holds commands to the scope; false turns that off
  dry-run:
    description: Try the scope on the agent, with no key and no tokens
    default: "false"
  log-file:
    description: Audit these logs of one run, one path a line
  attach:
    description: start puts the scope under the agents of later steps; verdict judges them now
  lint:
    description: Read the repository's workflows, and say what each agent in them may do
  ceiling:
    description: "For a lint: the most that any step may approve"
  warn-only:
    description: Pass with warnings when the scope catches something
    default: "false"
  max-denials:
    description: Stop the agent at this many failing denials
  comment-on-pr:
    description: never (default), on-failure or always
    default: never
  comment-key:
    description: Tells apart the comments of matrix legs
    default: ${{ toJSON(matrix) }}
  github-token:
    description: For the comment, and for checking who started the run
    default: ${{ github.token }}
  allow-users:
    description: Logins that may start a run without write access, or *

outputs:
  verdict:
    description: passed, failed, inconclusive or skipped
  denied-categories:
    description: The categories of the failing denials, comma-separated
  denied-count:
    description: The number of failing denials
  suggested-categories:
    description: The whole new value for approve-categories; empty when there is nothing to add
  suggested-deny-categories:
    description: The whole new value for deny-categories; empty when there is nothing to add
  result:
    description: The agent's final message, redacted
  report-file:
    description: The path of the JSON report
  transcript-file:
    description: The path of the agent's output, redacted; empty in an audit

runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
