import { forEachChild, type ParsedScript, type SyntaxNode } from 'unbash';
import type { Step } from './step.js';

/** What a word, a redirect or a test does while it expands. */
export interface Expansions {
  variables: string[];
  scripts: (ParsedScript | undefined)[];
  steps: Step[];
}

const NUMBER = /^\s*-?\d*\s*$/;
// Arithmetic evaluates a variable's text, and text such as `a[$(cmd)]` runs cmd.
const ARITHMETIC: Step = { kind: 'construct', note: 'it does arithmetic on text, which can run commands' };

function riskOf(node: SyntaxNode): Step | undefined {
  switch (node.type) {
    case 'ParameterExpansion': {
      const { prefix, index, operation } = node;
      if (prefix === '!' || operation?.type === 'Unknown' || operation?.type === 'Transform') {
        return { kind: 'opaque', note: 'it expands a variable indirectly' };
      }
      if (operation?.type === 'Default' && operation.operator.endsWith('=')) {
        return { kind: 'construct', note: 'it assigns a variable' };
      }
      const bounds = operation?.type === 'Slice' ? [operation.offset, operation.length] : [];
      const numbers = [...bounds, /^[@*]$/.test(index?.text ?? '') ? undefined : index];
      return numbers.every((word) => NUMBER.test(word?.text ?? '')) ? undefined : ARITHMETIC;
    }
    case 'ArithmeticExpansion':
    case 'ArithmeticCommand':
      return /^\$?[([][\d\s()+*/%<>=!&|^~?:,\]-]*$/.test('body' in node ? `(${node.body}` : node.text)
        ? undefined
        : ARITHMETIC;
    case 'TestBinary': {
      const isPlain = [node.left, node.right].every(({ text }) => /^(-?\d+|\$[?#])$/.test(text));
      return /^-(eq|ne|lt|le|gt|ge)$/.test(node.operator) && !isPlain ? ARITHMETIC : undefined;
    }
    case 'TestUnary':
      return /^-[vR]$/.test(node.operator) && !/^\w+$/.test(node.operand.text) ? ARITHMETIC : undefined;
    case 'FileDescriptorVariable':
      return { kind: 'construct', note: 'it assigns a variable' };
    default:
      return undefined;
  }
}

function variableOf(node: SyntaxNode): string | undefined {
  if (node.type === 'ParameterExpansion') return node.parameter;
  if (node.type === 'SimpleExpansion') return node.text.slice(1).replaceAll('\\\n', '');
  return node.type === 'ArithmeticWord' ? /^\$?(\w+)/.exec(node.value)?.[1] : undefined;
}

export function expansionsOf(nodes: readonly (SyntaxNode | undefined)[]): Expansions {
  const found: Expansions = { variables: [], scripts: [], steps: [] };
  const pending = nodes.filter((node) => node !== undefined);
  for (const node of pending) {
    if (
      node.type === 'CommandExpansion' ||
      node.type === 'ProcessSubstitution' ||
      node.type === 'ArithmeticCommandExpansion'
    ) {
      found.scripts.push(node.script);
      // `${ cmd; }` runs in the same shell, where it can change the folder.
      if (node.text.startsWith('${')) found.steps.push({ kind: 'opaque', note: 'it uses ${ command; }' });
      continue;
    }
    const [variable, risk] = [variableOf(node), riskOf(node)];
    if (variable) found.variables.push(variable);
    if (risk) found.steps.push(risk);
    forEachChild(node, (child) => pending.push(child));
  }
  return found;
}
