import { expect, test } from 'vitest';
import { NAMED_AGENTS } from '../../src/agents/registry.js';
import { layout, matcherFor } from '../support/scope.js';

// src/scope cannot import the agents, so it keeps its own list of protected names.
test.each(NAMED_AGENTS)('bare edit covers no file that configures $name', ({ launcher }) => {
  const { says } = matcherFor(layout(), 'edit');
  expect(launcher.checkoutConfig.filter((path) => says(`edit(${path})`) === 'approved')).toEqual([]);
});
