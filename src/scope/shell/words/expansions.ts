import {
  type ArithmeticCommandExpansion,
  type CommandExpansionPart,
  forEachChild,
  type ParameterExpansionPart,
  type ProcessSubstitutionPart,
  type SyntaxNode,
  type TestBinaryExpression,
} from 'unbash';
import { construct, opaque, type Step } from '../step.js';
import { doubtAbout } from './plain.js';

export type Substitution = CommandExpansionPart | ProcessSubstitutionPart | ArithmeticCommandExpansion;

/** What a word, a redirect or a test does while it expands. */
export interface Expansions {
  variables: string[];
  substitutions: Substitution[];
  steps: Step[];
  /** An expansion can end in an error, as `$((1/0))` does. */
  mayFail: boolean;
}

const NUMBER = /^\s*-?\d*\s*$/;
const NUMBERS_ALONE = /^[\d\s()+*/%<>=!&|^~?:,-]*$/;
// Arithmetic evaluates a variable's text, and text such as `a[$(cmd)]` runs cmd.
const ARITHMETIC = construct('it does arithmetic on text, which can run commands');
export const ASSIGNMENT = construct('it assigns a variable that programs may read');

function riskOfParameter({ operation }: ParameterExpansionPart): Step | undefined {
  if (operation?.type === 'Default' && operation.operator.endsWith('=')) return ASSIGNMENT;
  const bounds = operation?.type === 'Slice' ? [operation.offset, operation.length] : [];
  return bounds.every((word) => NUMBER.test(word?.text ?? '')) ? undefined : ARITHMETIC;
}

function riskOfComparison({ left, operator, right }: TestBinaryExpression): Step | undefined {
  const areNumbers = [left, right].every(({ text }) => /^(-?\d+|\$[?#])$/.test(text));
  return /^-(eq|ne|lt|le|gt|ge)$/.test(operator) && !areNumbers ? ARITHMETIC : undefined;
}

function riskOf(node: SyntaxNode): Step | undefined {
  switch (node.type) {
    case 'ParameterExpansion':
      return riskOfParameter(node);
    case 'ArithmeticExpansion':
      return NUMBERS_ALONE.test(node.text.slice(2, -1)) ? undefined : ARITHMETIC;
    case 'ArithmeticCommand':
      return NUMBERS_ALONE.test(node.body) ? undefined : ARITHMETIC;
    case 'TestBinary':
      return riskOfComparison(node);
    case 'TestUnary':
      return /^-[vR]$/.test(node.operator) && !/^\w+$/.test(node.operand.text) ? ARITHMETIC : undefined;
    case 'FileDescriptorVariable':
      return ASSIGNMENT;
    default:
      return undefined;
  }
}

function variableOf(node: SyntaxNode): string | undefined {
  if (node.type === 'ParameterExpansion') return node.parameter;
  if (node.type === 'SimpleExpansion') return node.text.slice(1).replaceAll('\\\n', '');
  return node.type === 'ArithmeticWord' ? /^\$?(\w+)/.exec(node.value)?.[1] : undefined;
}

function mayFail(node: SyntaxNode): boolean {
  return node.type === 'ArithmeticExpansion' || (node.type === 'ParameterExpansion' && !/^\$\{\w+\}$/.test(node.text));
}

function isSubstitution(node: SyntaxNode): node is Substitution {
  return /^(CommandExpansion|ProcessSubstitution|ArithmeticCommandExpansion)$/.test(node.type);
}

export function expansionsOf(nodes: readonly (SyntaxNode | undefined)[]): Expansions {
  const found: Expansions = { variables: [], substitutions: [], steps: [], mayFail: false };
  const pending = nodes.filter((node) => node !== undefined);
  for (const node of pending) {
    const doubt = doubtAbout(node);
    const step = doubt ? opaque(doubt) : riskOf(node);
    const variable = variableOf(node);
    if (step) found.steps.push(step);
    if (variable) found.variables.push(variable);
    found.mayFail ||= mayFail(node);
    if (isSubstitution(node)) found.substitutions.push(node);
    else forEachChild(node, (child) => pending.push(child));
  }
  return found;
}
