import type { Assignment, Command } from 'unbash';
import { isHarmlessAssignment } from '../../grammar/command-pattern.js';
import type { ShellWord } from '../arg.js';
import { expandValue, type Surroundings } from '../words/word.js';
import { type Environment, isOwnName } from './variables.js';

export interface Assigned {
  name: string;
  /** Undefined when it is only known at run time. */
  value: string | undefined;
  /** It is added to what the variable holds, which may be the environment's value. */
  appends: boolean;
  /** It changes no program's reach. */
  isHarmless: boolean;
  word: ShellWord;
}

export function assignedBy(node: Assignment, around: Surroundings): Assigned {
  const { name, text } = node;
  if (node.value.type !== 'Word' || node.index) {
    // An array's other elements stay.
    return {
      name,
      value: undefined,
      appends: true,
      isHarmless: false,
      word: { spelled: text, args: [{ prefix: name }] },
    };
  }
  const start = `${name}${node.append ? '+' : ''}=`;
  const value = expandValue(node.value, around);
  const arg = value === undefined ? { prefix: start } : { value: start + value };
  return {
    name,
    value: node.append ? undefined : value,
    appends: !!node.append,
    isHarmless: isHarmlessAssignment(start + (value ?? '$')),
    word: { spelled: start + node.value.value, args: [arg] },
  };
}

function assignmentNodes({ prefix }: Command): Assignment[] {
  return prefix.filter((node) => node.type === 'Assignment');
}

/** The assignments in front of a command. */
export function assignmentsOf(command: Command, around: Surroundings): Assigned[] {
  return assignmentNodes(command).map((node) => assignedBy(node, around));
}

/** The variables whose new value a later assignment or a redirect of the same command may already see. */
export function assignedEarly(command: Command): string[] {
  const names = assignmentNodes(command).map(({ name }) => name);
  return command.redirects.length > 0 ? names : names.slice(0, -1);
}

/** Whether an assignment that stands alone gives the line a variable of its own, and does nothing else. */
export function isOwnVariable({ name, word }: Assigned, environment: Environment): boolean {
  return isOwnName(name, environment) && /^\w+\+?=(?!\()/.test(word.spelled);
}
