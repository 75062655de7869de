#!/usr/bin/env bash
# Damages a docker-container builder in three ways, and checks that buildmedic heals it each time.
# Usage: heal-builder.sh BUILDER BUSYBOX_IMAGE COMMAND...   where COMMAND starts buildmedic. It ruins the builder's cache.
set -euo pipefail
builder=$1 base=$2 tag=localhost:5000/healed:ci
shift 2
buildmedic=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/context"
printf '%s\n' "FROM $base" 'RUN seq 1000 >/payload' 'ARG V' \
  "RUN seq 1000 | cmp - /payload && echo \$V >/version" >"$work/context/Dockerfile"

# Runs a shell command on each of the builder's copies of a file, as $1.
damage() {
  docker exec "buildx_buildkit_${builder}0" sh -ec "
    files=\$(find /var/lib/buildkit -path '*/snapshots/*/fs/$1')
    test -n \"\$files\"
    for file in \$files; do set -- \$file; $2; done"
}
delete_layer() { damage "$1" "rm -r \${1%/fs/*}"; }

# Builds version $1, which must meet the failure $2 first, if one is given, and then give the right image.
build() {
  "${buildmedic[@]}" build --builder "$builder" --build-arg "V=$1" -t "$tag" --load --report "$work/report.json" "$work/context"
  if [ $# = 2 ]; then grep -q "\"reason\": \"$2\"" "$work/report.json"; else test "$(grep -c '"action"' "$work/report.json")" = 0; fi
  test "$(docker run --rm --pull never --network none "$tag" cat /version)" = "$1"
  test "$(docker run --rm --pull never --network none "$tag" cat /payload)" = "$(seq 1000)"
}
build 1

echo "== A build meets a step's file that was emptied"
damage payload ": >\$1"
build 2 cache-corrupt

echo "== A build meets a base layer that was deleted"
delete_layer bin/busybox
build 3 cache-corrupt

echo "== The doctor meets it before any build does"
delete_layer bin/busybox
status=0
"${buildmedic[@]}" doctor --builder "$builder" || status=$?
test "$status" = 125
"${buildmedic[@]}" doctor --builder "$builder" --fix
build 4
