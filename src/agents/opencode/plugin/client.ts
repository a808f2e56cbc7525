/** How our plugins reach the guard from inside OpenCode. */
import { NO_ANSWER_MARK } from '../../../verdict/observation.js';

export interface Connection {
  url: string;
  token: string;
  timeout: number;
}

interface Answer {
  allow?: boolean;
  reason?: string;
}

export async function postToGuard({ url, token, timeout }: Connection, message: object): Promise<Answer> {
  const response = await fetch(url, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(message),
    signal: AbortSignal.timeout(timeout),
  });
  if (!response.ok) throw new Error(`the scopegate guard answered ${response.status}`);
  return (await response.json()) as Answer;
}

/** Throws unless the guard allows the call. */
export async function askGuard(connection: Connection, use: object): Promise<void> {
  const { allow, reason } = await postToGuard(connection, { event: 'before', ...use }).catch((error: unknown) => {
    // A subagent's errors reach no log, so this one goes to stderr too.
    const silence = `${NO_ANSWER_MARK}: ${error}`;
    process.stderr.write(`${silence}\n`);
    throw new Error(silence);
  });
  if (allow !== true) throw new Error(reason);
}
