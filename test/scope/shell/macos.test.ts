import { expect, onTestFinished, test, vi } from 'vitest';
import { IS_WINDOWS } from '../../support/files.js';
import { layout, matcherFor } from '../../support/scope.js';

const base = layout();
const place = { ...base, temp: `${base.root}/temp` };

test.skipIf(IS_WINDOWS).each([
  ['head README.md -n .env', 'approved', 'unlisted shell-exec'],
  ['ls -I ../outside', 'approved', 'unlisted read'],
  ['touch $TMPDIR/a -d README.md', 'approved', 'unlisted shell-exec'],
  ['head -n 1 -- README.md src/a.ts; grep x README.md -n', 'approved', 'approved'],
])('%s is %s on Linux, and %s on macOS, whose utilities read options in another way', (text, linux, darwin) => {
  const { line } = matcherFor(place, 'read', 'read(.env)');
  const platform = vi.spyOn(process, 'platform', 'get');
  onTestFinished(() => platform.mockRestore());
  const answerOn = (name) => {
    platform.mockReturnValue(name);
    return line(text);
  };
  expect({ linux: answerOn('linux'), darwin: answerOn('darwin') }).toEqual({ linux, darwin });
});
