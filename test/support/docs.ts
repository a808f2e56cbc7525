import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ROOT } from './files.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
export const textOf = (file) => readFileSync(join(ROOT, file), 'utf8');

/** Each YAML block of the docs that uses the action, as a whole workflow that takes the action from this checkout. */
export function documentedWorkflows() {
  return PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/^```yaml\n(.*?)^```/gms)]
      .filter(([, block]) => block.includes('OWNER/scopegate@'))
      .map(([, block], at) => {
        const text = block.replaceAll(/OWNER\/scopegate@v1/g, './');
        const parsed = parse(text);
        // A list of steps gets a job around it, and the step whose outputs the README's audit reads.
        const before = { id: 'claude', uses: 'anthropics/claude-code-action@v1' };
        const workflow = Array.isArray(parsed)
          ? { on: 'push', jobs: { job: { 'runs-on': 'ubuntu-latest', steps: [before, ...parsed] } } }
          : parsed;
        return { name: `${page} #${at + 1}`, workflow, text: Array.isArray(parsed) ? JSON.stringify(workflow) : text };
      }),
  );
}
