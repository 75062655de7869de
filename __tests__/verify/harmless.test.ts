// On a healthy engine a content check deletes nothing, holds nothing and fills no disk.
import { appendFileSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { builderRoot } from "../lab/builder.js";
import { actionFolder } from "../lab/bundle.js";
import { damageFile } from "../lab/damage.js";
import { fillDisk, proxySocket } from "../lab/faults.js";
import { oddLayers, publishOnBase, tarOf } from "../lab/odd-images.js";
import { inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";

const ODD_STEPS = {
  "same-size-and-time": "COPY one /file\nCOPY two /file\nRUN touch /above",
  "named-like-whiteouts": "RUN echo 1 > /shadowed\nRUN touch /.wh.shadowed\nRUN echo data > /.wh.made",
  "one-layer-twice":
    "RUN echo 1 > /below\nWORKDIR /bin\nRUN echo 2 > /between\nWORKDIR /bin/../bin\nRUN echo 3 > /above",
};

/** `docker save` stops at the first odd layer, so on overlay2 each needs an image of its own. */
async function publishOddBases(lab) {
  const layers = await oddLayers(lab);
  if (lab.engine !== "28") return { odd: publishOnBase(lab, "odd", Object.values(layers)) };
  return Object.fromEntries(Object.entries(layers).map(([tag, layer]) => [tag, publishOnBase(lab, tag, [layer])]));
}

const LAYER_FOLDERS = [
  "overlay2",
  "containerd/daemon/io.containerd.snapshotter.v1.overlayfs/snapshots",
  "runc-overlayfs/snapshots/snapshots",
];

function layersOnDisk(lab) {
  const roots = [lab.dataRoot, ...(lab.builder ? [builderRoot(lab)] : [])];
  const folders = roots.flatMap((root) => LAYER_FOLDERS.map((folder) => join(root, folder))).filter(existsSync);
  return folders.flatMap((folder) => readdirSync(folder).filter((name) => name !== "l"));
}

async function pruneAll(lab) {
  if (lab.builder) await lab.docker("buildx", "prune", "-af");
  await lab.docker("system", "prune", "-af");
}

async function imagesAndRecords(lab) {
  const records = (await lab.docker("buildx", "du", "--verbose")).split("\n\n");
  const ids = records.filter((record) => /^Type:\s+regular/m.test(record)).map((record) => record.split("\n")[0]);
  return [...(await lab.docker("images", "--format={{.Repository}}:{{.Tag}} {{.ID}}")).split("\n"), ...ids];
}

// A container builder is read in the same way as the containerd store.
for (const engine of ["28", "28-containerd", ...inFullRun("28+builder")]) {
  labTest("odd but healthy images lose nothing, and a prune frees them", engine, { timeout: 400_000 }, async (lab) => {
    await pruneAll(lab);
    const atFirst = layersOnDisk(lab).length;
    const bases = await publishOddBases(lab);
    const stages = [
      ...Object.entries(bases).map(([name, base]) => `FROM ${base} AS ${name}`),
      ...Object.entries(ODD_STEPS).map(([name, steps]) => `FROM ${lab.image} AS ${name}\n${steps}`),
    ];
    const mounts = Object.keys({ ...bases, ...ODD_STEPS }).map((name) => `--mount=from=${name},target=/mnt/${name}`);
    const Dockerfile = [...stages, `FROM ${lab.image}`, `RUN ${mounts.join(" ")} exit 7`].join("\n");
    const cwd = lab.project({ Dockerfile, one: "one", two: "two" });
    await lab.sh("touch -d '2020-01-01 00:00:00.5' one two", { cwd });
    if (!lab.builder) for (const base of Object.values(bases)) await lab.docker("pull", base);
    // Only a step that was exported has checksums.
    const targets = Object.keys(ODD_STEPS).map((name) => [name, { target: name, tags: [name], network: "none" }]);
    const input = JSON.stringify({ target: Object.fromEntries(targets) });
    await lab.sh(`docker buildx bake --load --file=- ${Object.keys(ODD_STEPS).join(" ")}`, { cwd, input });
    const before = await imagesAndRecords(lab);

    // Without a time limit, a busy machine cannot pass by giving up.
    const inputs = { context: ".", network: "none", "verify-contents": "always", "explain-changes": false };
    const result = await lab.action(inputs, { cwd });
    expect
      .soft([result.code, actionsOf(result.report), result.report.contents], story(result))
      .toEqual([7, [], "partly"]);
    // The check has met what it cannot compare.
    const oddity = engine === "28" ? /are the same.*sparse file.*\/twice.*\/link\/file/ : /a step changed \/file/;
    expect.soft(result.warnings.map(({ message }) => message)).toEqual([expect.stringMatching(oddity)]);
    const doctor = await lab.cli(["doctor", "--deep", "--fix", "--json"]);
    const damage = JSON.parse(doctor.stdout).findings.filter(({ severity }) => severity === "damage");
    expect.soft(damage).toEqual([]);
    expect.soft(await imagesAndRecords(lab)).toEqual(expect.arrayContaining(before));

    await pruneAll(lab);
    await expect.poll(() => layersOnDisk(lab).length, { timeout: 60_000 }).toBeLessThanOrEqual(atFirst);
  });
}

labTest("an image is not saved unless the disk has room to spare", "28", { disk: "300m" }, async (lab) => {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN head -c 40000000 /dev/zero > /large\n` });
  await lab.docker("build", "--network=none", cwd);
  appendFileSync(join(cwd, "Dockerfile"), "RUN exit 7\n");
  await fillDisk(lab, 30);
  const proxy = await proxySocket(lab);
  // Under another host name, the daemon's disk counts as that of another machine.
  const elsewhere = ["unshare", "--uts", "sh", "-c", 'hostname elsewhere && exec "$@"', "sh"];
  const flags = ["--verify-contents=on-failure", "--explain-changes=false", "--network=none"];
  for (const prefix of [[], elsewhere]) {
    const { code, stderr } = await lab.run(
      [...prefix, process.execPath, `${actionFolder()}/dist/cli.js`, "build", ...flags, "."],
      { cwd },
    );
    expect.soft(proxy.requests.filter(({ line }) => /images\/.*get/.test(line))).toEqual([]);
    expect([code, stderr]).toEqual([7, expect.stringMatching(/could not be checked: .* MB are free/)]);
  }
});

for (const engine of ["28", "28-containerd"]) {
  labTest("a changed file in a lower layer of a base is confirmed", engine, async (lab) => {
    const layers = await Promise.all([tarOf([["inner", "some data"]]), tarOf([["outer", "more data"]])]);
    const cwd = lab.project({ Dockerfile: `FROM ${publishOnBase(lab, "layered", layers)}\nRUN seq 100 > /above\n` });
    await lab.docker("buildx", "build", "--load", "--network=none", cwd);
    appendFileSync(join(cwd, "Dockerfile"), "RUN exit 7\n");
    damageFile(lab, "inner", "flipped");
    const inputs = { context: ".", network: "none", "max-attempts": 1, "explain-changes": false };
    const result = await lab.action(inputs, { cwd });
    expect(result.report.failure.message, story(result)).toContain("is damaged: /inner does not match");
  });
}
