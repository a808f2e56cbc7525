import { positional } from '../../arg.js';
import { type Behaviour, behaviourFrom, each, type Invocation } from '../../behaviour.js';
import { parseArgs } from '../../options.js';

const MAX_PROGRAM_LENGTH = 4000;
/** These run a command, read another file or the environment, or load code. Even inside a string they count. */
const REACHES_OUT = /system|getline|ENVIRON|ARG[CV]|SYMTAB|FUNCTAB|PROCINFO|extension|@|\\\r?\n/;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
/** A regular expression, where no operand stands before it. awks differ on a slash inside brackets, so it has none. */
const REGEX = String.raw`(?<=(?:^|[(,{};!~&|])\s{0,40})/(?:\\.|\[(?!\^\])[^\]/\n\\[]+\]|[^/\\\n[])*/`;
const TEXT = new RegExp(`${STRING}|${REGEX}`, 'g');

/** Whether `print` may be followed by `>` or `|`, which write a file and run a command. Elsewhere they compare. */
function mayRedirect(program: string): boolean {
  const code = program.replace(TEXT, ' ');
  // awks differ on which other slash divides and which starts an expression, so past one we cannot tell code from text.
  const isUnderstood = !/["/#]/.test(code);
  const statements = isUnderstood ? code.split(/[;}]/) : [program];
  return statements.some((text) => text.includes('print') && /[>|]/.test(text.slice(text.indexOf('print'))));
}

export function awk({ args }: Invocation): Behaviour {
  const parsed = parseArgs('-Fv=', args, { stopAtOperand: true });
  const [first, ...files] = parsed.operands;
  const program = positional(first);
  const isShort = program !== undefined && program.length <= MAX_PROGRAM_LENGTH;
  const isPlain = isShort && !REACHES_OUT.test(program) && !mayRedirect(program);
  return behaviourFrom(parsed, each('read', parsed.has('-f') ? parsed.operands : files), !isPlain);
}
