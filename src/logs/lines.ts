export const MAX_LINE_BYTES = 64 * 2 ** 20;
const LINE_FEED = 0x0a;

export interface LineSplitter {
  /** Keeps no hold on the chunk, so its memory can be used again. */
  write(chunk: Buffer): void;
  end(): void;
}

/**
 * Splits bytes at line feeds, and only there: readline also splits at U+2028, which JSON may hold raw.
 * A line over the limit is given as undefined, and is never kept in memory.
 */
export function createLineSplitter(onLine: (line: string | undefined) => void): LineSplitter {
  let pieces: Buffer[] = [];
  let size = 0;

  function hold(piece: Buffer): void {
    size += piece.length;
    if (size > MAX_LINE_BYTES) pieces = [];
    else pieces.push(Buffer.from(piece));
  }

  function flush(): void {
    const line = size > MAX_LINE_BYTES ? undefined : Buffer.concat(pieces).toString();
    pieces = [];
    size = 0;
    onLine(line);
  }

  return {
    write(chunk) {
      let start = 0;
      for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
        if (size === 0) {
          onLine(chunk.toString('utf8', start, end));
        } else {
          hold(chunk.subarray(start, end));
          flush();
        }
        start = end + 1;
      }
      if (start < chunk.length) hold(chunk.subarray(start));
    },
    end() {
      if (size > 0) flush();
    },
  };
}
