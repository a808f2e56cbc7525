import { posix } from 'node:path';
import type { StepView } from '../../../agents/native-steps.js';
import { unknownText, withUnknownAs } from '../../../agents/shared/native/unknown-text.js';
import { fieldText, inputText, type Leg } from '../../../workflow/expressions.js';
import { type InnerCommand, withInnerCommands } from '../../../workflow/programs.js';
import { readScript } from '../../../workflow/script.js';
import type { WorkflowStep } from '../../../workflow/workflow.js';

/** Each step that names a file is parsed to see whether it writes it. */
const MAX_WRITERS = 20;
const MAY_WRITE = />|\b(tee|cp|mv)\b/;

/** Reads a file of the repository by its path from the top. Undefined if there is none. */
export type CheckoutReader = (path: string) => string | undefined;

export interface StepCommand extends InnerCommand {
  view: StepView;
}

/** The last name in a path, which is spelled alike wherever the file is named. */
function nameOf(path: string): string {
  const name = posix.basename(path);
  return name.replace(/\ue000.*\ue001/, '') || withUnknownAs(name).replace(/^[${ ]+|[ }]+$/g, '');
}

/** A file as the steps before this one leave it. */
function fileBefore(leg: Leg, step: WorkflowStep, path: string, checkout: CheckoutReader): string | undefined {
  const name = nameOf(path);
  const writers = leg.job.steps.slice(0, step.index).filter(({ fields }) => {
    const script = fields.get('run')?.text ?? '';
    return script.includes(name) && MAY_WRITE.test(script);
  });
  if (writers.length > MAX_WRITERS) return unknownText(`the content of ${path}`);
  const file = posix.normalize(path);
  let content = checkout(file);
  for (const { fields } of writers) {
    const readFile = (other: string): string | undefined =>
      posix.normalize(other) === file ? content : checkout(other);
    const { files } = readScript(leg.resolve(fields.get('run')?.text ?? ''), { env: leg.env, readFile });
    content = files.get(file) ?? content;
  }
  return content;
}

export function viewOf(leg: Leg, checkout: CheckoutReader): StepView {
  return {
    input: (name) => inputText(leg, name).trim(),
    env: (name) => leg.env(name) ?? '',
    readFile: (path) => fileBefore(leg, leg.step, path, checkout),
  };
}

/** Each command of the step's script, with the step as that command finds it. */
export function commandsOf(leg: Leg, checkout: CheckoutReader): StepCommand[] {
  const before = viewOf(leg, checkout);
  // PowerShell continues a line with a backtick, and may start a command with `&`. Its plain commands read as bash does.
  const script = readScript(fieldText(leg, 'run').replace(/ `\n|^ *& /gm, ' '), {
    env: leg.env,
    readFile: before.readFile,
  });
  const readFile = (path: string): string | undefined =>
    script.files.get(posix.normalize(path)) ?? before.readFile(path);
  return withInnerCommands(script.commands, before.readFile).map((command) => ({
    ...command,
    view: { input: () => '', env: (name) => command.env(name) ?? '', readFile },
  }));
}
