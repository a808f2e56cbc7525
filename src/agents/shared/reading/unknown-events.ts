import { isRecord, type Json, textOf } from '../../../base/json.js';
import type { LogFacts } from '../../reader.js';
import type { PendingCalls } from './pending.js';

/**
 * Each release adds events, and nearly all are harmless: progress, usage, notices. One that a reader does not know
 * counts against a run only when its name or its fields are those of a call or a refusal.
 */
const REFUSAL_NAME = /denied|denial|declined|reject|refus|blocked|(permission|approval) request/;
const CALL_NAME =
  /\b(call|tool use|exec|execution|invocation|shell|bash|patch|fetch|web search|file (change|edit|write))( (start|started|begin|request|requested|complete|completed|end|result|output))?$/;
const CALL_FIELD = /^(tool|tool_?name|tool_?calls?|tool_?input|function_?call|command|cmd|arguments|args|parameters)$/i;
const ID_FIELD = /^(tool_?(use_?|call_?)?id|call_?id)$/i;
const MAX_DEPTH = 3;

/** `session.toolCall_end` becomes "session tool call end". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .toLowerCase();
}

function someField(value: unknown, test: (key: string, field: unknown) => boolean, depth = MAX_DEPTH): boolean {
  if (Array.isArray(value)) return value.some((item) => isRecord(item) && someField(item, test, depth));
  if (!isRecord(value) || depth === 0) return false;
  return Object.entries(value).some(([key, field]) => test(key, field) || someField(field, test, depth - 1));
}

function mayBeCall(name: string, event: Json, pending: PendingCalls | undefined): boolean {
  const words = wordsOf(name);
  if (REFUSAL_NAME.test(words)) return true;
  const isAboutKnownCall = someField(event, (key, id) => ID_FIELD.test(key) && !!pending?.peek(id));
  if (isAboutKnownCall) return false;
  // A count, such as `tool_calls: 3`, is no call.
  const hasCallField = someField(event, (key, field) => CALL_FIELD.test(key) && !!field && typeof field !== 'number');
  return hasCallField || CALL_NAME.test(words) || CALL_NAME.test(wordsOf(textOf(event.type)));
}

/** Takes an event that a reader has no use for. A line of JSON with no type is some other program's. */
export type SkipEvent = (event: Json) => void;

/** `harmless` names the types that are known to be so, with a subtype as TYPE/SUBTYPE. */
export function createEventSkipper(facts: LogFacts, harmless: string, pending?: PendingCalls): SkipEvent {
  const known = new Set(harmless.split(/\s+/));
  return (event) => {
    const type = textOf(event.type);
    if (!type || known.has(type) || facts.unknownEvent) return;
    const name = event.subtype ? `${type}/${textOf(event.subtype)}` : type;
    if (!known.has(name) && mayBeCall(name, event, pending)) facts.unknownEvent = name;
  };
}

/** Notes a call that ended in a way that the reader does not know, and that may be a refusal. */
export function noteUnknownStatus(facts: LogFacts, status: unknown): void {
  facts.unknownEvent ??= `a result with the status ${textOf(status) || 'missing'}`;
}
