import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pastPlaceOf, placeOf } from '../../src/launch/place.js';
import { IS_WINDOWS, ROOT } from '../support/files.js';
import { layout, matcherFor } from '../support/scope.js';

test.skipIf(IS_WINDOWS)('a run sees a link that was made after an earlier call in the same folder', () => {
  const { workspace } = layout();
  const { says } = matcherFor(placeOf(workspace, {}, join(ROOT, 'dist')), 'edit(src/**)');
  expect(says('edit(src/late/a.txt)')).toBe('approved');
  symlinkSync('../docs', join(workspace, 'src/late'));
  expect(says('edit(src/late/a.txt)')).toBe('unlisted edit');
});

test.skipIf(IS_WINDOWS)('an audit follows the links that are there', () => {
  const { says } = matcherFor(pastPlaceOf(layout().workspace), 'edit(src/**)');
  expect(says('edit(src/a.ts)')).toBe('approved');
  expect(says('edit(src/out/a.txt)')).toBe('unlisted edit');
});
