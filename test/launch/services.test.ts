import { expect, test } from 'vitest';
import { withServices } from '../../src/launch/services.js';

test('every service is closed, last first, though the work and one of them fail', async () => {
  const closed = [];
  const running = withServices(async (keep) => {
    keep({ close: () => void closed.push('first') });
    keep({ close: () => Promise.reject(new Error('stuck')) });
    keep({ close: () => void closed.push('last') });
    throw new Error('failed');
  });
  await expect(running).rejects.toThrow();
  expect(closed).toEqual(['last', 'first']);
});
