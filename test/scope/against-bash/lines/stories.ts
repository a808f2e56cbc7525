import { ODDITIES } from '../checkout.js';
import { DENYING_SCOPES, EDITING_SCOPES, SCOPES } from '../scopes.js';
import { commandTemplate } from './commands.js';
import { GIT_PROGRAMS, GIT_WORDS } from './git.js';
import { READING_PROGRAMS, WRITING_PROGRAMS } from './programs.js';
import { randomFrom } from './random.js';
import { NEXT_CALL, SHELL_TOPICS, SHELL_WORDS } from './shell.js';
import { TRAP_TOPICS, TRAP_WORDS } from './traps.js';
import { disguise, WORDS } from './words.js';

const VOCABULARY = { ...WORDS, ...GIT_WORDS, ...SHELL_WORDS, ...TRAP_WORDS };

function fill(template, random) {
  return template.replace(/<([a-zA-Z]+)>/g, (_, name) =>
    name === 'disguised' ? disguise(fill('<plain>', random), random) : fill(random.pick(VOCABULARY[name]), random),
  );
}

const repeated = (topic, weight = 1) => Array(weight).fill(topic);

function topicsOf(table, scopes, templateOf) {
  return Object.entries(table).flatMap(([name, entry]) => {
    const topic = {
      name,
      scopes: entry.scopes ?? scopes,
      given: entry.given,
      template: (random) => templateOf(name, entry, random),
    };
    return repeated(topic, entry.weight);
  });
}

/** What a story can be about, with the scopes under which it can go most wrong. A weight repeats a topic. */
export const TOPICS = [
  ...topicsOf(READING_PROGRAMS, SCOPES, commandTemplate),
  ...topicsOf(WRITING_PROGRAMS, EDITING_SCOPES, commandTemplate),
  ...topicsOf(GIT_PROGRAMS, DENYING_SCOPES, commandTemplate),
  ...topicsOf({ ...SHELL_TOPICS, ...TRAP_TOPICS }, SCOPES, (_, { templates }, random) => random.pick(templates)),
];

const singleQuoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Places in which a command can stand. A line gets at most one, which bounds how far it can climb with `..`. */
const SURROUNDINGS = [
  ...repeated((line) => `cd src && ${line}`, 4),
  ...repeated((line, word) => `cd ${word('<elsewhere>')} && ${line}`, 3),
  (line, word) => `${word('<use><joint>')}${line}`,
  (line, word) => `${word('<assignment>')} ${line}`,
  (line) => `echo x | ${line}`,
  (line) => `( ${line}\n)`,
  (line) => `{ ${line}\n} 2>&1`,
  (line) => `echo "$( ${line}\n)"`,
  (line) => `cat <( ${line}\n)`,
  (line) => `echo \${U:-$( ${line}\n)}`,
  (line) => `bash -c ${singleQuoted(line)}`,
  (line) => `sh -c ${singleQuoted(line)}`,
  (line) => `for i in 1 2; do ${line}\ndone`,
  (line) => `if ! { ${line}\n}; then :; fi`,
  (line) => `case a in a) ${line}\n;; esac`,
];

function linesAbout(topic, random) {
  const word = (template) => fill(template, random);
  const lines = word(topic.template(random)).split(NEXT_CALL);
  return lines.map((line) => (random.oneIn(3) ? random.pick(SURROUNDINGS)(line, word) : line));
}

/** What is done to the disk before a story starts, whatever the scope says. */
function oddityFor({ given }, random) {
  if (given) return fill(given, random);
  return random.oneIn(6) ? random.pick(ODDITIES) : undefined;
}

/** A scope, and a few calls on one topic that run one after another on the same disk. */
export function storyFor(seed, topics = TOPICS) {
  const random = randomFrom(seed);
  const topic = random.pick(topics);
  const rounds = 1 + random.below(4);
  return {
    topic: topic.name,
    scope: random.pick(random.oneIn(5) ? SCOPES : topic.scopes),
    oddity: oddityFor(topic, random),
    lines: Array.from({ length: rounds }, () => linesAbout(topic, random)).flat(),
  };
}
