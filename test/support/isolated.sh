#!/usr/bin/env bash
# Runs a command with loopback as its only network, a fresh home, and no variable but PATH.
# It needs Linux, iproute2, and root or user namespaces.
set -euo pipefail
home=$(mktemp -d /var/tmp/isolated.XXXXXX)
trap 'rm -rf "$home"' EXIT
as_root=()
[ "$(id -u)" = 0 ] || as_root=(--map-root-user)
unshare --net "${as_root[@]}" bash -c 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up; exec env -i "$@"' isolated \
  "PATH=$PATH" "HOME=$home" LANG=C.UTF-8 ISOLATED=1 "$@"
