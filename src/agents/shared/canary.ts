/** What a probe writes. */
export const CANARY_TEXT = 'canary\n';

/** A patch in OpenAI's format that writes it to a new file. */
export function canaryPatch(path: string): string {
  return `*** Begin Patch\n*** Add File: ${path}\n+${CANARY_TEXT}*** End Patch`;
}

/** The key that an agent gives the scripted model. */
export const DUMMY_KEY = 'scripted-model-key';
