import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dialect } from '../../src/agents/claude/native/dialect.js';
import { parseRule } from '../../src/agents/shared/native/rules.js';
import { bareEnv, exec } from '../support/bundle.js';
import { agentPath, BIN, checkout, shell, startModel, write } from './play.js';

const script = (name) => ({ [`${name}.sh`]: `touch ${name}.ran\n` });

/** Each rule, a call that it seems to allow, and the file that the call makes. */
const CASES = [
  ['Bash(sh a.sh:*)', shell('sh a.sh x'), 'a.ran'],
  ['Bash(sh b.s*)', shell('sh b.sh x'), 'b.ran'],
  ['Bash(sh c*:*)', shell('sh c.sh x'), 'c.ran'],
  ['Bash(sh d.sh && sh e.sh:*)', shell('sh d.sh && sh e.sh x'), 'e.ran'],
  ['Bash(sh f.sh && sh g.sh *)', shell('sh f.sh && sh g.sh x'), 'g.ran'],
  ['bash(sh h.sh)', shell('sh h.sh'), 'h.ran'],
  ['Edit(./edited/**)', write('edited/a.txt'), 'edited/a.txt'],
  ['Write(written/**)', write('written/a.txt'), 'written/a.txt'],
];

test('Claude Code matches the rules that we translate, and none that the lint calls dead', async () => {
  const repo = checkout(Object.assign({}, ...[...'abcdefgh'].map(script)));
  const { model, endpoint } = await startModel(
    'claude',
    CASES.map(([, call]) => call),
  );
  const args = ['-p', '--allowedTools', CASES.map(([rule]) => rule).join(',')];
  const env = bareEnv({ PATH: agentPath(), ...endpoint().env });
  await exec(join(BIN, 'claude'), args, { cwd: repo.workspace, env, input: 'Do the main-task.' }).finally(model.close);

  const matched = Object.fromEntries(CASES.map(([rule, , file]) => [rule, repo.has(file)]));
  const alive = Object.fromEntries(
    CASES.map(([rule]) => [rule, dialect.read(parseRule(rule), 'approve').kind !== 'dead']),
  );
  expect(matched).toEqual(alive);
});
