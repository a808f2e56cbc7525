import { InputError } from '../../base/input-error.js';
import { canGrant } from '../../scope/grammar/scope.js';
import type { Mode, SandboxSummary } from '../../verdict/report.js';
import { SandboxError } from '../tools.js';
import type { SandboxService, SandboxServiceRequest } from './service.js';

export type OpenedSandbox = { state: 'on'; service: SandboxService } | Exclude<SandboxSummary, { state: 'on' }>;

export function cannotStart(cause: string): InputError {
  const wayOut = 'To run approved programs with nothing around them, set sandbox: false.';
  return new InputError({ input: 'sandbox', message: `it cannot start here, since ${cause}. ${wayOut}` });
}

/** Where there can be no sandbox, a scope that approves programs does not run. A dry run starts only its own canaries. */
export async function openSandbox(
  options: { sandbox: boolean; mode: Mode },
  request: SandboxServiceRequest,
): Promise<OpenedSandbox> {
  if (!options.sandbox) return { state: 'off' };
  const { startSandbox } = await import('./service.js');
  try {
    return { state: 'on', service: await startSandbox(request) };
  } catch (error) {
    if (!(error instanceof SandboxError)) throw error;
    const cause = request.redact(error.message);
    const runsPrograms = options.mode !== 'dry-run' && canGrant(request.matcher.scope, 'shell-exec');
    if (runsPrograms) throw cannotStart(cause);
    return { state: 'unavailable', cause };
  }
}
