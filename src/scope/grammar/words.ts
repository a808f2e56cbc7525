import { parse, type Word } from 'unbash';
import { InputError } from '../../base/input-error.js';

/** Reads text as the words of one command. They are parsed as an array, so that line breaks are plain spaces. */
export function parseWords(text: string): readonly Word[] | undefined {
  const script = parse(`words=(\n${text.replace(/\r\n?/g, '\n')}\n)`);
  const [statement, second] = script.commands;
  const command = statement?.command;
  if (script.errors?.length || second || command?.type !== 'Command' || command.name) return undefined;
  const [assignment, extra] = command.prefix;
  const isArray = !extra && assignment?.type === 'Assignment' && assignment.value.type === 'ArrayValue';
  return isArray ? assignment.value.elements : undefined;
}

/** Splits text as a shell splits words. Nothing is expanded and nothing runs. */
export function splitWords(text: string): string[] {
  const words = parseWords(text);
  if (!words) throw new InputError('it has an unclosed quote, or a ; & | < > ( ) outside quotes. No shell runs it.');
  return words.map((word) => word.value);
}
