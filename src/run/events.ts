import { stripVTControlCharacters } from 'node:util';
import { isRecord, type Json, parseJson } from '../agents/json.js';
import { createLineSplitter, type LineSplitter, MAX_LINE_BYTES } from './lines.js';

export interface EventSink {
  event(event: Json, text: string): void;
  /** A line that is not JSON: a shell's noise, or a mark on stderr. */
  text(line: string): void;
  /** Something that should have been an event could not be read. */
  fault(why: string): void;
}

const EVENT_KEY = /"(type|approved)"\s*:/;

/** Reads JSON lines, a JSON array or pretty-printed objects, with other lines among them. `name` is for messages. */
export function createEventParser(name: string, sink: EventSink): LineSplitter {
  let number = 0;
  /** The lines of a pretty-printed object, up to the brace that has the indent of its first. */
  let block: { lines: string[]; closing: string; size: number } | undefined;
  let isInArray = false;
  const broken = (): void => sink.fault(`Line ${number} of ${name} is cut off or is not valid JSON.`);

  function emit(text: string): boolean {
    const value = parseJson(text);
    if (isRecord(value)) sink.event(value, text);
    else if (Array.isArray(value) && value.some(isRecord))
      for (const item of value.filter(isRecord)) sink.event(item, '');
    else return false;
    return true;
  }

  function continueBlock(open: NonNullable<typeof block>, line: string): void {
    open.size += line.length;
    const isLast = line.startsWith(open.closing);
    open.lines.push(isLast ? open.closing : line);
    if (!isLast && open.size <= MAX_LINE_BYTES) return;
    block = undefined;
    if (isLast && line.includes(']')) isInArray = false;
    if (!isLast)
      sink.fault(`An event near line ${number} of ${name} is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`);
    else if (!emit(open.lines.join('\n'))) broken();
  }

  function unusualLine(raw: string): void {
    const line = (raw.includes('\u001b') ? stripVTControlCharacters(raw) : raw).trim();
    if (line === '{') {
      block = { lines: [line], closing: `${/^[ \t]*/.exec(raw)?.[0]}}`, size: 0 };
    } else if (line === '[' || (isInArray && line === ']')) {
      isInArray = line === '[';
    } else if (line && !emit(line.replace(/,$/, ''))) {
      // A prompt or a timestamp can stand before an event.
      const start = line.indexOf('{"');
      const prefixed = start > 0 && !/["{]|^\+ /.test(line.slice(0, start)) ? line.slice(start) : '';
      if (EVENT_KEY.test(prefixed) && emit(prefixed)) return;
      if (/^\[?\{\s*"/.test(line) || prefixed.startsWith('{"type":') || (isInArray && EVENT_KEY.test(line))) broken();
      sink.text(line);
    }
  }

  const lines = createLineSplitter((line) => {
    number++;
    if (line === undefined)
      return sink.fault(`Line ${number} of ${name} is over the limit of ${MAX_LINE_BYTES / 2 ** 20} MiB.`);
    // Node and Python print objects that start with a lone brace too.
    if (block?.lines.length === 1 && !/^\s*("|$)/.test(line)) block = undefined;
    if (block) continueBlock(block, line);
    else if (!(line.startsWith('{"') && emit(line))) unusualLine(line);
  });

  return {
    write: lines.write,
    end() {
      lines.end();
      if (block || isInArray) broken();
    },
  };
}
