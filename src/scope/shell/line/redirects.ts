import type { Redirect, Redirection } from 'unbash';
import { hostOf } from '../../grammar/host.js';
import { type Arg, knownStart, UNKNOWN } from '../arg.js';
import type { Effect } from '../behaviour.js';
import { applyEffect } from '../effects/apply.js';
import { expandTarget, type Surroundings } from '../words/word.js';
import { addStep, type Context, siteOf } from './context.js';

/** Opening one of these opens whatever file the descriptor is bound to, in any mode. */
export const DESCRIPTOR_PATH = /^\/dev\/(stdin|stdout|stderr|fd\/[012])$/;

function effectsOf({ operator }: Redirect, path: Arg): Effect[] {
  // bash opens a connection for /dev/tcp/HOST/PORT.
  const host = /^\/dev\/(?:tcp|udp)\/([^/]*)/.exec(knownStart(path))?.[1];
  if (host !== undefined) return [{ kind: 'host', host: path.value && hostOf(host) }];
  const reads: Effect[] = operator.startsWith('<') ? [{ kind: 'read', path }] : [];
  return operator.includes('>') ? [...reads, { kind: 'edit', path }] : reads;
}

export function readRedirects(
  redirects: readonly Redirection[],
  cwd: string | undefined,
  around: Surroundings,
  context: Context,
): void {
  const { pass, proof } = context;
  for (const redirect of redirects) {
    // A heredoc or a here-string opens no file of the line's choosing.
    if (redirect.type !== 'Redirect') continue;
    const path = redirect.target ? expandTarget(redirect.target, around) : UNKNOWN;
    const onlyChangesDescriptor = redirect.operator.endsWith('&') && /^(\d+-?|-)$/.test(path.value ?? '');
    if (onlyChangesDescriptor) continue;
    if (path.value !== '/dev/null' && !DESCRIPTOR_PATH.test(path.value ?? '')) pass.opensFile = true;
    const touches = effectsOf(redirect, path).flatMap((effect) => applyEffect(effect, siteOf(cwd, context)));
    for (const touch of touches) addStep({ kind: 'touch', touch, proof }, context);
  }
}

/** Whether a command's standard input is surely a pipe or a heredoc. */
export function hasInput(redirects: readonly Redirection[], isPiped: boolean): boolean {
  const last = redirects.findLast(({ operator, descriptor }) =>
    descriptor ? descriptor.type === 'FileDescriptor' && descriptor.value === 0 : operator.startsWith('<'),
  );
  if (!last) return isPiped;
  // For an empty heredoc, bash opens /dev/null.
  return last.type === 'HereDoc' ? last.body.text !== '' : last.type !== 'Redirect';
}
