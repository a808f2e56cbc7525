import type { Agent, NamedAgent } from '../agents/agent.js';
import { InputError } from '../base/input-error.js';
import { parseArgs } from '../scope/shell/options.js';

const PROTOCOL_OPTION = /^--(permission-mode|unattended-approve)(=|$)/;

function checkGenericArgs(args: string[]): void {
  const ours = args.filter((arg) => PROTOCOL_OPTION.test(arg));
  if (ours.length === 0) return;
  throw new InputError(...ours.map((arg) => `"${arg}" is refused: scopegate sets it from approve-categories.`));
}

function checkNamedArgs({ name, launcher }: NamedAgent, args: string[]): void {
  const known = launcher.safeOptions.match(/--[\w-]+/g) ?? [];
  const parsed = parseArgs(
    launcher.safeOptions,
    args.map((value) => ({ value })),
  );
  const withUnsafeValue = parsed.options.flatMap(({ name: option, value: word }) => {
    const value = word?.value;
    const isUnsafe = value !== undefined && launcher.isSafeValue?.(option, value) === false;
    return isUnsafe ? `${option} ${value.split('=')[0]}` : [];
  });
  // After an unknown option, an operand may be that option's value.
  const operands = parsed.unknown.length > 0 ? [] : parsed.operands.map(({ value }) => value);
  const dashes = parsed.dashesAt === undefined ? [] : ['--'];
  const refused = [...parsed.unknown, ...withUnsafeValue, ...operands, ...dashes];
  if (refused.length > 0) {
    const list = refused.map((arg) => JSON.stringify(arg)).join(', ');
    throw new InputError(
      `${list} could widen the scope or break ${name}'s log, and is refused. It takes ${known.join(', ')}.`,
    );
  }
  if (parsed.mayBeMisparsed) throw new InputError(`"${args.at(-1)}" needs a value.`);
}

/** Refuses, by name, each argument that is not known to leave the scope and the log alone. */
export function checkAgentArgs(agent: Agent, args: string[]): void {
  if (agent.kind === 'named') checkNamedArgs(agent, args);
  else checkGenericArgs(args);
}
