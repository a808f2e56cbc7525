import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf } from '../base/input-error.js';

const MAX_TEXT_BYTES = 4 * 2 ** 20;

/** UTF-16 is what Windows PowerShell's `>` writes. Its text is full of NUL bytes, or at least starts with its mark. */
export function refuseUtf16(start: Buffer, name: string): void {
  const hasMark = start.length > 1 && [0xfffe, 0xfeff].includes(start.readUInt16BE());
  if (hasMark || start.subarray(0, 64).includes(0)) {
    throw new InputError(
      `${name} is UTF-16 or binary, not UTF-8. Save it as UTF-8; in PowerShell, use Out-File -Encoding utf8.`,
    );
  }
}

export function unreadable(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const code = (error as NodeJS.ErrnoException).code;
  const causes: Record<string, string> = {
    ENOENT: 'does not exist',
    EISDIR: 'is a folder',
    ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8. Save it as UTF-8',
  };
  return new InputError(`${JSON.stringify(path)} ${causes[code ?? ''] ?? `cannot be read: ${messageOf(error)}`}.`);
}

export function readTextFile(path: string): string {
  try {
    if (statSync(path).size > MAX_TEXT_BYTES)
      throw new InputError(`${JSON.stringify(path)} is over ${MAX_TEXT_BYTES / 2 ** 20} MiB.`);
    const bytes = readFileSync(path);
    refuseUtf16(bytes, JSON.stringify(path));
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw unreadable(path, error);
  }
}
