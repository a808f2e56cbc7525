/** While braces and globs expand, the special characters that were quoted wait in a private block of Unicode. */
const MASK = 0xf700;
const MASKED = /[\uf700-\uf77f]/g;
/** Stands where bash splits an unquoted value into two arguments. */
export const SPLIT = '\uf780';

export function usesMasks(text: string): boolean {
  return /[\uf700-\uf780]/.test(text);
}

export function mask(text: string): string {
  return text.replace(/[*?[\]{},.~\\$]/g, (char) => String.fromCharCode(MASK + char.charCodeAt(0)));
}

/** Brings the quoted characters back. */
export function unmask(text: string): string {
  return text.replace(MASKED, (char) => String.fromCharCode(char.charCodeAt(0) - MASK));
}

/** Unquoted text, in which only what a backslash escapes is quoted. Its braces are those that do not expand. */
export function maskLiteral(text: string): string {
  return text.replace(/\\(.?)|[{},]/gs, (whole, char?: string) => (char === '\n' ? '' : mask(char || whole)));
}

/** The value of an unquoted expansion, which is split at spaces and in which `*` and `?` are wildcards. */
export function maskUnquotedValue(value: string): string {
  return value.replace(/[^*?]+/g, mask).replace(/[ \t\n]+/g, SPLIT);
}
