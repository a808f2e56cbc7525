import { parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/edge.js';
import { run } from '../modes/run.js';
import { jsonPieces } from '../report/json.js';
import { logLine, terminalLines } from '../report/terminal.js';
import { failsStep } from '../verdict/report.js';
import { type CliJob, EXIT_CODES } from './commands.js';

export async function runJob(
  { inputs, asked }: CliJob & { kind: 'run' },
  printsJson: boolean,
  dist: string,
): Promise<number> {
  const { env, stdout, stderr } = process;
  const say = printerTo(stderr);
  const options = parseOptions(inputs, process.cwd(), env, asked);
  const report = await run(options, { env, dist, say });
  if (report.transcriptFile) say(`Transcript: ${report.transcriptFile}`);
  const pieces = printsJson ? jsonPieces(report) : terminalLines(report).map(logLine);
  for (const piece of pieces) stdout.write(piece);
  if (!failsStep(report, options.warnOnly)) return EXIT_CODES.passed;
  return report.verdict === 'failed' ? EXIT_CODES.failed : EXIT_CODES.inconclusive;
}
