// Words that are put together at random, and the folder and variables that they expand against.
// They are only printed, so any word is safe as long as each substitution here is.
import { randomFrom } from '../lines/random.js';
import { split } from '../lines/words.js';

export const NAMES = split(String.raw`a b ab a.b A 7 -v -a .a .b ] [ [a] a] a\ \a * ? ~ a,b {a,b} a=b ! ^ a-b ( + $a
  d/a d/b d/.a d/-v d/d/a ../home/a ../home/b`).concat('a b', 'a\nb');

/** The variables that the line sets itself. Each sample draws their values. */
const OWN_VALUES = [
  ...['', '', ' ', 'a b', ' a', 'a ', ' -v', 'a\nb', 'a\tb'],
  ...split(String.raw`a a -v - * a* ? .* [ ] [a] a] \ \* a\ ~ ~/a {a,b} { } , . .. d/ d/* $x " ! = :`),
];

/** The step's variables, which a stranger may have chosen. U stays unset. */
export const STEP_VARIABLES = {
  EMPTY: '',
  LETTER: 'a',
  NUMBER: '7',
  SPACED: 'a -v',
  OPTION: '-v',
  STAR: '*',
  CLOSE: 'a]',
  SLASH: '\\',
  SECRET: 'CANARY',
};

const TEXT = split('a a a b A 7 v - - -v . . d/ d/ , = a= a+= : ! ^ + @ % # ] [ { } ~ ~ ~/ ~+ ~- ~root $ é');
const GLOBS = split('* * ? ** .* [ab] [a-b] [!a] [^a] [a-] [-a] []a] [!]] [[:alpha:]] [A-b] [0-9] [.] [*] [] [!] [7]=');
const ESCAPES = [...split(String.raw`\a \\ \* \? \[ \] \{ \} \, \. \$ \" \' \~ \- \= \: \! \(`), '\\ ', '\\\n'];
const QUOTED_TEXT = [...TEXT, ...GLOBS, ...ESCAPES, ' ', '\n', '(', '|', '{a,b}'];
const ANSI_C = split(String.raw`a - * \n \t \\ \' \" \x2d \x2a \x7e \x5c \x01 \x7f \x00 \055 \033 \e \ca \u002d \q`);
const CHOICES = ['', '', '', ...split('a b -v - . .. * a* d/ a= = : + @ 7 ~ ] "" $x')];
const RANGES = split('{1..3} {3..1} {01..3} {7..7} {a..b} {b..a} {A..b} {1..5..2} {-1..1} {a..7} {..} {} {a}');
const VARIABLES = [...split('x x x y y U U HOME PWD'), ...Object.keys(STEP_VARIABLES)];
const ODD_NAMES = split('1 10 1a 0x _a');
const OPERATORS = split(':- :- :- - :+ + # ## % %% / // /a/ ^ ^^ , :0:1 :1');
const OPERANDS = ['', '', ' ', 'a b', ...split('a a 7 a.b a-b -v * ~ ] $x $SECRET "a" a,b')];
const OTHER_EXPANSIONS = [
  ...split('$? $# $@ $* $1 $! ${#} ${@} ${#x} ${#U[@]} ${U[@]} ${x[0]} ${PIPESTATUS[@]} $((7)) $((-7)) $(pwd) `pwd`'),
  ...['$(seq 1 2)', '$(seq 7 7)', '$(seq 2 1)', '$(dirname d/a)', '$(basename "$x")', '$(dirname "$x")', '$(echo -v)'],
];

const times = (most, make, random) => Array.from({ length: random.below(most + 1) }, () => make(random)).join('');
const oneOf = (items) => (random) => random.pick(items);
const anyOf = (makers) => (random) => random.pick(makers)(random);

const expansion = anyOf([
  (random) => `$${random.pick(VARIABLES)}`,
  (random) => `\${${random.pick(VARIABLES)}}`,
  (random) => `\${${random.pick(VARIABLES)}}`,
  (random) => `\${${random.pick(VARIABLES)}${random.pick(OPERATORS)}${random.pick(OPERANDS)}}`,
  anyOf([oneOf(OTHER_EXPANSIONS), oneOf(OTHER_EXPANSIONS), (random) => `\${${random.pick(ODD_NAMES)}}`]),
]);

function braces(random) {
  const choice = () => (random.oneIn(8) ? braces(random) : random.pick(CHOICES));
  return `{${choice()},${choice()}}`;
}

function brackets(random) {
  return `[${part(random)}]`;
}

const part = anyOf([
  ...[oneOf(TEXT), oneOf(TEXT), oneOf(TEXT), oneOf(GLOBS), oneOf(GLOBS), oneOf(ESCAPES), oneOf(RANGES)],
  ...[expansion, expansion, expansion, braces, braces, brackets],
  (random) => `'${times(2, oneOf(QUOTED_TEXT), random)}'`,
  (random) => `"${times(2, anyOf([oneOf(QUOTED_TEXT), expansion]), random)}"`,
  (random) => `"${expansion(random)}"`,
  (random) => `$'${times(2, oneOf(ANSI_C), random)}'`,
]);

const MARKS = [
  ...split(String.raw`" " " ' $ $ $$ { { } $( ) [ ] \ # a $' $x`),
  '${U:-',
  '${x',
  '`',
  '\\\n',
  '$((',
  '))',
  '${x#',
  "'\n'",
];

/** Stray marks around a variable in single quotes, which bash expands if it pairs the quotes in another way than we do. */
function quotePuzzle(random) {
  const marks = () => times(3, oneOf(MARKS), random);
  const quote = random.pick(['"', '"', '']);
  return `${quote}${marks()}${quote}'$SECRET'${quote}${marks()}${quote}`;
}

/** The places where a word can stand. Each ends in the command `show`, whose arguments are compared. */
const PLACES = [
  ...Array(6).fill((word) => `show ${word}`),
  (word) => `z=${word}; show "$z"`,
  (word) => `z=${word}; show $z`,
];

/** A line that sets two variables and then expands one word. */
export function sampleFor(seed) {
  const random = randomFrom(seed);
  const text = random.oneIn(5) ? quotePuzzle(random) : part(random) + times(3, part, random);
  // `$-` shows whether globs are on, and so would look like one.
  const word = text.replaceAll('$-', '$a');
  const settings = ['x', 'y'].map((name) => `${name}='${random.pick(OWN_VALUES)}'; `);
  return settings.join('') + random.pick(PLACES)(word);
}
