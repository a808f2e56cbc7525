import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { NAMED_AGENTS } from '../src/agents/registry.js';
import { INPUT_NAMES, INPUTS } from '../src/inputs/inputs.js';
import { FINDING_KINDS } from '../src/verdict/kinds.js';
import { runAction } from './support/bundle.js';
import { PAGES, textOf } from './support/docs.js';
import { filesIn, ROOT } from './support/files.js';
import { DEMO_TOOL } from './support/tool.js';

const action = parse(textOf('action.yml'));
/** A folder imports only from those before it. */
const LAYERS = [
  'base',
  'scope',
  'verdict',
  'report',
  'agents',
  'logs',
  'guard',
  'sandbox',
  'workflow',
  'inputs',
  'launch',
  'attach',
  'modes',
  'action',
  'cli',
  'index.ts',
];

test('imports run one way, no agent imports another, and only the action uses @actions/core', () => {
  const wrong = filesIn(join(ROOT, 'src')).flatMap((file) => {
    const [layer, agent] = file.split('/');
    const imported = [...textOf(`src/${file}`).matchAll(/(?:from |import\()'([^']+)'/g)].map(([, name]) => name);
    return imported.flatMap((name) => {
      const [other, otherAgent, inside] = posix.join(posix.dirname(file), name).split('/');
      const crossesAgents =
        layer === 'agents' &&
        other === 'agents' &&
        inside &&
        agent !== otherAgent &&
        agent !== 'registry.ts' &&
        otherAgent !== 'shared';
      const isRight = name.startsWith('.')
        ? !crossesAgents && LAYERS.includes(other) && LAYERS.indexOf(other) <= LAYERS.indexOf(layer)
        : name !== '@actions/core' || layer === 'action';
      return isRight ? [] : `${file} imports ${name}`;
    });
  });
  expect(wrong).toEqual([]);
});

test('dist/ holds our code and its licences, and no file that ncc copied in by mistake', () => {
  expect(filesIn(join(ROOT, 'dist')).filter((name) => !/^\d+\.index\.js$/.test(name))).toEqual([
    'action.js',
    'attached-guard.js',
    'cli.js',
    'hook.cjs',
    'index.js',
    'keeper.cjs',
    'licenses.txt',
    'opencode-attached.mjs',
    'opencode-plugin.mjs',
    'package.json',
    'post.js',
  ]);
});

test('no file imports itself, by any route', () => {
  const importsOf = (file) =>
    [...textOf(`src/${file}`).matchAll(/(?:from |import\()'(\.[^']+)\.js'/g)].map(([, name]) =>
      posix.join(posix.dirname(file), `${name}.ts`),
    );
  const visited = new Set();
  function cyclesFrom(file, route) {
    if (route.includes(file)) return [[...route.slice(route.indexOf(file)), file].join(' > ')];
    if (visited.has(file)) return [];
    visited.add(file);
    return importsOf(file).flatMap((next) => cyclesFrom(next, [...route, file]));
  }
  const cycles = filesIn(join(ROOT, 'src')).flatMap((file) => cyclesFrom(file, []));
  expect(cycles).toEqual([]);
});

test('no folder of src has more than 13 files', () => {
  const folders = filesIn(join(ROOT, 'src')).map((file) => posix.dirname(file));
  const crowded = [...new Set(folders)].filter((folder) => folders.filter((one) => one === folder).length > 13);
  expect(crowded).toEqual([]);
});

describe('action.yml, the code and the docs agree', () => {
  const documented = (heading) =>
    [
      ...textOf('docs/reference.md')
        .split(`## ${heading}\n`)[1]
        .split('\n## ')[0]
        .matchAll(/^\| `([\w-]+)` \|/gm),
    ].map(([, name]) => name);

  test('on the inputs', () => {
    expect(
      Object.fromEntries(Object.entries(action.inputs).map(([name, { description }]) => [name, description])),
    ).toEqual(INPUTS);
    expect(documented('Inputs')).toEqual(INPUT_NAMES);
  });

  test('on the outputs', async () => {
    const { outputs } = await runAction({
      agent: 'generic',
      command: DEMO_TOOL,
      tasks: 'fetch-docs',
      'approve-categories': 'edit',
    });
    expect(Object.keys(outputs)).toEqual(Object.keys(action.outputs));
    expect(documented('Outputs')).toEqual(Object.keys(action.outputs));
  });

  test('on the finding kinds', () => {
    expect(textOf('docs/findings.md').match(/(?<=^## )[a-z-]+$/gm)).toEqual(FINDING_KINDS);
  });

  test.each(NAMED_AGENTS)('on the tested version of $id', ({ name, launcher }) => {
    expect(textOf('docs/agents.md')).toMatch(new RegExp(`^\\| ${name} \\|.* ${launcher.testedVersion} `, 'm'));
    expect(JSON.parse(textOf('test/real-agents/package.json')).dependencies[launcher.npmPackage]).toMatch(
      launcher.testedVersion,
    );
  });
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const broken = [...textOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const target = path ? posix.join(posix.dirname(page), path) : page;
    const anchors = () =>
      textOf(target)
        .match(/(?<=^#+ ).*/gm)
        .map((heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-'),
        );
    return !existsSync(join(ROOT, target)) || (anchor && !anchors().includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
