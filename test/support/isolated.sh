#!/usr/bin/env bash
# isolated.sh [--own-processes] COMMAND...
# Runs a command with loopback as its only network, a fresh home, a throwaway /etc, and no variable but PATH.
# With --own-processes, it sees no other process of the machine either.
# It needs Linux 5.11, iproute2, and root or user namespaces.
set -euo pipefail
root=$(mktemp -d /var/tmp/isolated.XXXXXX)
trap 'rm -rf "$root"' EXIT
mkdir "$root/home" "$root/etc"
chmod 711 "$root"
chmod 700 "$root/home"
namespaces=(--net --mount)
[ "$(id -u)" = 0 ] || namespaces+=(--map-root-user)
if [ "$1" = --own-processes ]; then
  namespaces+=(--pid --fork --kill-child --mount-proc)
  # The first process must reap the orphans, as bash does.
  set -- bash -c '"$@"; exit' isolated-init "${@:2}"
fi
# Tests look for an overlay named "isolated" on /etc, and refuse to start without it.
unshare "${namespaces[@]}" bash -euc '
  PATH=$PATH:/usr/sbin:/sbin ip link set lo up
  mount -t tmpfs isolated "$0"
  mkdir -m 755 "$0/changes" "$0/work"
  mount -t overlay isolated -o "lowerdir=/etc,upperdir=$0/changes,workdir=$0/work" /etc
  umount --lazy "$0"
  exec env -i "$@"' "$root/etc" "PATH=$PATH" "HOME=$root/home" LANG=C.UTF-8 ISOLATED=1 "$@"
