import { createHash } from 'node:crypto';
import type { Env } from '../../base/env.js';
import type { RawInputs } from '../../inputs/inputs.js';

/**
 * The hidden text by which a step knows its comment. The runner gives two calls of one reusable workflow, or two steps
 * of one composite action, the same workflow, job and step. So they share a marker, and only their stamps differ.
 */
export interface Marks {
  /** The first line: one for each workflow, job, step and matrix leg. */
  marker: string;
  stamp: Stamp;
}

export type Outcome = 'passed' | 'failed' | 'unstarted';

/** The last line, which says who wrote the comment last. */
interface Stamp {
  /** The run and its attempt. Empty outside a run. */
  attempt: string;
  /** A digest of the agent and the workspace, which stay the same while the scope and the prompt are worked on. */
  subject: string;
  /** A digest of all the inputs. */
  inputs: string;
  outcome: Outcome;
}

export interface OwnComment {
  id: number;
  body: string;
}

/** What to do with the text that a step has to post. */
export type Placement = { kind: 'update'; id: number } | { kind: 'add' } | { kind: 'withhold' };

const STAMP = /<!-- attempt:([\d.]*) subject:(\w+) inputs:(\w+) (passed|failed|unstarted) -->\s*$/;

function digest(parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

export function marksOf(inputs: RawInputs, outcome: Outcome, env: Env): Marks {
  // The ref is left out, so that the marker stays the same across events.
  const workflow = env.GITHUB_WORKFLOW_REF?.replace(/@(refs\/.*|[^@]*)$/, '') ?? env.GITHUB_WORKFLOW;
  const step = digest([workflow, env.GITHUB_JOB, env.GITHUB_ACTION, inputs['comment-key']?.trim() ?? '']);
  return {
    marker: `<!-- scopegate:${step} -->`,
    stamp: {
      attempt: env.GITHUB_RUN_ID ? `${env.GITHUB_RUN_ID}.${env.GITHUB_RUN_ATTEMPT ?? 1}` : '',
      subject: digest([inputs.agent?.trim().toLowerCase() || 'claude', inputs['working-directory']?.trim() || '.']),
      inputs: digest([{ ...inputs, 'github-token': undefined }]),
      outcome,
    },
  };
}

export function marked(text: string, { marker, stamp }: Marks): string {
  const { attempt, subject, inputs, outcome } = stamp;
  return `${marker}\n${text}\n<!-- attempt:${attempt} subject:${subject} inputs:${inputs} ${outcome} -->\n`;
}

/** Version 0.1.0 wrote no stamp. Its comment counts as an earlier one on our own subject. */
function stampOf(body: string, ours: Stamp): Stamp {
  const [, attempt = '', subject = ours.subject, inputs = '', outcome = 'failed'] = STAMP.exec(body) ?? [];
  return { attempt, subject, inputs, outcome: outcome as Outcome };
}

/** Chooses among the comments that have our marker. Within one attempt, no call replaces another's, and no pass a failure. */
export function placeAmong(comments: OwnComment[], { stamp: ours }: Marks): Placement {
  const stamped = comments.map(({ id, body }) => ({ id, ...stampOf(body, ours) }));
  const isCurrent = ({ attempt }: Stamp): boolean => attempt !== '' && attempt === ours.attempt;
  const twin = stamped.find(({ inputs }) => inputs === ours.inputs);
  if (twin && isCurrent(twin) && twin.outcome !== 'passed' && ours.outcome === 'passed') return { kind: 'withhold' };

  const earlier = stamped.filter((stamp) => !isCurrent(stamp));
  const sameSubject = earlier.find(({ subject }) => subject === ours.subject);
  // The agent or the workspace may be the very input that was wrong, so the subject of such a step proves nothing.
  const maybeSame = earlier.find(
    ({ outcome }) => outcome === 'unstarted' || (ours.outcome === 'unstarted' && outcome === 'passed'),
  );
  const replaced = twin ?? sameSubject ?? maybeSame;
  return replaced ? { kind: 'update', id: replaced.id } : { kind: 'add' };
}
