#!/bin/sh
# The lab's stand-in for buildkitd, inside the builder's container.
[ "$1" = --version ] && exec echo buildkitd github.com/moby/buildkit v0.25.1 lab
# A pid file that outlived a kill would keep dockerd from starting again.
mkdir -p /run /var/run && mount -t tmpfs tmpfs /run && mount -t tmpfs tmpfs /var/run
# busybox's nc cannot reach a Unix socket. The builders of a lab share its private loopback, so each takes its own address.
od -An -N2 -tu1 /dev/urandom | awk '{ print "127.1." $1 "." $2 }' >/run/address
exec dockerd --data-root /var/lib/buildkit --feature containerd-snapshotter=true --bridge=br-builder \
  --iptables=false --ip6tables=false --ip-masq=false --userland-proxy=false --tls=false -H "tcp://$(cat /run/address):2375"
