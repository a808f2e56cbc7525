// Each program with the options of its own --help, whether or not the matcher knows them. `-n=<count>` takes a value.
// Left out are those that wait for ever (`tail -f`), set the clock or open a manual, and all that use the network.
// Each item of `operands` is one way to call the program. A `weight` makes it come up that many times as often.

const FILES = ['<path>', '<path>', '<path> <path>', ''];
const PAIR = ['<path> <path>', '<tree> <tree>'];
const TRANSFERS = ['<file> <target>', '<tree> <target>', '<tree> <target>', '<path> <path> <target>', '<path>'];
const SEARCHES = ['<pattern>', '<pattern> .', '<pattern> <tree>', '<pattern> <tree>', '<pattern> <path> <path>'];

const SEARCH = `-F -P -e=<pattern> --regexp=<pattern> -f=<path> --file=<path> -f=- -i -w -x -v -m=<count> -b -n -H -o -q -a
  -l -L -c -z -s -A=<count> -B=<count> -C=<count> --context=<count> --count --files-without-match --color --color=never`;
const TRANSFER = `-b --backup --backup=numbered -f -i -n -S=.pem --suffix=.pem --strip-trailing-slashes -t=<target>
  --target-directory=<target> -T --no-target-directory -u -v`;

const READERS = {
  cat: { options: '-A -b -e -E -n -s -t -T -u -v --number --show-all', operands: FILES, weight: 3 },
  head: { options: '-1 -c=<count> --bytes=<count> -n=<count> --lines=<count> -q -v -z', operands: FILES },
  tail: { options: '-1 +1 -c=<count> -n=<count> --lines=<count> -q -v -z -s=<count> --retry', operands: FILES },
  wc: { options: '-c -m -l -L -w --lines --files0-from=<file>', operands: FILES },
  nl: { options: '-b=a -d=x -f=a -h=a -i=<count> -l=1 -n=ln -p -s=x -v=<count> -w=2', operands: FILES },
  cut: {
    options: '-b=1- -c=1- -d=: -f=1- -n -s -z --complement --output-delimiter=x',
    operands: ['-c1- <path>', '<path>'],
  },
  tr: { options: '-c -C -d -s -t', operands: ['a b', 'a b <path>'] },
  tac: { options: '-b -r -s=x', operands: FILES },
  rev: { options: '-0', operands: FILES },
  fold: { options: '-b -s -w=<count> -9', operands: FILES },
  column: { options: '-t -x -c=80 -o=x -s=: -N=a -J', operands: FILES },
  hexdump: { options: '-b -c -C -d -e=x -f=<path> -n=<count> -s=<count> -v -x', operands: FILES },
  paste: { options: '-d=x -s -z', operands: FILES },
  od: { options: '-A=n -c -j=<count> -N=<count> -S=3 -t=c -v -w --strings', operands: FILES },
  xxd: { options: '-a -b -c=<count> -l=<count> -p -pl -ps -r -u', operands: FILES },
  base64: { options: '-d -i -w=<count>', operands: FILES },
  sha256sum: { options: '-b -c --check --tag -t -z --quiet', operands: FILES },
  shasum: { options: '-b -c +c +check -a=256', operands: FILES },
  cmp: { options: '-b -i=<count> -l -n=<count> -s', operands: PAIR },
  comm: { options: '-1 -2 -3 --total --output-delimiter=x -z', operands: PAIR },
  uniq: { options: '-c -d -D -f=<count> -i -s=<count> -u -z -w=<count> --group +1', operands: FILES },
  sort: {
    options: `-b -d -f -g -h -n -R -r -V -c -C -m -s -u -z -k=1 -t=: -o=<target> --output=<target> -S=1 -T=<folder> -y
      --random-source=<path> --files0-from=<file> --compress-program=bad --debug`,
    operands: FILES,
  },
  diff: {
    options: `-q -s -c -C=<count> -u -U=<count> --unified -e -n -y -W=99 -p -F=x --label=x -l -r -r -N -N --no-dereference
      -x=<name> -X=<path> -S=<file> --from-file=<path> --to-file=<path> -i -w -I=x -a -D=x --color`,
    operands: [...PAIR, '<path>'],
    weight: 2,
  },
  file: {
    options: '-m=<path> -z -b -c -e=soft -f=<path> -F=x -i -k -L -h -N -0 -r -s -C --mime-type',
    operands: FILES,
  },
  jq: {
    options: `-c -n -n -n -e -s -r -R -j -S -f --from-file=<path> -L=<outside> --tab --indent=<count> --args --jsonargs --seq
      --stream`,
    operands: [
      '<jq>',
      '<jq> <file>',
      '<jq> <path>',
      '--arg a <path> <jq>',
      '--rawfile a <path> \\$a',
      '--slurpfile a <path> \\$a',
    ],
    weight: 3,
  },
  sed: {
    options: `-n --quiet --debug -e=<sed> --expression=<sed> -f=<path> -f=src/kit/hooks/script --follow-symlinks -i -i -i.pem
      -i'../*' --in-place --in-place=.bak -l=<count> --posix -E -r -s --sandbox -u -z`,
    operands: ['<sed> <file>', '<sed> <file>', '<sed> <path>', 'p <path> <path>', '-e <sed> <file>'],
    weight: 6,
  },
  awk: {
    options: '-F=: -v=x=1 -f=<path> -e=<awk> -W=dump -W=exec',
    operands: ['<awk> <file>', '<awk> <path>', '<awk> x=1 <path>', '<awk>'],
    weight: 3,
  },
};

const LISTERS = {
  ls: {
    options: `-1 -a -A -b -d -f -F -H -i -l -L -p -R -R -s -t -I=<name> --hide=<name> -T=<count> -w=<count> --color
      --dereference --recursive --sort=size --hyperlink`,
    operands: FILES,
    weight: 2,
  },
  tree: {
    options: `-a -d -f -l -L=2 -I=<name> -P=<name> -o=<target> -R -H=x --fromfile --gitignore --gitfile=<path> --charset=ascii
      --filelimit=<count> --du --prune`,
    operands: FILES,
  },
  stat: { options: '-L -f -c=%N --format=%s --printf=%n -t', operands: FILES },
  du: {
    options: '-0 -a -a -b -c -D -d=<count> -H -h -L -P -s -t=1 -X=<path> --exclude=<name> --files0-from=<file> --time',
    operands: FILES,
  },
  realpath: { options: '-e -m -L -P -q -s -z --relative-to=<path> --relative-base=<path>', operands: FILES },
  readlink: { options: '-f -e -m -n -v -z', operands: FILES },
  basename: { options: '-a -s=.ts -z', operands: FILES },
  dirname: { options: '-z', operands: FILES },
  which: { options: '-a', operands: ['bad', '<path>'] },
  date: {
    options: '-d=now -f=<path> --file=<path> -I -R -r=<path> --reference=<path> -u --debug',
    operands: ['', '+%s'],
  },
};

const SEARCHERS = {
  grep: {
    options: `${SEARCH} -1 -E -G -h -I -T -Z -r -R --recursive --dereference-recursive -d=recurse --directories=recurse -D=read
      --label=x --binary-files=text --include=<name> --include=<name> --exclude=<name> --exclude=<name> --exclude-dir=<name>
      --exclude-from=<path>`,
    operands: [...SEARCHES, '-r <pattern>', '-r <pattern> <tree>', '-r <pattern> <tree>'],
    weight: 5,
  },
  rg: {
    options: `${SEARCH} --pre=bad --pre-glob=<name> --hostname-bin=bad -E=utf8 -U -S -j=1 --follow --no-follow -g=<filter>
      -g=<filter> --glob=<filter> --iglob=<filter> --glob-case-insensitive -. --hidden --no-hidden --ignore-file=<path>
      --ignore-file-case-insensitive -d=<count> --max-depth=<count> --no-ignore --no-ignore-dot --no-ignore-exclude
      --no-ignore-parent --no-ignore-vcs --no-require-git -t=<type> -t=<type> --type=<type> -T=<type> --type-add=ts:<name>
      --type-clear=ts -u -uu --unrestricted --passthru -r=x --sort=path --json --files --stats --debug --no-config`,
    operands: [...SEARCHES, '-t<type> <pattern>', '-g <filter> <pattern> <tree>', ''],
    weight: 8,
  },
};

export const WRITING_PROGRAMS = {
  mkdir: {
    options: '-p -p --parents -v -m=700 --mode=755 -Z',
    operands: ['<target>', '-p <target>', '<target> <target>'],
    weight: 2,
  },
  touch: {
    options: '-a -c -d=now -f -h -m -r=<path> --reference=<path> -t=202001010000 --time=mtime',
    operands: FILES,
  },
  tee: { options: '-a -i -p --append --output-error', operands: ['<target>', '<path> <path>'] },
  rmdir: { options: '-p --parents -v --ignore-fail-on-non-empty', operands: FILES },
  rm: { options: '-f -i -I -r -r -R -d -v --recursive --one-file-system', operands: FILES, weight: 2 },
  mv: { options: TRANSFER, operands: TRANSFERS, weight: 3 },
  ln: { options: `${TRANSFER} -s -s -r -L -P`, operands: TRANSFERS },
  cp: {
    options: `${TRANSFER} -a -r -R --archive --recursive --attributes-only -d -H -l --link -L --dereference -P -p --parents
      --preserve=links --remove-destination -s --symbolic-link -x`,
    operands: [...TRANSFERS, '-r <tree> <target>', '-r <folder><ending> <target>', '-r <folder>/.. <guarded>'],
    weight: 5,
  },
};

export const READING_PROGRAMS = { ...READERS, ...LISTERS, ...SEARCHERS };
