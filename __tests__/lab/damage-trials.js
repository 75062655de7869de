// One trial: build a project, damage the engine, build again with the action, and judge what came out.
// The tests and the soak benchmark share it.
import { spawnSync } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as damage from "./damage.js";
import { BASE_FILE } from "./faults.js";
import { enginesFolder } from "./install.js";
import { cutPower } from "./reboot.js";

const OVERLAY = ["20-legacy", "20", "26", "28"];
const BLOBS = ["28-containerd", "28+builder"];
const ALL = [...OVERLAY, ...BLOBS];
const BUILDKIT = ALL.filter((engine) => engine !== "20-legacy");
const EVERY_LAYER = ["step", "copy", "base", "stage"];

export { ALL as SET_UPS };

/**
 * `layers` are those that a fault can hit. `builds` are the ways to build after it: with a changed last step (`next`),
 * with no change (`cached`), or `next` with a push. A power cut loses what was written, and the other faults are deletions.
 */
// biome-ignore format: a table
export const faults = {
  "file emptied": { isPowerCut: true, on: ALL, layers: EVERY_LAYER, cause: (lab, file) => damage.damageFile(lab, file, "emptied") },
  "file cut": { isPowerCut: true, on: ALL, layers: EVERY_LAYER, cause: (lab, file) => damage.damageFile(lab, file, "cut") },
  "file flipped": { isPowerCut: true, on: ALL, layers: EVERY_LAYER, cause: (lab, file) => damage.damageFile(lab, file, "flipped") },
  "layer emptied": { isPowerCut: true, on: ALL, layers: EVERY_LAYER, cause: damage.emptyLayer },
  "layer deleted": { on: ALL, layers: EVERY_LAYER, cause: damage.deleteSnapshot },
  "lower deleted": { on: OVERLAY, layers: ["step"], cause: damage.deleteLower },
  "overlay2 wiped": { on: ["26", "28"], layers: ["base"], cause: (lab) => damage.wipe(lab, "overlay2") },
  "overlay2/l wiped": { on: ["26", "28"], layers: ["base"], cause: (lab) => damage.wipe(lab, "overlay2/l") },
  "blob flipped": { isPowerCut: true, on: BLOBS, layers: ["step", "base"], builds: ["push", "next"], cause: (lab, file) => damage.damageBlob(lab, file, "flipped") },
  "blob cut": { isPowerCut: true, on: BLOBS, layers: ["step", "base"], builds: ["push", "next"], cause: (lab, file) => damage.damageBlob(lab, file, "cut") },
  "base config emptied": { isPowerCut: true, on: BLOBS, layers: ["base"], cause: (lab) => damage.damageConfig(lab, "busybox", "emptied") },
  "image config deleted": { on: ["28-containerd"], layers: ["step"], builds: ["cached"], cause: (lab) => damage.damageConfig(lab, "/last", "deleted") },
  "tar-split cut": { isPowerCut: true, on: ["26", "28"], layers: ["step"], builds: ["push"], cause: damage.damageTarSplit },
  "layerdb entry deleted": { on: ["26", "28"], layers: ["base"], cause: damage.deleteLayerdbEntry },
  "cache mount deleted": { on: BUILDKIT, layers: ["mount"], builds: ["next"], cause: damage.deleteLayerFiles },
};

export const buildsAfter = (fault) => faults[fault].builds ?? ["next", "cached", "push"];

const numbers = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join("");
const md5 = (content) => createHash("md5").update(content).digest("hex");

/**
 * A project that was built once. Its last step reads every file, as a test suite would.
 * With `isShort` it has an earlier stage only if that is to be damaged.
 */
async function projectToDamage(lab, { layer, copyFirst, isShort }) {
  const hasStage = !isShort || layer === "stage";
  const id = randomUUID().slice(0, 8);
  const files = { step: `step-${id}`, copy: `copy-${id}`, stage: `stage-${id}`, base: BASE_FILE, mount: `mount-${id}` };
  const expected = {
    [files.step]: md5(numbers(20_000)),
    [files.copy]: md5(numbers(10_000)),
    ...(hasStage && { copied: md5(numbers(30_000)) }),
    [BASE_FILE]: md5(readFileSync(join(enginesFolder, "base", BASE_FILE))),
  };
  const mount = layer === "mount" ? `--mount=type=cache,target=/cache touch /cache/${files.mount} && ` : "";
  const cwd = lab.project({
    [files.copy]: numbers(10_000),
    sums: Object.entries(expected)
      .map(([file, sum]) => `${sum}  /${file}\n`)
      .join(""),
    Dockerfile: [
      ...(hasStage ? [`FROM ${lab.image} AS tools`, `RUN seq 30000 > /${files.stage}`] : []),
      `FROM ${lab.image}`,
      // A COPY straight onto the base gives the very same layer when it is built again, unlike a RUN.
      ...(layer === "copy" || copyFirst ? [] : ["RUN date > /built"]),
      `COPY ${files.copy} sums /`,
      `RUN seq 20000 > /${files.step}`,
      "ARG V",
      ...(hasStage ? ["WORKDIR /v$V", `COPY --from=tools /${files.stage} /copied`] : []),
      `RUN ${mount}md5sum -c /sums && echo $V > /last`,
    ].join("\n"),
  });
  const tag = `${lab.registry}/app-${id}:ci`;
  const build = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
  await lab.docker(...build, "--network=none", "-t", tag, "--build-arg=V=0", cwd);

  return {
    tag,
    file: files[layer],
    build(how, inputs) {
      const delivery = how === "push" ? { push: true } : { load: true };
      const args = `V=${how === "cached" ? 0 : randomUUID().slice(0, 8)}`;
      return lab.action(
        { context: ".", tags: tag, network: "none", "build-args": args, ...delivery, ...inputs },
        { cwd },
      );
    },
    /** Whether the delivered image has the right files. */
    async isSound(how) {
      if (how === "push") return Object.entries(expected).every(([file, sum]) => pushedSum(lab, tag, file) === sum);
      const run = ["docker", "run", "--rm", "--pull=never", "--network=none", tag, "md5sum"];
      const { stdout } = await lab.run([...run, ...Object.keys(expected).map((file) => `/${file}`)]);
      return Object.values(expected).every((sum) => stdout.includes(sum));
    },
  };
}

/** Reads the registry's own storage, since a pull would reuse the daemon's layers. */
function pushedSum(lab, tag, file) {
  const root = join(lab.dir, "registry/docker/registry/v2");
  const blob = (digest) => join(root, "blobs/sha256", digest.slice(7, 9), digest.slice(7), "data");
  const read = (digest) => JSON.parse(readFileSync(blob(digest), "utf8"));
  const [, name, version] = /\/(.*):(.*)/.exec(tag);
  const top = read(readFileSync(join(root, "repositories", name, "_manifests/tags", version, "current/link"), "utf8"));
  const { layers } = top.manifests ? read(top.manifests[0].digest) : top;
  const copies = layers.map(({ digest }) => spawnSync("tar", ["-xOf", blob(digest), file], { maxBuffer: 2 ** 26 }));
  return md5(copies.findLast(({ status }) => status === 0)?.stdout ?? "");
}

/**
 * `healed`: green, with the right files. `named`: red, and blamed on the engine. Anything else is `wrong`, and so is a
 * trial after which the base's name or a bystander's image is gone. With `measured`, BuildKit knows each record's size
 * before the damage, and can still list it afterwards. Otherwise each lost record may take a search of some 35 listings.
 * With `cutsPower`, the damage comes with a new boot.
 */
export async function runTrial(lab, { fault, build, inputs, measured, cutsPower, ...options }) {
  const project = await projectToDamage(lab, options);
  if (measured) await lab.docker("buildx", "du");
  await lab.sh("tar -c Dockerfile | docker import - bystander", { cwd: lab.project({ Dockerfile: "" }) });
  const harm = () => faults[fault].cause(lab, project.file);
  await (cutsPower ? cutPower(lab, harm) : harm());
  const tags = async () =>
    (await lab.run(["docker", "images", "--format={{.Repository}}:{{.Tag}}"])).stdout.split("\n");
  const before = (await tags()).filter((tag) => tag === "bystander:latest" || tag === lab.image);
  const result = await project.build(build, inputs);
  const after = await tags();
  const verdict = await judge(result, project, build);
  return { verdict: before.every((tag) => after.includes(tag)) ? verdict : "wrong", result, project };
}

/** Does what the error of a `named` trial asks of a person, if that is to restart Docker, and judges the next build. */
export async function restartAndBuild(lab, { result: failed, project }, { build, inputs }) {
  if (!failed.errors[0].message.includes("systemctl restart docker")) return { verdict: "named", result: failed };
  await lab.daemon.stop();
  await lab.daemon.start();
  const result = await project.build(build, inputs);
  const verdict = await judge(result, project, build);
  return { verdict: verdict === "healed" ? "restarted" : verdict, result };
}

async function judge({ code, outputs }, project, build) {
  if (code === 0) return (await project.isSound(build)) ? "healed" : "wrong";
  return code === 125 && ["engine", "load"].includes(outputs["failure-kind"]) ? "named" : "wrong";
}
