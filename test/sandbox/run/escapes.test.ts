import { expect, test, vi } from 'vitest';
import { watchEscapes } from '../../../src/sandbox/run/escapes.js';

test('an escape is told once, and is not waited for again', () => {
  const [someEscaped, onEscape] = [vi.fn(() => true), vi.fn()];
  const watch = watchEscapes({ someEscaped, allFailedOutside: () => true }, onEscape);
  watch.look();
  watch.finish();
  expect({ looks: someEscaped.mock.calls.length, told: onEscape.mock.calls.length }).toEqual({ looks: 1, told: 1 });
});

test('calls that all failed outside are an escape only once the run is over', () => {
  const onEscape = vi.fn();
  const watch = watchEscapes({ someEscaped: () => false, allFailedOutside: () => true }, onEscape);
  watch.look();
  expect(onEscape).not.toHaveBeenCalled();
  watch.finish();
  expect(onEscape).toHaveBeenCalledOnce();
});
