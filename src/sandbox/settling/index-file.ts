import { type Checkout, readIndex } from '../git/checkout.js';
import { unskipHidden } from '../git/inside.js';
import { type History, noteMadeReal } from './history.js';

/**
 * Makes an index that has come from the sandbox fit for use outside, and notes it as ours, so that the next turn can tell
 * whether git outside has changed it. Each new one gets that once. Returns the files in an index that came from the
 * sandbox in any turn, or else none.
 */
export async function finishIndex(
  checkout: Checkout,
  hidden: Set<string>,
  history: History,
  signal: AbortSignal,
): Promise<string[]> {
  const path = `${checkout.repository?.gitFolder}/index`;
  const version = history.carriedOut.get(path);
  if (version === undefined) return [];
  if (version === history.indexes.get(checkout)?.version) return (await readIndex(checkout, signal)).tracked;

  await unskipHidden(checkout, hidden, signal);
  noteMadeReal(history, path);
  const { tracked, digest } = await readIndex(checkout, signal);
  history.indexes.set(checkout, { version, digest });
  return tracked;
}
