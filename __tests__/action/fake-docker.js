import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Puts a `docker` with buildx on a bare lab's PATH, to see what the action asks of it. `onBuild` is the script that
 * a build or a Bake runs, `inspect` what `buildx inspect` prints (null makes it fail), `version` what `buildx version`
 * reports, and `targets` those of `bake --print`. Returns a reader of the calls.
 */
export function fakeDocker(lab, options = {}) {
  const { onBuild = "", inspect = "Name: lab\nDriver: docker-container\n", version, targets } = options;
  const calls = join(lab.dir, "calls");
  rmSync(calls, { force: true });
  const plugin = `#!/bin/sh\n${version ? `echo github.com/docker/buildx ${version}` : ""}`;
  writeFileSync(join(lab.env.DOCKER_CONFIG, "cli-plugins/docker-buildx"), plugin, { mode: 0o755 });
  const script = `#!${process.execPath}
const fs = require("node:fs");
const args = process.argv.slice(2);
fs.appendFileSync(${JSON.stringify(calls)}, JSON.stringify({ args, env: process.env, pid: process.pid, cwd: process.cwd() }) + "\\n");
const inspect = ${JSON.stringify(inspect)};
if (args[1] === "inspect") inspect === null ? process.exit(1) : console.log(inspect);
if (args[1] === "bake" && args.includes("--print")) console.log(${JSON.stringify(JSON.stringify({ target: targets }))});
else if (args[1] === "bake" || args.includes("build")) { ${onBuild} }`;
  writeFileSync(join(lab.dir, "bin/docker"), script, { mode: 0o755 });
  return () => (existsSync(calls) ? readFileSync(calls, "utf8").trim().split("\n").map(JSON.parse) : []);
}
