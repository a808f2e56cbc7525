#!/usr/bin/env bash
# as-user.sh root|plain|runner COMMAND...: inside isolated.sh, runs tests as that user.
# As on a hosted runner, `runner` is a plain user whose sudo needs no password.
# They get a /tmp and a machine name of their own, and a private copy of /etc/hosts in which names under .test lead to loopback.
set -euo pipefail
[ "${ISOLATED-}" ] || { echo 'Run this through test/support/isolated.sh.' >&2; exit 2; }
[ "${OWN_MOUNTS-}" ] || exec unshare --mount --uts env OWN_MOUNTS=1 "$0" "$@"
user=$1
shift
id=54321
become=(setpriv --reuid "$id" --regid "$id" --clear-groups)

# Adds lines to a file, for this command alone.
extend() {
  local copy=$HOME/.$(basename "$1")
  { cat "$1"; printf '%s\n' "${@:2}"; } > "$copy"
  mount --bind "$copy" "$1"
}

# /etc is the throwaway of isolated.sh. The options keep sudo from the machine's log, logins and name service.
grant_sudo() {
  grep -q '^isolated /etc overlay ' /proc/mounts
  type sudo > /dev/null
  printf '%s\n' 'Defaults !syslog, !fqdn, !pam_acct_mgmt, !pam_session' 'plain ALL=(ALL) NOPASSWD: ALL' > /etc/sudoers.d/plain
}

extend /etc/hosts '127.9.0.1 approved.test other.test proxy.test github.test' '127.0.0.1 alias.test'
extend /etc/passwd "plain:x:$id:$id::$HOME:/bin/bash"
echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start
hostname runner.company.test
mkdir -m 1777 "$HOME/.tmp"
[[ $PWD = /tmp/* ]] || mount --bind "$HOME/.tmp" /tmp

if [ "$user" = root ]; then
  exec "$@"
elif "${become[@]}" node -e "fs.accessSync('$PWD/package.json')" 2> /dev/null; then
  chown "$id:$id" "$HOME"
  [ "$user" = plain ] || grant_sudo
  exec "${become[@]}" "$@"
elif [ "$user" = runner ]; then
  echo 'There can be no plain user with sudo here, so the tests run as root.' >&2
  exec "$@"
else
  # We are root only in a namespace that has no second user, or that user cannot reach Node or this checkout.
  exec unshare --map-user "$id" --map-group "$id" "$@"
fi
