/** A piece of a prompt that tells the agent to do something. */
export interface Sentence {
  text: string;
  /** It is a line of a code block. */
  isCode: boolean;
}

/** A longer line is data, not an instruction. */
const MAX_LINE_LENGTH = 2000;
const FORBIDS =
  /\b(not|never|no|cannot|avoid|without|instead of|rather than|forbidden|prohibited|disallowed|denied|blocked|unavailable|skip)\b|n['’]t\b|❌|禁止|ないで|しない|不要|不得|금지|마세요|말 것/i;
/** The words are about what someone else does, or only show a form. */
const ONLY_MENTIONS =
  /\b(suggest\w*|recommend\w*|propose|examples?|template|format|such as|whether|how to|they|(author|user|developer|contributor|maintainer|workflow|step)s? (can|will|should|must|to)|tell|remind|already|automatically|if (available|possible))\b|e\.g\./i;
const LIST_MARK = /^\s*(?:[-*+•]|\d+[.)]|[a-z][.)])\s+(?:\[.\]\s*)?/;
const SENTENCE_END = /(?<=[a-z`)][.!?])(?<!e\.g\.)\s+|。/;
const FENCE = /^\s*```+\s*(\w*)\s*$/;
const SHELL_LANGUAGE = /^(|bash|sh|shell|console|zsh)$/;

function isInstruction(text: string): boolean {
  const prose = text.replace(/`[^`]*`/g, '');
  return !FORBIDS.test(prose) && !ONLY_MENTIONS.test(prose);
}

/** Joins each line that was only wrapped to the one before it. */
function unwrapped(prose: string): string[] {
  return prose
    .replace(/(?<=[\w,`*)])[ \t]*\n[ \t]*(?=[a-z`(](?![.)] ))/g, ' ')
    .split('\n')
    .filter((line) => line.trim());
}

/** The runs of prose, and of code in each language, in their order. */
function blocksOf(prompt: string): { lines: string[]; language?: string }[] {
  const blocks: { lines: string[]; language?: string }[] = [{ lines: [] }];
  for (const line of prompt.split('\n').filter(({ length }) => length <= MAX_LINE_LENGTH)) {
    const language = FENCE.exec(line)?.[1];
    const current = blocks.at(-1);
    if (language === undefined) current?.lines.push(line);
    else blocks.push({ lines: [], language: current?.language === undefined ? language : undefined });
  }
  return blocks;
}

/** What stands above a line: the last heading, and the sentence that opens the list or the code block it is in. */
interface Context {
  heading: string;
  lead: string;
}

function isAsked({ heading, lead }: Context): boolean {
  return isInstruction(`${heading} ${lead}`);
}

/** Brings the context up to date as well. */
function instructionsInLine(line: string, context: Context): Sentence[] {
  const sentences = line.replace(LIST_MARK, '').replaceAll('**', '').trim().split(SENTENCE_END);
  if (/^\s*#/.test(line)) context.heading = line;
  // A lead holds for the list beneath it, so it ends before this line is judged, and a new one starts after.
  if (!LIST_MARK.test(line)) context.lead = '';
  const asking = isAsked(context) ? sentences.filter(isInstruction) : [];
  if (/:[\s*]*$/.test(line)) context.lead = sentences.at(-1) ?? '';
  return asking.map((text) => ({ text, isCode: false }));
}

/** The sentences that ask for something. A list or a code block under "Never run:" does not. */
export function instructionsIn(prompt: string): Sentence[] {
  const context: Context = { heading: '', lead: '' };
  return blocksOf(prompt).flatMap(({ lines, language }) => {
    if (language === undefined) return unwrapped(lines.join('\n')).flatMap((line) => instructionsInLine(line, context));
    const isCommands = SHELL_LANGUAGE.test(language) && isAsked(context);
    return isCommands ? lines.map((line) => ({ text: line.trim(), isCode: true })) : [];
  });
}
