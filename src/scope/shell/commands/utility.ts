import type { Arg } from '../arg.js';
import type { OptionSpec } from '../option-spec.js';
import { type Parsed, parseArgs } from '../options.js';

/**
 * Parses the arguments of one of the system's own utilities. On macOS most of them take all that follows the first
 * operand for operands, so that `head a -n b` shows b.
 */
export function parseUtility(spec: OptionSpec, args: Arg[]): Parsed {
  const parsed = parseArgs(spec, args);
  if (process.platform !== 'darwin') return parsed;
  const { operands } = parseArgs(spec, args, { stopAtOperand: true });
  return operands.length === parsed.operands.length ? parsed : { ...parsed, mayBeMisparsed: true };
}
