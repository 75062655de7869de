// Usage: node scripts/compare-bake.js CHECKOUT_OF_DOCKER_BAKE_ACTION FOLDER...
// Gives both actions the same inputs in each folder, and compares the definitions that their Bakes resolve to.
// Nothing is built: `docker` is a script that adds --print to the Bake, and the action is then stopped.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { serveGit } from "../__tests__/lab/git.js";
import { startLab } from "../__tests__/lab/lab.js";
import { until } from "../__tests__/lab/program.js";
import { check, table, withLab } from "./bench/measure.js";
import { startOtherAction } from "./bench/other-action.js";

const [otherAction, ...folders] = process.argv.slice(2).map((path) => resolve(path));
if (folders.length === 0)
  throw new Error("Usage: node scripts/compare-bake.js CHECKOUT_OF_DOCKER_BAKE_ACTION FOLDER...");

const printingDocker = (docker) => `#!/bin/sh
here=$(dirname "$0")
case "$*" in
  "buildx bake "*--print*|version*|info*|context*|"system dial-stdio"|buildx|"buildx version"*|"buildx inspect"*|"buildx --help") exec ${docker} "$@" ;;
  "buildx bake "*) ;;
  *) exit 1 ;;
esac
shift 2
printf '%s\\n' "$@" > "$here/arguments"
printf %s "$BUILDX_BAKE_GIT_AUTH_TOKEN" > "$here/token"
${docker} buildx bake --print "$@" > "$here/printing" 2> "$here/errors"
mv "$here/printing" "$here/definition"
until [ -e "$here/stopped" ]; do sleep 0.05; done
`;

/** The definition, and what else reaches Bake and is no part of it. Or else the error. */
async function resolved(lab, start, env) {
  const folder = lab.project({ docker: printingDocker(join(lab.dir, "bin/docker")) });
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const step = start({ ...env, PATH: `${folder}:${lab.env.PATH}` });
  const hasPrinted = () => existsSync(join(folder, "definition"));
  await until(() => hasPrinted() || step.child.exitCode !== null, "the Bake", 300);
  await step.kill("SIGKILL");
  writeFileSync(join(folder, "stopped"), "");
  const ended = await step.done;
  if (!hasPrinted()) {
    check(ended.errors.length > 0, ended);
    return { error: ended.errors[0].message };
  }
  if (read("definition") === "") return { error: read("errors") };
  const options = Array.from(read("arguments").matchAll(/^--(allow|builder)[=\n](.*)/gm), (match) =>
    match.slice(1).join("="),
  );
  // Bake's timestamp() differs between any two runs.
  const definition = JSON.parse(read("definition").replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/g, "TIME"));
  return { definition, options: options.sort(), token: read("token") };
}

async function casesFor(lab, cwd) {
  const files = readdirSync(cwd).filter((name) => /^docker-bake.*\.(hcl|json)$/.test(name));
  const listed = JSON.parse(await lab.sh("docker buildx bake --list=type=targets,format=json", { cwd }));
  const targets = listed.flatMap(({ name, group }) => (group || name.startsWith("_") ? [] : name));
  const some = targets.slice(0, 3).join(", ");
  // As docker/metadata-action writes it.
  const metadata = {
    target: { "docker-metadata-action": { labels: { title: "a, b" } }, "meta-helper": { args: { V: "1" } } },
  };
  const metadataFile = join(lab.project({ "meta.json": JSON.stringify(metadata) }), "meta.json");
  const withMetadata = [...files, `cwd://${metadataFile}`].join("\n");
  const set = `*.tags=${lab.registry}/app:1\n*.args.LIST=["a","b"]\n\n*.cache-to=type=inline`;
  const contents = Object.fromEntries(files.map((name) => [name, readFileSync(join(cwd, name))]));
  const git = await serveGit(lab, lab.project(contents), { token: "ghs_dummyTokenOfTheLab" });
  return {
    default: { inputs: { source: "." } },
    "every target, private": {
      inputs: { source: ".", targets: targets.join("\n") },
      event: { repository: { private: true } },
    },
    push: { inputs: { source: ".", targets: some, files: withMetadata, set, push: true, pull: true, sbom: true } },
    load: {
      inputs: {
        source: ".",
        targets: some,
        load: true,
        "no-cache": true,
        provenance: "mode=max",
        builder: lab.builder,
      },
    },
    check: { inputs: { source: ".", targets: some, call: "check", provenance: false, allow: "ssh,network.host" } },
    // The lab's container builder has no Git.
    Git: {
      inputs: { targets: some, files: withMetadata, provenance: true },
      env: { ...git.env, BUILDX_BUILDER: "default" },
    },
  };
}

function compare(theirs, ours) {
  if (theirs.error) return ours.error ? "both fail" : "DIFFERENT";
  // Bake would find that out only by building.
  if (/there is no Dockerfile|is not a folder/.test(ours.error))
    return `not compared: ${ours.error.split(" (config/")[0]}`;
  if (isDeepStrictEqual(ours, theirs)) return "same";
  // The one difference that is meant: verifying a load needs its digest, which only the last output reports.
  const moved = structuredClone(theirs);
  const rank = ({ type, dest }) => Number(type === "docker" && !dest);
  for (const { output } of Object.values(moved.definition.target)) output?.sort((a, b) => rank(a) - rank(b));
  return isDeepStrictEqual(ours, moved) ? "same, with the load last" : "DIFFERENT";
}

await withLab(startLab("28+builder"), async (lab) => {
  const row = table("Resolved definitions", ["Folder", "Inputs", "Targets", "With provenance", "Result"]);
  for (const cwd of folders) {
    for (const [name, { inputs, env, event }] of Object.entries(await casesFor(lab, cwd))) {
      const theirs = await resolved(lab, (env) => startOtherAction(lab, otherAction, inputs, { cwd, env, event }), env);
      // A push's check would ask the registries of the files' own tags.
      const ourInputs = { ...inputs, "verify-push": false, "retry-on": "none" };
      const ours = await resolved(lab, (env) => lab.startBake(ourInputs, { cwd, env, event }), env);
      const result = compare(theirs, ours);
      const targets = Object.values(theirs.definition?.target ?? {});
      const attested = targets.filter(({ attest }) => attest?.some(({ type }) => type === "provenance"));
      row(cwd, name, targets.length, attested.length, result);
      if (result !== "DIFFERENT") continue;
      process.exitCode = 1;
      console.error(JSON.stringify({ theirs, ours }));
    }
  }
});
