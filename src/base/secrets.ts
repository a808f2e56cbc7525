const SECRET_NAME =
  /(key|token|secret|password|passwd|passphrase|credential|authorization)s?(?![a-z])|_(pat|pass|pwd)$/i;

/** Variables whose values are redacted, and which a shell line may not expand without saying so in the scope. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}
