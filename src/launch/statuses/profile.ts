import type { StatusFiles } from '../../agents/agent.js';
import { exportLines, shellQuote } from '../../base/bash-text.js';

/** A record holds no more of a command's words than this. */
export const MAX_RECORDED_LENGTH = 300;

/**
 * Runs the program and gives its status. In a subshell, a `kill $!` that is meant for the program reaches us instead, so
 * there we pass signals on. bash would start a background command deaf to INT and QUIT, and with no input.
 */
const RUN = `
_scopegate_run() {
  if [[ \${BASHPID:-$$} = "$$" ]]; then command "$@"; return; fi
  ( trap - INT QUIT; exec "$@" ) <&0 &
  local child=$! signal woken=1 status
  for signal in HUP INT QUIT TERM USR1 USR2; do trap "woken=1; kill -$signal $child 2>/dev/null" "$signal"; done
  while [[ $woken ]]; do woken=; wait "$child"; status=$?; done
  trap - HUP INT QUIT TERM USR1 USR2
  return "$status"
}`;

/** The names are long because a program would inherit a local variable that hides an exported one. */
const RECORD = `
_scopegate_record() {
  { local - && set +x; } 2>/dev/null
  local _scopegate_id=\${BASHPID:-$$}.$RANDOM _scopegate_status=0 _scopegate_words
  printf -v _scopegate_words '%s ' "$@"
  _scopegate_words=\${_scopegate_words:0:${MAX_RECORDED_LENGTH}}
  _scopegate_note "start $_scopegate_id $# \${_scopegate_words//$'\\n'/ }"
  if [[ \${1##*/} = bash && \${2-} =~ ^-[a-z]*c ]]; then
    BASH_ENV=$_scopegate_profile _scopegate_run "$@" || _scopegate_status=$?
  else
    _scopegate_run "$@" || _scopegate_status=$?
  fi
  _scopegate_note "end $_scopegate_id $_scopegate_status"
  return "$_scopegate_status"
}`;

/** A builtin, or a function of the step's own, would not mean the same inside ours. */
const WATCH = `
_scopegate_watch() {
  case $(type -t "$1") in file | '') ;; *) return 0 ;; esac
  eval "function $1 { _scopegate_record $1 \\"\\$@\\"; }" && _scopegate_note "watching $1"
}`;

/**
 * The script that the shell of each command loads first. It puts a function in the place of each watched program. Unlike
 * a stand-in on PATH, that also works for a path, and no script that the line starts inherits it.
 */
export function profileStart({ profile, records }: StatusFiles, ownBashEnv: string | undefined): string {
  const loadOwn = ownBashEnv ? `. ${shellQuote(ownBashEnv)}\n` : '';
  return `_scopegate_profile=${shellQuote(profile)}
if [[ \${BASH_ENV-} = "$_scopegate_profile" ]]; then
${exportLines({ BASH_ENV: ownBashEnv })}${loadOwn}fi
_scopegate_note() { { printf '%s\\n' "$1" >> ${shellQuote(records)}; } 2>/dev/null || :; }
${RUN}
${RECORD}
${WATCH}
`;
}

/** The line that adds a program to the profile. Its name must need no quoting. */
export function watchLine(program: string): string {
  return `_scopegate_watch ${program}\n`;
}
