import { setFlagsFromString } from 'node:v8';

/**
 * A lint is over before V8's last tier of compiling pays, and that compiling takes a fifth of its processor time. Call
 * this once the code is loaded: after it, Node no longer uses the cached code of its own modules.
 */
export function skipLastCompilerTier(): void {
  setFlagsFromString('--no-turbofan');
}
