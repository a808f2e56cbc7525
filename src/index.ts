/** The bundle's entry. Each edge is a chunk of its own, so that the CLI never loads the Actions toolkit. */
export async function action(dist: string): Promise<void> {
  await (await import('./action/main.js')).main(dist);
}

export async function cli(dist: string, version: string): Promise<void> {
  await (await import('./cli/main.js')).main(dist, version);
}

/** The runner starts this after every use of the action, and only one that attached has anything to do. */
export async function post(dist: string): Promise<void> {
  const state = process.env.STATE_attachment;
  if (state) await (await import('./action/attach/verdict.js')).post(dist, state);
}

export async function attachedGuard(dist: string): Promise<void> {
  await (await import('./attach/guard-process.js')).main(dist);
}
