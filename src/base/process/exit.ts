function written(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

/**
 * Ends our own process with its `exitCode`. Left to end by itself, Node first waits for its optimising compiler, and
 * for ever for the socket to a proxy that never answers.
 */
export async function exitOnceWritten(): Promise<never> {
  await Promise.all([written(process.stdout), written(process.stderr)]);
  process.exit();
}
