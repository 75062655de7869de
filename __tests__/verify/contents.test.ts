// Finding the damage. Each build gets one attempt, so that nothing is healed; recovery has tests of its own.
import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { damageBlob, damageFile, deleteLayerdbEntry, deleteLower, deleteSnapshot, emptyLayer } from "../lab/damage.js";
import { BASE_FILE, proxySocket } from "../lab/faults.js";
import { until } from "../lab/program.js";
import { describeLab, labTest } from "../lab/vitest.js";
import { story } from "../recover/scene.js";

const STEPS = "FROM $BASE\nRUN seq 1000 > /$FILE && echo $FILE >> /$FILE\nRUN touch /above-$FILE";
const STAGES =
  "FROM $BASE AS source\nRUN seq 1000 > /$FILE && echo $FILE >> /$FILE\nFROM $BASE\nCOPY --from=source /$FILE /first";
const ODD_FILES = String.raw`FROM $BASE
RUN mkdir -p /gone/sub /opaque/a /volume && echo 1 | tee /gone/sub/f /opaque/a/f /volume/f /hard /ünï /$FILE \
  && ln /hard /hard2 && ln -s hard /soft && ln /soft /soft2 && mknod /null c 1 3 && mkfifo /pipe \
  && dd if=/dev/zero of=/sparse bs=1 count=1 seek=3000000 && echo 2 > /$(printf 'n%.0s' $(seq 200)) \
  && echo 3 > $(printf '/\377') && echo 44 > $(printf '/\376')
RUN rm -r /gone/sub /opaque /bin/vi && mkdir /opaque && echo 5 > /opaque/g && echo 6 >> /hard
RUN rm -r /gone && echo 7 > /gone && ln -s /opaque /link && touch /empty
VOLUME /volume
RUN rm /soft2
WORKDIR /app`;

/** A project in whose Dockerfile `$FILE` is a name of its own. Docker has built it once, unless `built` is false. */
async function project(lab, dockerfile, { built = true } = {}) {
  const file = `f${randomUUID().slice(0, 8)}`;
  const fill = (text) => `${text.replaceAll("$BASE", lab.image).replaceAll("$FILE", file)}\n`;
  const cwd = lab.project({ Dockerfile: fill(dockerfile) });
  const command = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
  if (built) await lab.docker(...command, "--network=none", "-t", file, cwd);
  const build = async (added, inputs = {}, env = {}) => {
    if (added) appendFileSync(join(cwd, "Dockerfile"), fill(added));
    const result = await lab.action(
      { context: ".", tags: file, load: true, network: "none", "max-attempts": 1, ...inputs },
      { cwd, env },
    );
    const { kind, reason, message } = result.report.failure ?? {};
    return { ...result, verdict: kind ? `${kind}/${reason}` : "none", message };
  };
  return { file, cwd, build };
}

const SAVE = /GET .*\/images\/get/;

function proxyOf(lab) {
  lab.proxy ??= proxySocket(lab);
  return lab.proxy;
}

const always = { "verify-contents": "always" };

async function leftovers(lab) {
  const containers = await lab.docker("ps", "-aq", "--filter=name=buildmedic");
  const images = await lab.docker("images", "-aq", "--filter=label=buildmedic.probe");
  const volumes = await lab.docker("volume", "ls", "-q", "--filter=dangling=true");
  const records = lab.engine.startsWith("20") ? "" : await lab.docker("buildx", "du", "--verbose");
  const inUse = records.match(/^Reclaimable:\s+false/gm) ?? [];
  return [containers, images, volumes, ...inUse, ...readdirSync(lab.env.TMPDIR)].filter(Boolean);
}

function findsDamageAndNothingElse(lab) {
  test("a step that fails on a changed file is the engine's fault", async () => {
    const { file, build } = await project(lab, STEPS);
    damageFile(lab, file, "flipped");
    const result = await build("RUN echo no-good && false");
    expect(result.verdict, story(result)).toBe("engine/cache-corrupt");
    expect(result.report.failure).toMatchObject({ owner: "platform", runExitCode: null });
    expect(result.message).toContain(`/${file} does not match its recorded checksum`);
    expect(result.log.indexOf("no-good\n")).toBeLessThan(result.log.indexOf("Checking whether"));
    expect(await leftovers(lab)).toEqual([]);
  });

  test("odd files are no damage", async () => {
    const { build } = await project(lab, ODD_FILES);
    const result = await build("", always);
    expect([result.verdict, result.warnings], story(result)).toEqual(["none", []]);
    expect(result.outputs["load-verified"]).toBe("true");
    expect(await leftovers(lab)).toEqual([]);
  });
}

function rebuildsAStageWithoutChecksums(lab) {
  test("always: a stage that was never exported is built again once, and checked from then on", async () => {
    const { file, build } = await project(lab, STAGES);
    damageFile(lab, file, "cut");
    const rebuilt = await build("COPY --from=source /$FILE /second", always);
    expect(rebuilt.verdict, story(rebuilt)).toBe("none");
    await lab.docker("run", "--rm", "--pull=never", "--network=none", file, "grep", file, "/second");

    const reused = await build("COPY --from=source /$FILE /third", always);
    expect([reused.verdict, reused.warnings], story(reused)).toEqual(["none", []]);
    expect(reused.log).not.toContain("without the cache");
    await lab.docker("run", "--rm", "--pull=never", "--network=none", file, "grep", file, "/third");

    damageFile(lab, file, "emptied");
    const damaged = await build("COPY --from=source /$FILE /fourth", always);
    expect(damaged.verdict, story(damaged)).toBe("engine/cache-corrupt");
  });
}

function pushesNothingDamaged(lab, damage) {
  test("always: nothing is pushed from a damaged layer", async () => {
    const { file, build } = await project(lab, STEPS);
    const inputs = { tags: `${lab.registry}/${file}`, push: true, load: false };
    const env = { BUILDMEDIC_VERIFY_CONTENTS: "always" };
    const isPushed = async (tag) => (await lab.run(["docker", "pull", `${inputs.tags}:${tag}`])).code === 0;
    const sound = await build("", { ...inputs, tags: `${inputs.tags}:sound` }, env);
    expect([sound.verdict, await isPushed("sound")], story(sound)).toEqual(["none", true]);

    damage(file);
    const result = await build("", { ...inputs, tags: `${inputs.tags}:damaged` }, env);
    expect([result.verdict, await isPushed("damaged")], story(result)).toEqual(["engine/cache-corrupt", false]);
  });
}

describeLab("20-legacy", findsDamageAndNothingElse);

describeLab("20", (lab) => {
  rebuildsAStageWithoutChecksums(lab);
  pushesNothingDamaged(lab, (file) => emptyLayer(lab, file));
});

describeLab("28", (lab) => {
  findsDamageAndNothingElse(lab);
  rebuildsAStageWithoutChecksums(lab);

  test("always: building a stage again leaves the cache mount that it shares", async () => {
    const mounting = "RUN --mount=type=cache,target=/shared";
    const { build } = await project(lab, STAGES.replace("RUN", `${mounting} touch /shared/kept &&`));
    const result = await build("COPY --from=source /$FILE /second", { ...always, prune: "never" });
    expect([result.verdict, result.warnings], story(result)).toEqual(["none", []]);
    expect(result.log).toContain("without the cache");
    await project(lab, `FROM $BASE\n${mounting} test -e /shared/kept`);
  });

  test("the stages are those of the builder's CPU, not the client's", async () => {
    const own = process.arch === "x64" ? "amd64" : process.arch;
    const { file, build } = await project(lab, `${STEPS.replace("\n", ` AS on-${own}\n`)}\nFROM on-$TARGETARCH`);
    damageFile(lab, file, "emptied");
    const otherCpu = "--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'s390x'})";
    const result = await build("RUN false", {}, { NODE_OPTIONS: otherCpu });
    expect(result.message, story(result)).toContain(`the layer of [on-${own} 2/3] RUN seq 1000`);
  });

  test("an image that has lost its lower layers is caught by default", async () => {
    const { file, build } = await project(lab, STEPS);
    deleteLower(lab, `above-${file}`);
    const result = await build("COPY Dockerfile /");
    expect([result.verdict, result.outputs["load-verified"]], story(result)).toEqual(["load/cache-corrupt", "false"]);
    expect(result.message).toContain("layer 3 of 4 has lost its list of the layers below it");
  });

  test("after damage the next attempt is checked too: Docker keeps the old layer for a COPY that is built again", async () => {
    const { file, cwd, build } = await project(lab, "FROM $BASE\nCOPY Dockerfile /$FILE");
    const inputs = { file: "Next", "max-attempts": 2, prune: "never" };
    writeFileSync(join(cwd, "Next"), `FROM ${lab.image}\nCOPY Dockerfile /${file}\nRUN test -s /${file}\n`);
    damageFile(lab, file, "emptied");
    const result = await build("", inputs);
    const reasons = result.report.attempts.map(({ failure }) => `${failure?.kind}/${failure?.reason}`);
    expect(reasons, story(result)).toEqual(["engine/cache-corrupt", "load/cache-corrupt"]);
  });

  test("always: an emptied layer is found even if docker save reads nothing of it", async () => {
    const { file, build } = await project(lab, STEPS);
    emptyLayer(lab, `above-${file}`);
    expect((await build("", always)).message).toContain(
      `RUN touch /above-${file} is damaged: /above-${file} is missing`,
    );
  });

  test("a step that was never exported is not exported by the check, which would record its damage", async () => {
    const { file, build } = await project(lab, STEPS, { built: false });
    await build("", { load: false, outputs: "type=cacheonly" });
    damageFile(lab, file, "emptied");
    for (const result of [await build("RUN false"), await build("")]) {
      expect(result.verdict).toBe("run/exit");
      expect(result.log).toContain("no checksums for a reused step");
    }
  });

  test("a cancel in the middle of the check leaves nothing behind", async () => {
    const { cwd } = await project(lab, STEPS);
    appendFileSync(join(cwd, "Dockerfile"), "RUN false\n");
    const proxy = await proxyOf(lab);
    const before = proxy.requests.length;
    proxy.hang(SAVE);
    try {
      const step = lab.startAction({ context: ".", network: "none" }, { cwd });
      await until(() => proxy.requests.slice(before).some(({ faulted }) => faulted), "docker save");
      expect(await leftovers(lab)).not.toEqual([]);
      await step.kill();
      expect((await step.done).outputs["failure-kind"]).toBe("cancelled");
    } finally {
      proxy.heal();
    }
    expect(await leftovers(lab)).toEqual([]);
  });

  test("an export that fails only once is no damage", async () => {
    const { build } = await project(lab, STEPS);
    (await proxyOf(lab)).refuse(SAVE, { status: 500, message: "unexpected EOF", times: 1 });
    const result = await build("RUN false");
    expect(result.verdict, story(result)).toBe("run/exit");
    expect(result.warnings[0].message).toContain("failed once, and not again");
  });

  test("never: nothing is read; a check that is refused warns and blames nobody new", async () => {
    const { file, build } = await project(lab, STEPS);
    damageFile(lab, file, "emptied");
    const proxy = await proxyOf(lab);
    proxy.refuse(SAVE, { status: 403, message: "not for you" });
    try {
      const unchecked = await build("RUN false", { "verify-contents": "never" });
      expect([unchecked.verdict, unchecked.warnings]).toEqual(["run/exit", []]);
      const refused = await build("");
      expect(refused.verdict).toBe("run/exit");
      expect(refused.warnings.map(({ message }) => message)).toEqual([expect.stringContaining("could not be checked")]);
    } finally {
      proxy.heal();
    }
    expect(await leftovers(lab)).toEqual([]);
  });
});

describeLab("28-containerd", (lab) => {
  findsDamageAndNothingElse(lab);
  pushesNothingDamaged(lab, (file) => damageBlob(lab, file, "flipped"));

  test("always: the copy that a container gets is checked too", async () => {
    const { file, build } = await project(lab, STEPS);
    damageFile(lab, file, "emptied", { copy: "container" });
    const result = await build("", always);
    expect([result.verdict, result.outputs["load-verified"]], story(result)).toEqual(["load/cache-corrupt", "false"]);
    expect(result.message).toContain(`/${file} has 0 bytes`);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("always: several platforms, zstd and linked layers are no damage", async () => {
    const stages = `FROM --platform=$BUILDPLATFORM ${STAGES.slice(5, STAGES.lastIndexOf("FROM"))}FROM scratch`;
    const { file, build } = await project(lab, `${stages}\nCOPY --link --from=source /$FILE /first`, { built: false });
    const outputs = "type=image,compression=zstd";
    const inputs = { ...always, platforms: "linux/amd64,linux/arm64", outputs, load: false };
    for (const added of ["", "COPY --from=source /$FILE /second"]) {
      const result = await build(added, inputs);
      expect([result.verdict, result.warnings], story(result)).toEqual(["none", []]);
      expect(result.log).not.toContain("without the cache");
    }
    damageFile(lab, "second", "cut");
    expect((await build("", inputs)).message, file).toContain("/second has");
  });
});

describeLab("28+builder", (lab) => {
  findsDamageAndNothingElse(lab);
  pushesNothingDamaged(lab, (file) => deleteSnapshot(lab, file));
});

labTest("the check ends on a base whose metadata is gone, where Docker's own export would hang", "28", async (lab) => {
  const { build } = await project(lab, STEPS);
  await deleteLayerdbEntry(lab, BASE_FILE);
  const result = await build("RUN false");
  expect(result.log).toContain("Checking whether");
  expect(result.warnings.filter(({ message }) => message.includes("gave up"))).toEqual([]);
});

labTest("nothing is read on a new builder, and a damaged base is named on an old one", "28+builder", async (lab) => {
  const { build } = await project(lab, STEPS, { built: false });
  const first = await build("RUN false");
  expect(first.verdict).toBe("run/exit");
  expect(first.log).not.toContain("Checking whether");

  damageFile(lab, BASE_FILE, "cut");
  const second = await build("");
  expect(second.message, story(second)).toContain(`a layer of ${lab.image} is damaged: /${BASE_FILE} has`);
  expect(await leftovers(lab)).toEqual([]);
});
