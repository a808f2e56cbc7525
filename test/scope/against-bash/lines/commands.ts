import { split } from './words.js';

/** With one of these for a value, an option may take the next word instead. */
const MISSING_VALUES = ['', '$U', '"$U"', "''", '{,}', '{,}""'];
/** Words that give no argument, an empty one or several, and so move the others. */
const SHIFTING_WORDS = ['$U', '"$U"', "''", '{,}', '{,}""', '""{,-}', '"$@"', '$(seq 1 2)', '-'];

/** The words of one option: its value joined or apart, and a long name sometimes cut short, as getopt allows. */
function spell(option, random) {
  const [, fullName, usualValue] = /^([^=]+)(?:=(.*))?$/.exec(option);
  const isLong = fullName.startsWith('--');
  const name = fullName.length > 6 && isLong && random.oneIn(10) ? fullName.slice(0, -1) : fullName;
  if (usualValue === undefined) return name;
  const value = random.oneIn(10) ? random.pick(MISSING_VALUES) : usualValue;
  if (random.oneIn(2)) return `${name} ${value}`;
  return isLong || random.oneIn(8) ? `${name}=${value}` : name + value;
}

function insertAnywhere(words, word, random) {
  words.splice(random.below(words.length + 1), 0, word);
}

/** The template of one call of a program, with some of its options, in any order. */
export function commandTemplate(name, { options, operands, starts = [name] }, random) {
  const words = random.pick(operands).split(' ').filter(Boolean);
  if (random.oneIn(12)) words.reverse();
  for (const option of random.some(split(options), 3)) {
    if (random.oneIn(3)) insertAnywhere(words, spell(option, random), random);
    else words.unshift(spell(option, random));
  }
  if (random.oneIn(10)) insertAnywhere(words, '--', random);
  if (random.oneIn(10)) insertAnywhere(words, random.pick(SHIFTING_WORDS), random);
  const text = [random.pick(starts), ...words].join(' ');
  return random.oneIn(4) ? text.replace(/ (-[a-z]) -(?=[a-z])/i, ' $1') : text;
}
