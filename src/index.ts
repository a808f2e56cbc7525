/** The bundle's entry. Each edge is a chunk of its own, so that the CLI never loads the Actions toolkit. */
export async function action(dist: string): Promise<void> {
  await (await import('./action/main.js')).main(dist);
}

export async function cli(dist: string, version: string): Promise<void> {
  await (await import('./cli/main.js')).main(dist, version);
}
