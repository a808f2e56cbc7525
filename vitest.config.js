import { defineConfig } from 'vitest/config';

const project = (name, include, rest) => ({ extends: true, test: { name, include, ...rest } });

/** These replace a module or a part of the process. The other unit tests share their modules, which saves a third of the time. */
const MOCKING = [
  'test/guard/stalls.test.ts',
  'test/inputs/load.test.ts',
  'test/launch/windows.test.ts',
  'test/modes/recorded-reports.test.ts',
  'test/scope/rules/large-checkout.test.ts',
  'test/scope/shell/macos.test.ts',
];

export default defineConfig({
  test: {
    chaiConfig: { truncateThreshold: 600 },
    maxWorkers: 2,
    setupFiles: ['test/support/setup.ts'],
    projects: [
      project('unit', ['test/**/*.test.ts'], {
        exclude: [
          '**/node_modules/**',
          'test/real-agents/**',
          'test/sandbox/*.test.ts',
          'test/workflows/**',
          ...MOCKING,
        ],
        testTimeout: 60_000,
        isolate: false,
      }),
      project('unit-mocking', MOCKING, { testTimeout: 60_000 }),
      project('agents', ['test/real-agents/*.test.ts'], { testTimeout: 180_000, hookTimeout: 240_000 }),
      // A job's hooks are in /etc, and its guard sees every process, so one job runs at a time.
      project('attached', ['test/real-agents/attached/*.test.ts'], {
        testTimeout: 180_000,
        hookTimeout: 240_000,
        fileParallelism: false,
      }),
      // The tests in the folders of test/sandbox need no namespaces, and are unit tests.
      project('sandbox', ['test/sandbox/*.test.ts', 'test/real-agents/sandbox/*.test.ts'], {
        testTimeout: 180_000,
        hookTimeout: 240_000,
      }),
      project('bench', ['test/bench/bench.ts', 'test/bench/attach.ts'], {
        fileParallelism: false,
        testTimeout: 1_800_000,
        disableConsoleIntercept: true,
      }),
      project('bench-sandbox', ['test/bench/sandbox.ts'], {
        testTimeout: 600_000,
        hookTimeout: 120_000,
        disableConsoleIntercept: true,
      }),
      project('workflows', ['test/workflows/*.test.ts'], { testTimeout: 180_000 }),
    ],
  },
});
