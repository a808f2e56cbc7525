import { spawn } from 'node:child_process';

const PATIENCE_MS = 1000;
const END = 'END-OF-OUTPUT';

// Descriptor 9 holds the substitution open until the line's background commands have ended too.
const LOOP = `ulimit -f 1000
while IFS= read -rd '' line; do
  : "$(cd "$0" && unset OLDPWD && exec bash -c "$line" 9>&1 >&8 2>&8 </dev/null)"
  printf ${END}
done 8>&1`;

/** Runs lines in fresh shells. They are forked from a small bash, since a fork of Node costs several times as much. */
export function createLauncher(cwd, env) {
  let bash;

  function stop() {
    if (bash) process.kill(-bash.pid, 'SIGKILL');
    bash = undefined;
  }

  /** All that the line prints. One that waits for ever, as on reading its own pipe, is ended. */
  function outputOf(line) {
    bash ??= spawn('bash', ['--norc', '-c', LOOP, cwd], { env, stdio: ['pipe', 'pipe', 'ignore'], detached: true });
    const { stdin, stdout } = bash;
    const timer = setTimeout(stop, PATIENCE_MS);
    return new Promise((resolve) => {
      let output = '';
      function finish() {
        clearTimeout(timer);
        stdout.off('data', collect).off('close', finish);
        resolve(output);
      }
      function collect(chunk) {
        output += chunk.toString('latin1');
        if (output.endsWith(END)) finish();
      }
      stdout.on('data', collect).on('close', finish);
      stdin.write(`${line}\0`);
    });
  }

  return { outputOf, stop };
}
