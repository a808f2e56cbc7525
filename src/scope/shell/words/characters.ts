import { forEachChild, type ParsedScript, type SyntaxNode } from 'unbash';

/** bash uses some control characters as marks of its own, and a lone surrogate does not survive the way to it. */
const ODD_CHARACTER = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;
/** A backslash and a line break with no space on either side. bash joins what they part, be it a name or an operator. */
const JOINING_BREAK = /(?<=[^ \t])\\\n(?=[^ \t])/g;

/** Text in which a continued line can join nothing but more text. */
function isText(node: SyntaxNode, parent: SyntaxNode): boolean {
  if (node.type === 'HereDocBody') return parent.type === 'HereDoc' && !!parent.delimiter?.quoted;
  if (node.type === 'Literal') return parent.type === 'DoubleQuoted' && !node.text.startsWith('\\\n');
  return node.type === 'SingleQuoted';
}

/** The line with its quoted text blanked out. */
function withoutText(line: string, script: ParsedScript): string {
  const characters = line.split('');
  const pending: SyntaxNode[] = [script];
  for (const parent of pending) {
    forEachChild(parent, (node) => {
      if (isText(node, parent)) characters.fill(' ', node.pos, node.end);
      // The positions in a script between backticks can be those of another text.
      else if (node.type !== 'CommandExpansion' || !node.text.startsWith('`')) pending.push(node);
    });
  }
  return characters.join('');
}

/** Why the characters of a whole line may not mean to bash what they mean to our parser. */
export function doubtAboutCharacters(line: string, script: ParsedScript): string | undefined {
  if (ODD_CHARACTER.test(line)) return "it holds a control character; write it as an escape in $'...'";
  const joins = line.search(JOINING_BREAK) >= 0 && withoutText(line, script).search(JOINING_BREAK) >= 0;
  return joins ? 'a line is continued in the middle of a word; put a space before the backslash' : undefined;
}
