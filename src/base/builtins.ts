// Every mode loads the adapters and the matcher. They take these two of Node's modules only as they use them, since
// loading both would be a sixth of the time that a short audit or lint adds.

export function nodeCrypto(): typeof import('node:crypto') {
  return process.getBuiltinModule('node:crypto');
}

export function childProcess(): typeof import('node:child_process') {
  return process.getBuiltinModule('node:child_process');
}
