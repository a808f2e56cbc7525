/** Every input of the action. The CLI takes the same ones with `--` in front, but for those about pull requests. */
export const INPUTS = {
  agent: 'claude (default), codex, copilot, gemini, opencode or generic',
  'approve-categories': 'What may run, such as "edit(src/**), shell-exec(npm test *)"',
  'deny-categories': 'What is refused on purpose, without failing',
  'require-categories': 'What must be proved to have succeeded',
  prompt: 'The task for the agent',
  'prompt-file': 'A UTF-8 file that holds the task',
  tasks: 'For a generic tool: one task a line',
  model: "The model, by the agent's own name for it",
  'agent-args': 'Further arguments for the agent, split as a shell splits words',
  'working-directory': 'The workspace',
  command: 'The program, with leading arguments; required for generic',
  'agent-version': 'A version to install from npm',
  'mcp-config': 'A path, or JSON like {"mcpServers": {...}}',
  sandbox: 'true (default) holds commands to the scope; false turns that off',
  'dry-run': 'Try the scope on the agent, with no key and no tokens',
  'log-file': 'Audit these logs of one run, one path a line',
  attach: 'start puts the scope under the agents of later steps; verdict judges them now',
  lint: "Read the repository's workflows, and say what each agent in them may do",
  ceiling: 'For a lint: the most that any step may approve',
  'warn-only': 'Pass with warnings when the scope catches something',
  'max-denials': 'Stop the agent at this many failing denials',
  'comment-on-pr': 'never (default), on-failure or always',
  'comment-key': 'Tells apart the comments of matrix legs',
  'github-token': 'For the comment, and for checking who started the run',
  'allow-users': 'Logins that may start a run without write access, or *',
} as const;

export type InputName = keyof typeof INPUTS;
export type RawInputs = Partial<Record<InputName, string>>;
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];
