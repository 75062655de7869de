#!/bin/sh
# The lab's stand-in for buildctl. buildx runs it for every connection, so it starts none of Docker's large programs.
if [ "$1" = connected ]; then
  # Standard input and output are the socket here, and 3 and 4 are the caller's.
  printf 'POST /grpc HTTP/1.1\r\nHost: lab\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n'
  while read -r header && [ ${#header} -gt 1 ]; do :; done
  # Not cat: its sendfile can keep data back while it waits for more.
  { dd bs=65536 status=none <&3; kill $$; } 4>&- 2>&- &
  exec dd bs=65536 status=none >&4
fi
# dockerd opens its socket later than buildkitd does, so a build right after a restart would find none.
for _ in $(seq 50); do
  if [ -s /run/address ] && read -r address </run/address && wget -qO /dev/null "http://$address:2375/_ping" 2>/dev/null; then
    [ "$1" = dial-stdio ] || exit 0
    exec nc "$address" 2375 -e "$0" connected 3<&0 4>&1
  fi
  sleep 0.1
done
echo "the builder does not answer" >&2
exit 1
