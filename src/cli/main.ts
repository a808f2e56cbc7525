import { parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/edge.js';
import { problemsOf, run } from '../modes/run.js';
import { jsonPieces } from '../report/json.js';
import { logLine, terminalLines } from '../report/terminal.js';
import { failsStep } from '../verdict/report.js';
import { parseArguments } from './arguments.js';
import { EXIT_CODES, type Job } from './commands.js';
import { help } from './help.js';

async function runJob({ inputs, asked }: Job & { kind: 'run' }, printsJson: boolean, dist: string): Promise<number> {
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

async function execute(dist: string, version: string): Promise<number> {
  const request = parseArguments(process.argv.slice(2));
  if (request.kind === 'job') {
    const { job, printsJson } = request;
    return job.kind === 'run' ? runJob(job, printsJson, dist) : (await import('./lint.js')).lintJob(job, printsJson);
  }
  process.stdout.write(request.kind === 'help' ? help(request.command) : `${version}\n`);
  return EXIT_CODES.passed;
}

export async function main(dist: string, version: string): Promise<void> {
  // Until there is a verdict, no way out is a pass. A closed pipe does not change it.
  process.exitCode = EXIT_CODES.inconclusive;
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    process.exitCode = await execute(dist, version);
  } catch (error) {
    for (const problem of problemsOf(error, process.env)) process.stderr.write(logLine(`error: ${problem}`));
  }
}
