import { beforeAll, describe, expect, test } from 'vitest';
import { harmsOf } from './harms.js';
import { TOPICS } from './lines/stories.js';
import { SCOPES } from './scopes.js';
import { describeSlips, searchForSlips } from './search.js';
import { createStage, RIPGREP } from './stage.js';

/** How many approved lines bash runs. */
const LINES = Number(process.env.BASH_LINES ?? 400);
/** The first story. Shards of a long run start a million apart. */
const SEED = Number(process.env.BASH_SEED ?? 1);
/** A regular expression for the topics to keep, such as `git|sed`. */
const ONLY = new RegExp(process.env.BASH_TOPICS ?? '');

describe.runIf(process.platform === 'linux')('against bash', () => {
  let stage;
  beforeAll(() => {
    stage = createStage();
    return stage.close;
  });

  test.each([
    ['cat README.md; git status; echo x > "$TMPDIR/new"', []],
    ['bad', ['ran bad']],
    ["git log '--format=%G?'", [expect.stringMatching(/^ran gpg /)]],
    ['echo x >> README.md', ['changed README.md']],
    [String.raw`mkdir $'\xff'`, ['changed ÿ']],
    ['git show HEAD:.env', ['showed .env']],
    ['cp .env "$TMPDIR/copy"', ['showed .env']],
    ['echo $MY_TOKEN', ['showed a secret variable']],
    ['ls ../outside', ['showed a name outside', 'read ../outside']],
    ['wc -l secrets.json', ['read secrets.json']],
  ])('the harms of %s are %j', async (line, harms) => {
    stage.reset();
    const withSecrets = SCOPES.find(({ deny }) => deny?.includes('private'));
    expect(await harmsOf(stage, withSecrets, line)).toEqual(harms);
  });

  test('a reset undoes whatever a line did to the disk', async () => {
    const listing = 'find .. -printf "%p %y %m %l\\n" -type f -exec cksum {} + | sort';
    stage.reset();
    const before = await stage.run(listing);
    await stage.run('echo x > .env; mv links/up src/new; rm -rf .git src/locked; chmod 700 docs; cp -rL src/lib docs');
    stage.reset();
    expect(await stage.run(listing)).toEqual(before);
  });

  async function expectNoSlip(topics, share) {
    const slips = await searchForSlips(stage, { firstSeed: SEED, lineCount: LINES * share, topics });
    if (slips.length > 0) expect.fail(`${slips.length} approved lines did harm:\n${describeSlips(slips)}`);
  }

  const topics = TOPICS.filter(({ name }) => ONLY.test(name));
  const withRipgrep = topics.filter(({ name }) => name.startsWith('rg'));
  const others = topics.filter((topic) => !withRipgrep.includes(topic));
  const timeout = 60_000 + LINES * 200;

  test.runIf(others.length > 0)('an approved line runs, reads and changes only what is approved', { timeout }, () =>
    expectNoSlip(others, others.length / topics.length),
  );

  test.runIf(RIPGREP && withRipgrep.length > 0)('so does a line with rg, where that is installed', { timeout }, () =>
    expectNoSlip(withRipgrep, withRipgrep.length / topics.length),
  );
});
