import { skipLastCompilerTier } from '../modes/lint/compiler.js';
import { runLint } from '../modes/lint/lint.js';
import { parseLintOptions } from '../modes/lint/options.js';
import { lintFails } from '../modes/lint/report.js';
import { lintJson, lintLines } from '../modes/lint/views/terminal.js';
import { logLine } from '../report/terminal.js';
import { type CliJob, EXIT_CODES } from './commands.js';

export function lintJob({ inputs, files, base }: CliJob & { kind: 'lint' }, printsJson: boolean): number {
  skipLastCompilerTier();
  const options = parseLintOptions(inputs, files, base);
  const report = runLint(options, process.cwd(), process.env);
  process.stdout.write(printsJson ? lintJson(report) : lintLines(report).map(logLine).join(''));
  if (!lintFails(report, options.warnOnly)) return EXIT_CODES.passed;
  return report.verdict === 'failed' && !options.warnOnly ? EXIT_CODES.failed : EXIT_CODES.inconclusive;
}
