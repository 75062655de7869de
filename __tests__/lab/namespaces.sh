#!/usr/bin/env bash
# Usage: namespaces.sh LAB_FOLDER ENGINES_FOLDER DISK_SIZE VOLUMES_SIZE [CONTAINERD_SIZE]
# Holds a lab's namespaces open until standard input ends, which it also does when the owner dies.
set -euo pipefail

if [[ $1 != --inside ]]; then
  trap '' INT TERM HUP PIPE
  unshare --net --mount --pid --fork --kill-child --mount-proc \
    "$2/bookworm/usr/bin/tini-static" -- bash "$0" --inside "$@" || true
  for cgroup in /sys/fs/cgroup/{,*/}"${1##*/}"; do
    [[ ! -d $cgroup ]] || find "$cgroup" -depth -type d -delete || true
  done
  exec rm -rf "$1"
fi

dir=$2 engines=$3 disk=$4 volumes=$5 containerd=${6:-}
busybox=$engines/bookworm/bin/busybox

# Hide the machine's own Docker: its sockets, settings and client plugins.
for folder in /run /etc/docker /usr/{,local/}{lib,libexec}/docker/cli-plugins; do
  [[ ! -d $folder ]] || mount -t tmpfs tmpfs "$folder"
done

# Disks in memory spare the engines' many fsyncs and vanish with the namespace.
mount -t tmpfs -o "size=$disk" tmpfs "$dir/disk"
mkdir -p "$dir/disk/data/volumes"
mount -t tmpfs -o "size=$volumes" tmpfs "$dir/disk/data/volumes"
if [[ $containerd ]]; then
  mkdir -p "$dir/disk/data/containerd/daemon"
  mount -t tmpfs -o "size=$containerd" tmpfs "$dir/disk/data/containerd/daemon"
fi
# Otherwise dockerd binds its data root onto itself, which hides the disk for volumes.
mount --make-rshared "$dir/disk"

"$busybox" ip link set lo up
for bridge in br-engine=172.30.1.1/24 br-builder=172.30.2.1/24; do
  "$busybox" ip link add "${bridge%=*}" type bridge
  "$busybox" ip addr add "${bridge#*=}" dev "${bridge%=*}"
  "$busybox" ip link set "${bridge%=*}" up
done

echo ready
exec cat
