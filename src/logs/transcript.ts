import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { LogFormat } from '../agents/reader.js';
import type { Json } from '../base/json.js';
import type { Redact } from '../base/secrets/redact.js';

export interface Transcript {
  /** One event of the log. Pieces of streamed text are joined before they are redacted, since a secret can straddle two. */
  event(event: Json, text: string): void;
  /** Any other output, such as a warning. It can come between two pieces, and does not part them. */
  line(text: string): void;
  close(): void;
  /** Whether all of it was written. */
  isWhole(): boolean;
}

/** The agent's output, redacted. A full disk costs the transcript, and never the verdict. */
export function openTranscript(path: string, redact: Redact, log: LogFormat): Transcript {
  const file = openSync(path, 'w', 0o600);
  let isWhole = true;
  let fragments = '';
  let buffer = '';

  function flush(): void {
    try {
      if (isWhole) writeFileSync(file, buffer);
    } catch {
      isWhole = false;
    }
    buffer = '';
  }

  function endFragments(): void {
    const joined = fragments && log.joinedFragments?.(redact(fragments));
    if (joined) buffer += `${JSON.stringify(joined)}\n`;
    fragments = '';
  }

  function line(text: string): void {
    if (text) buffer += `${redact(text)}\n`;
    if (buffer.length > 65_536) flush();
  }

  return {
    event(event, text) {
      const fragment = log.fragment?.(event);
      if (fragment === undefined) {
        endFragments();
        line(text);
      } else {
        fragments += fragment;
      }
    },
    line,
    close() {
      endFragments();
      flush();
      closeSync(file);
    },
    isWhole: () => isWhole,
  };
}
