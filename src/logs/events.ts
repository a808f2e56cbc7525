import { stripVTControlCharacters } from 'node:util';
import { isRecord, type Json, parseJson, recordsOf } from '../base/json.js';
import { createLineSplitter, type LineSplitter, MAX_LINE_BYTES } from './lines.js';

export interface EventSink {
  event(event: Json, text: string): void;
  /** A line that is not JSON: a shell's noise, or a refusal on stderr. */
  text(line: string): void;
  /** Something that should have been an event could not be read. */
  fault(why: string): void;
}

const EVENT_KEY = /"(type|category|approved)"\s*:/;
/** A job's raw log has one in front of each line. */
const TIMESTAMP = /^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z /;
const OVER_LIMIT = `is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB`;

/** The lines of a pretty-printed object, up to the brace that has the indent of its first. */
interface OpenObject {
  lines: string[];
  closing: string;
  size: number;
}

/** What follows a prompt or a progress message, from the start of an object on. Empty when there is no such thing. */
function afterPrefix(line: string): string {
  const start = line.indexOf('{"');
  return start > 0 ? line.slice(start) : '';
}

/** Whether a line that did not parse was meant as an event, so that a call may have been lost with it. */
function isBrokenEvent(line: string, isInArray: boolean): boolean {
  const hasEventKey = EVENT_KEY.test(line);
  if (isInArray && hasEventKey) return true;
  const isStartOfOtherJson = !hasEventKey && /[,[{]$/.test(line);
  if (isStartOfOtherJson) return false;
  if (/^\[?\{\s*"/.test(line)) return true;
  // Under `set -x`, bash prints each command after a plus.
  const isTrace = line.startsWith('+ ');
  return !isTrace && afterPrefix(line).startsWith('{"type":');
}

/** `raw` is a lone opening brace, with its indent. */
function openObject(raw: string): OpenObject {
  const indent = /^[ \t]*/.exec(raw)?.[0] ?? '';
  return { lines: ['{'], closing: `${indent}}`, size: 0 };
}

/** Whether a quoted key follows the brace, as in JSON. */
function startsWithKey({ lines }: OpenObject): boolean {
  return /^\s*"/.test(lines[1] ?? '');
}

/** Reads JSON lines, a JSON array or pretty-printed objects, with other lines among them. `name` is for messages. */
export function createEventParser(name: string, sink: EventSink): LineSplitter {
  let lineNumber = 0;
  let unclosed: OpenObject | undefined;
  let isInArray = false;
  const noteBroken = (): void => sink.fault(`Line ${lineNumber} of ${name} is cut off or is not valid JSON.`);

  /** Returns whether the text held any event. */
  function emit(text: string): boolean {
    const value = parseJson(text);
    const events = isRecord(value) ? [value] : recordsOf(value);
    // The text of an array goes with its first event, so that the transcript has it once.
    for (const [at, event] of events.entries()) sink.event(event, at === 0 ? text : '');
    return events.length > 0;
  }

  /** What started like a pretty-printed object is not one. Node and Python print such things too. */
  function dropObject({ lines }: OpenObject, mayBeEvent: boolean): void {
    unclosed = undefined;
    if (isInArray || mayBeEvent) noteBroken();
    for (const line of lines) sink.text(line.trim());
  }

  function closeObject(open: OpenObject, line: string): void {
    unclosed = undefined;
    if (!emit([...open.lines, '}'].join('\n'))) dropObject(open, startsWithKey(open));
    readUntidyLine(line.slice(open.closing.length).replace(/^,/, ''));
  }

  function growObject(open: OpenObject, line: string): void {
    open.lines.push(line);
    open.size += line.length;
    if (open.size <= MAX_LINE_BYTES) return;
    unclosed = undefined;
    sink.fault(`An event near line ${lineNumber} of ${name} ${OVER_LIMIT}.`);
  }

  function interruptObject(open: OpenObject, line: string): void {
    dropObject(open, startsWithKey(open));
    readLine(line);
  }

  function continueObject(open: OpenObject, line: string): void {
    const startsWithoutKey = open.lines.length === 1 && !/^\s*("|$)/.test(line);
    if (line.startsWith(open.closing)) closeObject(open, line);
    else if (line.startsWith('{"') || startsWithoutKey) interruptObject(open, line);
    else growObject(open, line);
  }

  function readText(line: string): void {
    const rest = afterPrefix(line);
    if (EVENT_KEY.test(rest) && emit(rest)) return;
    if (isBrokenEvent(line, isInArray)) noteBroken();
    sink.text(line);
  }

  function readUntidyLine(raw: string): void {
    const line = (raw.includes('\u001b') ? stripVTControlCharacters(raw) : raw).trim();
    if (line === '{') unclosed = openObject(raw);
    else if (line === '[') isInArray = true;
    else if (line === ']' && isInArray) isInArray = false;
    else if (line.includes('\r')) line.split('\r').forEach(readUntidyLine);
    else if (line && !emit(line.replace(/,$/, ''))) readText(line);
  }

  function readLine(line: string): void {
    if (unclosed) {
      continueObject(unclosed, line);
      return;
    }
    // Nearly every line is one whole event, and needs no cleaning.
    const wasEvent = line.startsWith('{"') && emit(line);
    if (!wasEvent) readUntidyLine(line);
  }

  const lines = createLineSplitter((line) => {
    lineNumber++;
    if (line === undefined) sink.fault(`Line ${lineNumber} of ${name} ${OVER_LIMIT}.`);
    else readLine(line.startsWith('{') ? line : line.replace(TIMESTAMP, ''));
  });

  return {
    write: lines.write,
    end() {
      lines.end();
      // A log that ends at a lone brace may have been cut off there.
      if (unclosed) dropObject(unclosed, unclosed.lines.length === 1 || startsWithKey(unclosed));
      else if (isInArray) noteBroken();
    },
  };
}
