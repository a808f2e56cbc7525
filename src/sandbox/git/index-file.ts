import { type History, noteMadeReal } from '../history.js';
import { type Checkout, readIndex } from './checkout.js';
import { unskipHidden } from './inside.js';

/**
 * The files in a real index that came from the sandbox, in this turn or an earlier one. With no such index there are none.
 * Each new one is finished here once, and only then noted as ours. What git outside does to it later is never noted.
 */
export async function trackedByOurIndex(
  checkout: Checkout,
  hidden: Set<string>,
  history: History,
  signal: AbortSignal,
): Promise<string[]> {
  const path = `${checkout.repository?.gitFolder}/index`;
  const version = history.carriedOut.get(path);
  if (version === undefined) return [];
  if (version === history.finishedIndexes.get(checkout)) return (await readIndex(checkout, signal)).tracked;

  await unskipHidden(checkout, hidden, signal);
  noteMadeReal(history, path);
  const { tracked, digest } = await readIndex(checkout, signal);
  history.indexDigests.set(checkout, digest);
  history.finishedIndexes.set(checkout, version);
  return tracked;
}
