import type { Env } from '../base/env.js';
import type { RawInputs } from '../inputs/inputs.js';
import { parseLeniently, SCHEMA } from '../inputs/schema.js';

/** What publishing needs to know of the step. It is known even when the inputs are wrong. */
export interface PublishingStep {
  env: Env;
  approveCategories: string;
  commentOnPr: 'never' | 'on-failure' | 'always';
  inputs: RawInputs;
  token: string;
}

export function stepOf(inputs: RawInputs, env: Env): PublishingStep {
  return {
    env,
    approveCategories: inputs['approve-categories'] ?? '',
    commentOnPr: parseLeniently(SCHEMA['comment-on-pr'], inputs['comment-on-pr']) ?? 'never',
    inputs,
    token: inputs['github-token']?.trim() ?? '',
  };
}
