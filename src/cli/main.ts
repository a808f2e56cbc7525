import { exitOnceWritten } from '../base/process/exit.js';
import { logLine } from '../report/terminal.js';
import { parseArguments } from './arguments.js';
import { type CliJob, EXIT_CODES } from './commands.js';
import { help } from './help.js';

/** Each kind is a chunk of its own, so that a lint never loads the launcher, nor a run the YAML parser. */
async function doJob(job: CliJob, printsJson: boolean, dist: string): Promise<number> {
  if (job.kind === 'lint') return (await import('./lint.js')).lintJob(job, printsJson);
  return (await import('./run.js')).runJob(job, printsJson, dist);
}

async function execute(dist: string, version: string): Promise<number> {
  const request = parseArguments(process.argv.slice(2));
  if (request.kind === 'job') return doJob(request.job, request.printsJson, dist);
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
    const { problemsOf } = await import('../modes/run.js');
    for (const problem of problemsOf(error, process.env)) process.stderr.write(logLine(`error: ${problem}`));
  }
  await exitOnceWritten();
}
