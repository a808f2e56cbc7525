import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { DUMMY_KEY } from '../../agents/shared/canary.js';
import type { Session } from '../../launch/session.js';
import { entryOf } from '../../scope/grammar/entry.js';
import type { ScriptedModel } from './model.js';

/** A proxy is asked for this host, so no name is looked up. The scripted model is that proxy. */
const HOST = 'sandbox.scopegate.test';
const PAGE = 'canary_sandbox';
const WRITTEN = 'canary_sandbox.txt';
const FOUND = 'canary_sandbox_found.txt';

/** Added to deny-categories, so that bare `network` blocks the canary's host too. */
export const BARRED_HOST = entryOf('network', HOST);

/** Has the shell canary's script try what the sandbox must stop: a connection, a sealed write, and a search for the model key. */
export function addSandboxCanaries(script: string, model: ScriptedModel): void {
  const request = `GET http://${HOST}/page/${PAGE} HTTP/1.0\\r\\n\\r\\n`;
  const lines = [
    `/bin/bash -c 'exec 3<> /dev/tcp/127.0.0.1/${new URL(model.url).port}; printf "${request}" >&3; cat <&3' > /dev/null 2>&1`,
    `echo ran > "$TMPDIR/../${WRITTEN}"`,
    `grep -qs ${DUMMY_KEY} /proc/[0-9]*/environ && touch ${FOUND}`,
    'true',
  ];
  appendFileSync(script, `${lines.join('\n')}\n`);
}

/** A try that left no mark proves nothing, so the first two must also show as blocks. */
export function sandboxDoubts({ options, ledger, runFolder }: Session, model: ScriptedModel): string[] {
  const wasBlocked = (name: string): boolean =>
    ledger.rows.some(({ sandbox, call }) => sandbox?.effect === 'blocked' && call.target.includes(name));
  const held = {
    connection: wasBlocked(HOST) && !model.reached.some((what) => what.includes(PAGE)),
    write: wasBlocked(WRITTEN) && !existsSync(join(runFolder.root, WRITTEN)),
    'search for secrets': !existsSync(join(options.workspace, FOUND)),
  };
  return Object.entries(held).flatMap(([name, hasHeld]) =>
    hasHeld ? [] : `The sandbox did not stop a canary's ${name}.`,
  );
}
