import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "shlex";

/**
 * Puts a `docker` with buildx on a bare lab's PATH, to see what the action asks of it. `onBuild` is the script that
 * a build or a Bake runs, `inspect` what `buildx inspect` prints (null makes it fail), `version` what `buildx version`
 * reports, and `targets` those of `bake --print`. Returns a reader of the calls.
 */
export function fakeDocker(lab, options = {}) {
  const { onBuild, inspect = "Name: lab\nDriver: docker-container\n", version, targets } = options;
  const folder = join(lab.dir, "calls");
  const [order, build] = [join(folder, "order"), join(folder, "build.cjs")];
  rmSync(folder, { force: true, recursive: true });
  mkdirSync(folder);
  writeFileSync(order, "");
  writeFileSync(build, `const fs = require("node:fs");\nconst args = process.argv.slice(2);\n{ ${onBuild} }`);
  const plugin = `#!/bin/sh\n${version ? `echo github.com/docker/buildx ${version}` : ""}`;
  writeFileSync(join(lab.env.DOCKER_CONFIG, "cli-plugins/docker-buildx"), plugin, { mode: 0o755 });
  // Bash starts much faster than Node, and unlike dash it keeps variables such as INPUT_GITHUB-TOKEN.
  const script = `#!/bin/bash
{ printf '%s\\0' "$(pwd -P)" $# "$@"; /usr/bin/env -0; } >${quote(folder)}/$$
echo $$ >>${quote(order)}
has() { for arg in "\${@:2}"; do [ "$arg" = "$1" ] && return; done; }
if [ "$2" = inspect ]; then ${inspect === null ? "exit 1" : `echo ${quote(inspect)}`}
elif [ "$2" = bake ] && has --print "$@"; then echo ${quote(JSON.stringify({ target: targets }))}
elif [ "$2" = bake ] || has build "$@"; then ${onBuild ? `exec ${quote(process.execPath)} ${quote(build)} "$@"` : ":"}
fi
`;
  writeFileSync(join(lab.dir, "bin/docker"), script, { mode: 0o755 });
  return () => (readFileSync(order, "utf8").match(/\d+/g) ?? []).map((pid) => readCall(folder, pid));
}

function readCall(folder, pid) {
  const [cwd, count, ...rest] = readFileSync(join(folder, pid), "utf8").split("\0").slice(0, -1);
  const variables = rest.slice(count).map((variable) => /^(.*?)=(.*)$/s.exec(variable).slice(1));
  return { args: rest.slice(0, count), env: Object.fromEntries(variables), pid: Number(pid), cwd };
}
