/**
 * Text that is only known when a workflow runs, such as `${{ inputs.tools }}`, is carried inside other text as one plain word,
 * so that it passes through parsers of shell, JSON and lists and can be found in what they give.
 */
const MARKED = /\ue000([\da-f]*)\ue001/g;

export function unknownText(source: string): string {
  const encoded = Buffer.from(source).toString('hex');
  return `\ue000${encoded}\ue001`;
}

export function hasUnknown(text: string): boolean {
  return text.includes('\ue000');
}

/** Replaces each unknown part. By default, with what the workflow says there. */
export function withUnknownAs(text: string, replace = (source: string): string => source): string {
  if (!hasUnknown(text)) return text;
  return text.replace(MARKED, (_, encoded: string) => replace(Buffer.from(encoded, 'hex').toString()));
}

/** The unknown parts of the text, as the workflow spells them. */
export function unknownParts(text: string): string[] {
  return (text.match(MARKED) ?? []).map((part) => withUnknownAs(part));
}
