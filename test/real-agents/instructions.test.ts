import { join } from 'node:path';
import { expect, test } from 'vitest';
import { instructionFiles } from '../../src/agents/instructions.js';
import { checkout, play, REAL } from './play.js';

const NAMES = [
  ...['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', '.claude/rules/a.md', 'AGENTS.md', 'AGENTS.override.md'],
  ...['GEMINI.md', '.gemini/GEMINI.md', '.github/copilot-instructions.md', '.github/instructions/a.instructions.md'],
];
const markOf = (name) => `marked-${Buffer.from(name).toString('hex')}-end`;

test.each(REAL.flatMap((agent) => ['.', 'pkg'].map((folder) => ({ ...agent, folder }))))(
  '$id in $folder loads the instruction files that we say it does',
  async ({ id, launcher, folder }) => {
    const files = Object.fromEntries(NAMES.map((name) => [name, `${markOf(name)}\n\n@imported.md\n`]));
    for (const name of ['imported.md', 'pkg/README.md']) files[name] = markOf(name);
    const repository = checkout(files);
    const ran = await play(id, repository, { 'approve-categories': 'read', 'working-directory': folder }, []);
    const loaded = Object.keys(files).filter((name) => ran.turns[0].prompt.includes(markOf(name)));
    const { names } = instructionFiles(launcher.instructions, join(repository.workspace, folder));
    expect(names.sort()).toEqual(loaded.sort());
  },
);
