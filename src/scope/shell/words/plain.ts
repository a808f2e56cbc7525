/**
 * The part of bash's word syntax whose meaning we are sure of. Each test here lists what is understood, and gives the
 * reason for anything else, with the plain way to write it.
 */
import type {
  CommandExpansionPart,
  HereDoc,
  ProcessSubstitutionPart,
  Redirect,
  SyntaxNode,
  Word,
  WordPart,
} from 'unbash';

const NAME = String.raw`(?:\w+|[?#$!@*-])`;
const VARIABLE = new RegExp(String.raw`^\$${NAME}$`);
/** `<unset>` and `(unset)` are text, but `>(` would start a command. */
const OPERAND = String.raw`(?:[^'"\`\\{}()<>$]|\$\w+(?!\w)|<[\w ]+>(?!\()|\([\w ]+\))*`;
const OPERATION = `(?::?[-+=?]|[#%/^,:])${OPERAND}`;
const ELEMENT = String.raw`(?:\d+|[A-Za-z_]\w*(?:\[(?:[@*]|\d+)\])?)`;
const PARAMETER = new RegExp(String.raw`^\$\{(?:[?#$@*]|#${ELEMENT}|${ELEMENT}(?:${OPERATION})?)\}$`);
const ANSI_C_STRING = /^\$'(?:[^\\']|\\[abefnrtv\\'"]|\\x[0-7][\da-f](?<!00)|\\033)*'$/i;
const BACKTICKS = /^`[^\\#<]*`$/;
/** In a literal, a `$` before one of these would be an expansion that the parser has missed. */
const MISSED_EXPANSION = /`|\$([\w{([@*#?$!-]|\\\n)/;
/** To find the closing quote, bash takes `$${` for `$` and `${`. It then misreads the quotes up to the `}`. */
const BRACKET_AFTER_PID = /\$\$(\\\n)*[{(]/;
const BRACE_LIST = /\{[\w./*@+=:-]*(,[\w./*@+=:-]*)+\}/g;
const BRACE_RANGE = /^\{(\d{1,9}\.\.\d{1,9}|[a-z]\.\.[a-z])\}$/;
const MAX_BRACE_DEPTH = 4;
const DELIMITER = /^(\\?\w[\w.-]*|'[\w .-]+'|"[\w .-]+")$/;

const ESCAPES_ALONE = 'write it with plain quotes, and with no backslash before a line break inside a word';

/** A literal's text, with a dot for each escaped character. */
function unescapedText(text: string): string {
  return text.replace(/\\[^\n]/g, '.');
}

function doubtAboutLiteral(text: string): string | undefined {
  return MISSED_EXPANSION.test(unescapedText(text)) ? `a "$" in it is unclear; ${ESCAPES_ALONE}` : undefined;
}

function isPlainBraces(text: string): boolean {
  let rest = text;
  for (let depth = 0; depth < MAX_BRACE_DEPTH; depth++) rest = rest.replace(BRACE_LIST, 'x');
  return rest === 'x' || BRACE_RANGE.test(text);
}

export function partsOf(word: Word): readonly WordPart[] {
  const { pos, end, text, value } = word;
  return word.parts ?? [{ type: 'Literal', pos, end, text, value }];
}

/** Braces expand before anything else does, so they can build a variable's name or a substitution. */
function doubtAboutBraces(word: Word): string | undefined {
  const parts = partsOf(word);
  const unquoted = parts.map((part) => (/^(Literal|Glob)$/.test(part.type) ? unescapedText(part.text) : '')).join('');
  const expands = parts.some((part) => part.type === 'BraceExpansion');
  const hasDollar = parts.some((part) => part.type !== 'SingleQuoted' && /[$`]/.test(part.text));
  if (expands && hasDollar) return 'a word has both braces and "$"; write out each word';
  const isLoose = expands ? /[{}]/.test(unquoted) : /^[^{]*\{.*,|\{[\w-]+\.\.[\w.-]+\}/s.test(unquoted);
  return isLoose ? 'it is unclear how its braces expand; quote them, or write out each word' : undefined;
}

/** A part's unquoted text. Of a glob only the start counts: the parser takes a `$[` with no end for a `$` and a glob. */
function bareText({ type, text }: WordPart): string {
  if (type === 'Literal') return text;
  return type === 'Glob' ? text.charAt(0) : '.';
}

function doubtAboutWord(word: Word): string | undefined {
  const bare = partsOf(word).map(bareText).join('');
  // bash 5.2 keeps a backslash at the very end of a line, unless single quotes before it hold a line break.
  if (unescapedText(bare).endsWith('\\')) return 'it ends in a backslash; remove or quote that';
  const doubt = doubtAboutLiteral(bare);
  return doubt ?? (word.text.includes('{') ? doubtAboutBraces(word) : undefined);
}

function doubtAboutHereDoc({ delimiter, body, closing }: HereDoc): string | undefined {
  const advice = "start it with <<'EOF', and end it with EOF alone on a line";
  if (!delimiter || !closing || !DELIMITER.test(delimiter.text)) return `its heredoc has no plain end; ${advice}`;
  // Inside `$(...)`, bash also ends a heredoc at a line that starts with the delimiter and has a parenthesis.
  const endsEarly = (line: string): boolean => line.trimStart().startsWith(delimiter.value) && line.includes(')');
  if (body.text.split('\n').some(endsEarly)) return `its heredoc may end early; use another delimiter`;
  if (delimiter.quoted) return undefined;
  // A continued line can become the delimiter, or hide it.
  if (/\\\n/.test(body.text.replace(/\S +\\\n /g, ''))) return `its heredoc has a continued line; ${advice}`;
  // bash strips tabs and joins lines before it parses a substitution in the body, and our parser does not.
  const spansLines = body.parts?.some(({ type, text }) => type !== 'Literal' && text.includes('\n'));
  if (spansLines) return 'an expansion in its heredoc spans lines; put it in a variable first';
  return body.parts ? undefined : doubtAboutLiteral(body.text);
}

/** After a heredoc in a substitution, bash 5.2 drops the next `;`, so that two commands become one. */
function doubtAboutInnerHereDoc({ text, script }: CommandExpansionPart | ProcessSubstitutionPart): string | undefined {
  const mayHoldHereDoc = /(?<!<)<<(?!<)/.test(text) && text.includes('\n');
  if (!mayHoldHereDoc) return undefined;
  const nodes = script?.commands.map(({ command }) => command) ?? [];
  const commands = nodes[0]?.type === 'Pipeline' ? nodes[0].commands : nodes;
  const isOnePipeline = nodes.length === 1 && commands.every(({ type }) => type === 'Command');
  return unless(isOnePipeline, 'a substitution has a heredoc and further commands; run those apart');
}

/** bash expands the target of `>&` a second time, unless it is a number. */
function doubtAboutRedirect({ operator, target }: Redirect): string | undefined {
  const isPlain = !operator.endsWith('&') || /^(\d+|-)$/.test(target?.text ?? '');
  return isPlain ? undefined : `${operator} is followed by more than a number; write > FILE 2>&1`;
}

function doubtAboutSubstitution(text: string): string | undefined {
  const isPlain = /^\$\((?!\()/.test(text) || BACKTICKS.test(text);
  return isPlain ? undefined : 'a substitution in it is unclear; write it as $(command)';
}

function unless(isPlain: boolean, doubt: string): string | undefined {
  return isPlain ? undefined : doubt;
}

/** Why we cannot be sure what bash makes of this node. Its children are asked apart. */
export function doubtAbout(node: SyntaxNode): string | undefined {
  switch (node.type) {
    case 'Word':
      return doubtAboutWord(node);
    case 'Literal':
      return doubtAboutLiteral(node.text);
    case 'SimpleExpansion':
      return unless(VARIABLE.test(node.text), `a variable's name is unclear; ${ESCAPES_ALONE}`);
    case 'ParameterExpansion':
      return unless(PARAMETER.test(node.text), 'a ${...} has quotes, escapes or indirection in it; write $NAME');
    case 'DoubleQuoted':
      return unless(!BRACKET_AFTER_PID.test(unescapedText(node.text)), 'a bracket follows $$; write ${$} for it');
    case 'AnsiCQuoted':
      return unless(ANSI_C_STRING.test(node.text), "a $'...' has an unusual escape; write the character itself");
    case 'BraceExpansion':
      return unless(isPlainBraces(node.text), 'its braces hold more than plain names; write out each word');
    case 'CommandExpansion':
      return doubtAboutSubstitution(node.text) ?? doubtAboutInnerHereDoc(node);
    case 'ProcessSubstitution':
      return doubtAboutInnerHereDoc(node);
    case 'LocaleString':
    case 'ExtendedGlob':
      return `${node.text.slice(0, 2)} is not plain bash; use plain quotes and globs`;
    case 'FileDescriptor':
      // bash takes a number that is too large for a word.
      return unless(node.value < 100, 'a redirect has a very large number before it; put a space between them');
    case 'HereDoc':
      return doubtAboutHereDoc(node);
    case 'Redirect':
      return doubtAboutRedirect(node);
    default:
      return undefined;
  }
}
