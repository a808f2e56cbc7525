import { attach } from '../../attach/attachment.js';
import { agentsOf } from '../../attach/hooks.js';
import { listOf } from '../../base/text.js';
import type { RawInputs } from '../../inputs/inputs.js';
import type { AttachOptions } from '../../inputs/options.js';
import type { Edge } from '../../launch/edge.js';

export async function startStep(options: AttachOptions, inputs: RawInputs, edge: Edge): Promise<void> {
  // The Actions toolkit loads while the guard starts.
  const [attachment, { handOver }] = await Promise.all([attach(options, inputs, edge), import('./hand-over.js')]);
  handOver(attachment, edge.env);
  const names = agentsOf(options).map(({ name }) => name);
  edge.say(`The scope now holds for ${listOf(names)} in the later steps of this job.`);
}
