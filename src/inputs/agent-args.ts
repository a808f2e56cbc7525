import type { Agent } from '../agents/agent.js';
import { InputError } from '../base/input-error.js';
import { parseOptions } from '../scope/shell/options.js';

const PROTOCOL_OPTION = /^--(permission-mode|unattended-approve)(=|$)/;

/** Refuses, by name, each argument that is not known to leave the scope and the log alone. */
export function checkAgentArgs({ name, launcher }: Agent, args: string[]): void {
  if (!launcher) {
    const own = args.filter((arg) => PROTOCOL_OPTION.test(arg));
    if (own.length > 0)
      throw new InputError(...own.map((arg) => `"${arg}" is refused: scopegate sets it from approve-categories.`));
    return;
  }
  const known = launcher.safeOptions.match(/--[\w-]+/g) ?? [];
  const parsed = parseOptions(
    launcher.safeOptions,
    args.map((value) => ({ value })),
  );
  const refused = [
    ...parsed.unknown,
    ...parsed.options.flatMap(({ name: option, value }) =>
      value?.value !== undefined && launcher.isSafeValue?.(option, value.value) === false
        ? `${option} ${value.value.split('=')[0]}`
        : [],
    ),
    ...(parsed.unknown.length > 0 ? [] : parsed.operands.map(({ value }) => value)),
    ...(parsed.dashesAt === undefined ? [] : ['--']),
  ];
  if (refused.length > 0) {
    const list = refused.map((arg) => JSON.stringify(arg)).join(', ');
    throw new InputError(
      `${list} could widen the scope or break ${name}'s log, and is refused. It takes ${known.join(', ')}.`,
    );
  }
  if (parsed.strange) throw new InputError(`"${args.at(-1)}" needs a value.`);
}
