import { parseOptions } from '../inputs/options.js';
import { printerTo } from '../launch/host.js';
import { runCheck } from '../modes/check.js';
import { problemsOf, run } from '../modes/run.js';
import { jsonPieces } from '../report/json.js';
import { logLine, terminalLines } from '../report/terminal.js';
import { failsStep } from '../verdict/report.js';
import { HELP, parseArguments } from './arguments.js';

async function execute(dist: string, version: string): Promise<number> {
  const { env, stdout, stderr } = process;
  const { command, operands, inputs, json, ...asked } = parseArguments(process.argv.slice(2));
  if (asked.help || asked.version) {
    stdout.write(asked.help ? HELP : `${version}\n`);
    return 0;
  }
  const options = parseOptions(inputs, process.cwd(), env, command === 'check');
  const host = { env, dist, say: printerTo(stderr) };
  const report = command === 'check' ? runCheck(options, operands, host) : await run(options, host);
  if (report.transcriptFile) stderr.write(logLine(`Transcript: ${report.transcriptFile}`));
  for (const piece of json ? jsonPieces(report) : terminalLines(report).map(logLine)) stdout.write(piece);
  if (!failsStep(report, options.warnOnly)) return 0;
  return report.verdict === 'failed' ? 1 : 2;
}

export async function main(dist: string, version: string): Promise<void> {
  // Until there is a verdict, no way out is a pass. A closed pipe does not change it.
  process.exitCode = 2;
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  try {
    process.exitCode = await execute(dist, version);
  } catch (error) {
    for (const problem of problemsOf(error, process.env)) process.stderr.write(logLine(`error: ${problem}`));
  }
}
