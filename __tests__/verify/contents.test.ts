// Finding the damage. Each fault runs only where the engine or our code differs: overlay2 is read with `docker save`, and
// the containerd store and builders by comparing blobs with snapshots. Decisions are in when-to-check.test.ts.
import { randomUUID } from "node:crypto";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { damageBlob, damageFile, deleteLayerdbEntry, deleteLower, emptyLayer } from "../lab/damage.js";
import { BASE_FILE, proxySocket } from "../lab/faults.js";
import { expireLimit, limitClock, until } from "../lab/program.js";
import { bootedNow } from "../lab/reboot.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";

const STEPS = "FROM $BASE\nRUN seq 1000 > /$FILE && echo $FILE >> /$FILE\nRUN touch /above-$FILE";
const STAGES =
  "FROM $BASE AS source\nRUN seq 1000 > /$FILE && echo $FILE >> /$FILE\nFROM $BASE\nCOPY --from=source /$FILE /first";
/** Too large to be read within 2 s. */
const LARGE = "FROM $BASE\nRUN head -c 60000000 /dev/zero > /zeros && echo $FILE > /$FILE";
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

/**
 * A project in whose Dockerfile `$FILE` is a name of its own. Docker has built it once, unless `built` is false.
 * A build gets one attempt unless it asks for more, so that nothing is healed.
 */
async function project(lab, dockerfile, { built = true } = {}) {
  const file = `f${randomUUID().slice(0, 8)}`;
  const fill = (text) => `${text.replaceAll("$BASE", lab.image).replaceAll("$FILE", file)}\n`;
  const cwd = lab.project({ Dockerfile: fill(dockerfile) });
  const command = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
  if (built) await lab.docker(...command, "--network=none", "-t", file, cwd);
  const start = (added, inputs = {}, env = {}) => {
    if (added) appendFileSync(join(cwd, "Dockerfile"), fill(added));
    const usual = {
      context: ".",
      tags: file,
      load: true,
      network: "none",
      "max-attempts": 1,
      "explain-changes": false,
    };
    return lab.startAction({ ...usual, ...inputs }, { cwd, env });
  };
  const build = async (...how) => judged(await start(...how).done);
  const push = { tags: `${lab.registry}/${file}`, push: true, load: false };
  const holdsFile = (path) => lab.docker("run", "--rm", "--pull=never", "--network=none", file, "grep", file, path);
  return { file, cwd, start, build, push, holdsFile };
}

function judged(result) {
  const { kind, reason, message } = result.report.failure ?? {};
  const runs = result.log.match(/^#0 building with/gm)?.length;
  return { ...result, verdict: kind ? `${kind}/${reason}` : "none", message, contents: result.report.contents, runs };
}

const SAVE = /GET .*\/images\/get/;

function proxyOf(lab) {
  lab.proxy ??= proxySocket(lab);
  return lab.proxy;
}

const always = { "verify-contents": "always" };
const healing = { "max-attempts": 4 };
const withoutMemory = (lab) => ({ BUILDMEDIC_STATE_DIR: lab.project({}) });

async function leftovers(lab) {
  const containers = await lab.docker("ps", "-aq", "--filter=name=buildmedic");
  const images = await lab.docker("images", "-aq", "--filter=label=buildmedic.probe");
  const volumes = await lab.docker("volume", "ls", "-q", "--filter=dangling=true");
  const records = lab.engine.startsWith("20") ? "" : await lab.docker("buildx", "du", "--verbose");
  const inUse = records.match(/^Reclaimable:\s+false/gm) ?? [];
  return [containers, images, volumes, ...inUse, ...readdirSync(lab.env.TMPDIR)].filter(Boolean);
}

/** BuildKit lets go of its records a moment after a build has ended. */
const expectNoLeftovers = (lab) => expect.poll(() => leftovers(lab), { timeout: 30_000, interval: 500 }).toEqual([]);

function blamesTheEngine(lab) {
  test("a step that fails on a changed file is the engine's fault", async () => {
    const { file, build } = await project(lab, STEPS);
    damageFile(lab, file, "flipped");
    const result = await build("RUN false");
    expect(result.verdict, story(result)).toBe("engine/cache-corrupt");
    expect(result.report.failure).toMatchObject({ owner: "platform", runExitCode: null });
    expect(result.message).toContain(`/${file} does not match its recorded checksum`);
    await expectNoLeftovers(lab);
  });
}

function passesOddFiles(lab) {
  test("odd files are no damage", async () => {
    const { build } = await project(lab, ODD_FILES);
    const result = await build("", always);
    expect([result.verdict, result.warnings, result.contents], story(result)).toEqual(["none", [], "checked"]);
    expect(result.outputs["load-verified"]).toBe("true");
    await expectNoLeftovers(lab);
  });
}

/** A push that copies from an earlier stage gives that stage checksums. Its file is then emptied. */
async function withDamagedStage(lab) {
  const made = await project(lab, STAGES);
  const first = await made.build("COPY --from=source /$FILE /second", made.push);
  expect([first.verdict, first.warnings, first.contents], story(first)).toEqual(["none", [], "partly"]);
  damageFile(lab, made.file, "emptied");
  return made;
}

function healsAStage(lab) {
  test("an earlier stage gets checksums, and its emptied file is healed before the push", async () => {
    const { file, build, push } = await withDamagedStage(lab);
    const result = await build("COPY --from=source /$FILE /third", { ...push, ...healing });
    expect([result.outputs["recovered-from"], result.errors], story(result)).toEqual(["engine/cache-corrupt", []]);
    expect(result.log.indexOf("exporting to image")).toBeGreaterThan(result.log.lastIndexOf("#0 building"));
    await lab.docker("run", "--rm", "--pull=always", "--network=none", push.tags, "grep", file, "/third");
    await expectNoLeftovers(lab);
  });
}

function rebuildsAfterABoot(lab) {
  test("after a boot, a stage that was never exported is built again, once", async () => {
    const { file, build, holdsFile } = await project(lab, STAGES);
    damageFile(lab, file, "cut");
    const boot = bootedNow();
    const rebuilt = await build("COPY --from=source /$FILE /second", {}, boot);
    expect([rebuilt.verdict, actionsOf(rebuilt.report)], story(rebuilt)).toEqual(["none", []]);
    await holdsFile("/second");

    const reused = await build("COPY --from=source /$FILE /third", {}, boot);
    expect([reused.verdict, reused.warnings, reused.contents], story(reused)).toEqual(["none", [], "checked"]);
    expect(reused.log).not.toContain("without the cache");
    await holdsFile("/third");
  });
}

describeLab("20-legacy", blamesTheEngine);

// It gives no provenance.
describeLab("20", rebuildsAfterABoot);

describeLab("28", (lab) => {
  passesOddFiles(lab);
  healsAStage(lab);
  for (const define of inFullRun(rebuildsAfterABoot)) define(lab);

  test("a large layer is left unread, and is read after a boot", async () => {
    const { file, build } = await project(lab, LARGE);
    damageFile(lab, file, "emptied");
    const unread = await build("RUN touch /next");
    expect([unread.verdict, unread.warnings, unread.contents], story(unread)).toEqual(["none", [], "skipped"]);
    const before = await lab.docker("images", "-q", file);
    const read = await build("RUN touch /last", {}, bootedNow());
    expect(read.verdict, story(read)).toBe("engine/cache-corrupt");
    expect(read.log).toMatch(/Checking whether the reused layers are intact/);
    expect(await lab.docker("images", "-q", file)).toBe(before);
  });

  test("a failure shows before a long check, which blames nobody when it runs out of time, and is not repeated", async () => {
    const { start, build } = await project(lab, LARGE);
    const proxy = await proxyOf(lab);
    const saves = () => proxy.requests.filter(({ line }) => SAVE.test(line)).length;
    const before = saves();
    proxy.hang(SAVE);
    const step = start("RUN exit 7", healing, limitClock(30));
    await step.waitFor(/::notice file=Dockerfile,line=3.*RUN failed with exit code 7/);
    await until(() => saves() > before, "docker save");
    await expireLimit(step);
    const first = judged(await step.done);
    expect([first.code, first.contents, first.warnings, actionsOf(first.report)]).toEqual([7, "skipped", [], []]);
    expect(first.errors).toMatchObject([{ file: "Dockerfile", line: 3 }]);

    const second = await build("");
    expect([second.code, second.contents, saves()]).toEqual([7, "skipped", before + 1]);
    await expectNoLeftovers(lab);
  });

  test("a build that heals after its failure was shown leaves no error annotation", async () => {
    const { file, start } = await project(lab, STEPS);
    damageFile(lab, file, "emptied");
    // The failure is shown once the check has been silent for 5 s.
    (await proxyOf(lab)).before(SAVE, () => expireLimit(step).then(() => step.waitFor("::notice")), { times: 1 });
    const step = start("RUN test -s /$FILE", healing, limitClock(5));
    const result = await step.done;
    expect(result.code, story(result)).toBe(0);
    expect(result.annotations.map(({ level }) => level)).toEqual(["notice", "warning"]);
  });

  test("after a boot, a stage without checksums is built again beside its cache mount, and later jobs reuse it", async () => {
    const mounting = "RUN --mount=type=cache,target=/shared";
    const dockerfile = STAGES.replace("RUN", `${mounting} touch /shared/kept &&`);
    const { file, build, holdsFile } = await project(lab, dockerfile);
    damageFile(lab, file, "emptied");
    const boot = bootedNow();
    for (const name of ["second", "third", "forgetful"]) {
      const env = name === "forgetful" ? { ...bootedNow(), ...withoutMemory(lab) } : boot;
      const result = await build(`COPY --from=source /$FILE /${name}`, {}, env);
      expect([result.verdict, result.warnings], story(result)).toEqual(["none", []]);
      const stage = result.report.steps.find((step) => step.name.includes("touch /shared/kept"));
      expect(stage.status).toBe(name === "second" ? "done" : "cached");
      expect(result.log.includes("Building again")).toBe(name !== "third");
    }
    await holdsFile("/forgetful");
    await project(lab, `FROM $BASE\n${mounting} test -e /shared/kept`);
  });

  test("steps that run on the same inputs, because a base has moved, are checked after the delivery", async () => {
    const base = `base-${randomUUID().slice(0, 8)}`;
    const move = () => lab.sh(`echo 'FROM ${lab.image}\nWORKDIR /${randomUUID()}' | docker build -t ${base} -`);
    await move();
    const { file, build, push } = await project(lab, STAGES.replace("\nFROM $BASE", `\nFROM ${base}`), {
      built: false,
    });
    expect((await build("", push)).verdict).toBe("none");
    await move();
    damageFile(lab, file, "emptied");
    const result = await build("", { ...push, ...healing });
    expect(result.outputs, story(result)).toMatchObject({
      "recovered-from": "engine/cache-corrupt",
      "push-verified": "true",
    });
    await lab.docker("run", "--rm", "--pull=always", "--network=none", push.tags, "grep", file, "/first");
  });

  test("a cached step that no longer builds does not fail the build after a boot", async () => {
    const server = createServer((_request, response) => response.end());
    const fetching = `RUN wget -qO- http://127.0.0.1:${await lab.listen(server)} >/dev/null 2>&1 &&`;
    const { cwd, build, holdsFile } = await project(lab, STAGES.replace("RUN", fetching), { built: false });
    await lab.docker("buildx", "build", "--network=host", cwd);
    server.close();
    const result = await build("COPY --from=source /$FILE /second", { network: "host" }, bootedNow());
    expect([result.verdict, result.contents, result.errors], story(result)).toEqual(["none", "partly", []]);
    expect(result.warnings[0].message).toContain("fails without the cache");
    await holdsFile("/second");
  });

  test.each([{ "no-cache-filters": "own" }, ...inFullRun({ "no-cache": true })])(
    "with %j the image has this job's steps, and not those of a job beside it",
    async (inputs) => {
      // The other job builds the first step with another secret while ours is at its second.
      const server = createServer(async (_request, response) => {
        const other = ["buildx", "build", "--no-cache", "--network=host", "--secret=id=who,env=WHO", "--target=own"];
        await lab.run(["docker", ...other, cwd], { env: { WHO: "theirs" } });
        response.end();
      });
      const dockerfile = `FROM $BASE AS own\nRUN --mount=type=secret,id=who cp /run/secrets/who /$FILE
FROM own\nRUN wget -qO- http://127.0.0.1:${await lab.listen(server)}`;
      await project(lab, STEPS);
      const { file, cwd, build } = await project(lab, dockerfile, { built: false });
      const result = await build("", { ...inputs, network: "host", secrets: "who=our-own-secret" });
      expect([result.verdict, result.runs, result.contents], story(result)).toEqual(["none", 1, "checked"]);
      expect(await lab.docker("run", "--rm", "--network=none", file, "cat", `/${file}`)).toBe("our-own-secret");
    },
  );

  test("steps that run only in the second run are reported, and what they read is checked", async () => {
    const { file, cwd, build } = await project(lab, STAGES.replace("COPY", "COPY input /\nCOPY"), { built: false });
    writeFileSync(join(cwd, "input"), "1");
    await lab.docker("buildx", "build", "--network=none", "--target=source", cwd);
    await lab.docker("buildx", "build", "--network=none", cwd);
    damageFile(lab, file, "emptied");
    (await proxyOf(lab)).before(SAVE, async () => writeFileSync(join(cwd, "input"), "22"));
    const result = await build("");
    expect(result.verdict, story(result)).toBe("engine/cache-corrupt");
    expect(result.report.steps.find(({ name }) => name.includes("COPY input")).status).toBe("done");
  });

  test("a project whose context changes during the build runs its steps twice only once", async () => {
    const { cwd, build } = await project(lab, STEPS);
    const server = createServer((_request, response) => {
      appendFileSync(join(cwd, "build.log"), "ran\n");
      response.end();
    });
    const steps = `COPY . /context\nRUN wget -qO- http://127.0.0.1:${await lab.listen(server)}`;
    const seen = [];
    for (const added of [steps, ""]) seen.push(await build(added, { network: "host" }));
    expect(seen).toMatchObject([2, 1].map((runs) => ({ verdict: "none", contents: "checked", runs })));
    expect(readFileSync(join(cwd, "build.log"), "utf8")).toBe("ran\n".repeat(3));
  });

  test("the stages are those of the builder's CPU, not the client's", async () => {
    const own = process.arch === "x64" ? "amd64" : process.arch;
    const { file, build } = await project(lab, `${STEPS.replace("\n", ` AS on-${own}\n`)}\nFROM on-$TARGETARCH`);
    damageFile(lab, file, "emptied");
    const otherCpu = "--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'s390x'})";
    const result = await build("RUN false", {}, { NODE_OPTIONS: otherCpu });
    expect(result.message, story(result)).toContain(`the layer of [on-${own} 2/3] RUN seq 1000`);
  });

  test("never: nothing is read, and an image that has lost its lower layers is still caught", async () => {
    const { file, build } = await project(lab, STEPS);
    deleteLower(lab, `above-${file}`);
    const result = await build("COPY Dockerfile /", { "verify-contents": "never" });
    expect([result.verdict, result.contents, result.runs], story(result)).toEqual(["load/cache-corrupt", "skipped", 1]);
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

  test("a failed build exports no step, which would record its damage", async () => {
    const { file, cwd, build } = await project(lab, STEPS, { built: false });
    await lab.docker("buildx", "build", "--network=none", "--output=type=cacheonly", cwd);
    damageFile(lab, file, "emptied");
    const failed = await build("RUN test -s /$FILE");
    expect([failed.verdict, failed.contents, failed.warnings]).toEqual(["run/exit", "partly", []]);
    const strict = await build("", always);
    expect([strict.verdict, strict.log], story(strict)).toEqual(["none", expect.stringContaining("no checksums")]);
  });

  test("a cancel in the middle of the check leaves nothing behind", async () => {
    const { start } = await project(lab, STEPS);
    const proxy = await proxyOf(lab);
    const before = proxy.requests.length;
    proxy.hang(SAVE);
    const step = start("RUN false");
    await until(() => proxy.requests.slice(before).some(({ faulted }) => faulted), "docker save");
    expect(await leftovers(lab)).not.toEqual([]);
    await step.kill();
    expect((await step.done).outputs["failure-kind"]).toBe("cancelled");
    await expectNoLeftovers(lab);
  });

  test("an export that fails only once is no damage, and on-failure says so", async () => {
    const { build } = await project(lab, STEPS);
    (await proxyOf(lab)).refuse(SAVE, { status: 500, message: "unexpected EOF", times: 1 });
    const result = await build("RUN false", { "verify-contents": "on-failure" });
    expect([result.verdict, result.contents], story(result)).toEqual(["run/exit", "skipped"]);
    expect(result.warnings[0].message).toContain("failed once, and not again");
  });
});

describeLab("28-containerd", (lab) => {
  passesOddFiles(lab);
  for (const define of inFullRun(healsAStage, rebuildsAfterABoot)) define(lab);

  test("an earlier stage gets checksums, and its emptied file stops the push", async () => {
    const { file, build, push } = await withDamagedStage(lab);
    const result = await build("COPY --from=source /$FILE /third", push);
    expect(result.message, story(result)).toContain(`is damaged: /${file} has 0 bytes`);
    expect(result.log).not.toContain("exporting to image");
  });

  test("always: nothing is pushed from a damaged blob", async () => {
    const { file, build, push } = await project(lab, STEPS);
    damageBlob(lab, file, "flipped");
    const result = await build("", push, { BUILDMEDIC_VERIFY_CONTENTS: "always" });
    expect(result.verdict, story(result)).toBe("engine/cache-corrupt");
    expect((await lab.run(["docker", "pull", push.tags])).code).toBe(1);
  });

  test("a large layer with a small blob is left unread, and after a boot the copy that a container gets is read too", async () => {
    const { file, build } = await project(lab, LARGE.replace("60000000", "30000000"));
    damageFile(lab, file, "emptied", { copy: "container" });
    const unread = await build("");
    expect([unread.verdict, unread.contents], story(unread)).toEqual(["none", "skipped"]);
    const result = await build("", {}, bootedNow());
    expect([result.verdict, result.outputs["load-verified"]], story(result)).toEqual(["load/cache-corrupt", "false"]);
    expect(result.message).toContain(`/${file} has 0 bytes`);
    await expectNoLeftovers(lab);
  });

  test("always: several platforms, zstd and linked layers are no damage", async () => {
    const stages = `FROM --platform=$BUILDPLATFORM ${STAGES.slice(5, STAGES.lastIndexOf("FROM"))}FROM scratch`;
    const { build } = await project(lab, `${stages}\nCOPY --link --from=source /$FILE /first`, { built: false });
    const outputs = "type=image,compression=zstd";
    const inputs = { ...always, platforms: "linux/amd64,linux/arm64", outputs, load: false };
    for (const added of ["", "COPY --from=source /$FILE /second"]) {
      const result = await build(added, inputs);
      expect([result.verdict, result.warnings], story(result)).toEqual(["none", []]);
      expect(result.log).not.toContain("without the cache");
    }
  });
});

describeLab("28+builder", (lab) => {
  healsAStage(lab);
  // A container builder is read in the same way as the containerd store.
  for (const define of inFullRun(blamesTheEngine, passesOddFiles, rebuildsAfterABoot)) define(lab);
});

labTest("the check ends on a base whose metadata is gone, where Docker's own export would hang", "28", async (lab) => {
  const { build } = await project(lab, STEPS);
  await deleteLayerdbEntry(lab, BASE_FILE);
  const result = await build("RUN false", { "verify-contents": "on-failure" });
  expect(result.verdict, story(result)).toBe("engine/cache-corrupt");
  expect(result.warnings.filter(({ message }) => message.includes("gave up"))).toEqual([]);
});

labTest("a new builder, a cached push and a repeated load run Docker once", "28", async (lab) => {
  const { build, push } = await project(lab, STEPS, { built: false });
  const proxy = await proxyOf(lab);
  const seen = [];
  for (const inputs of [{}, push, {}, {}]) {
    const before = proxy.requests.length;
    const { code, runs, contents, warnings } = await build("", inputs);
    const reads = proxy.requests.slice(before).filter(({ line }) => SAVE.test(line)).length;
    seen.push([code, warnings.length, runs, reads, contents]);
  }
  expect(seen).toEqual([
    [0, 0, 1, 0, "not-needed"],
    [0, 0, 1, 0, "not-needed"],
    [0, 0, 2, 1, "checked"],
    [0, 0, 1, 0, "checked"],
  ]);
});

labTest("a container builder is read once it is old, and vouches for no other builder", "28+builder", async (lab) => {
  const { file, cwd, build } = await project(lab, STEPS, { built: false });
  const failing = await project(lab, "FROM $BASE\nRUN false", { built: false });
  const first = await failing.build("");
  expect([first.verdict, first.contents]).toEqual(["run/exit", "not-needed"]);

  for (const builder of [lab.builder, "default"])
    await lab.docker("buildx", "build", `--builder=${builder}`, "--load", "--network=none", cwd);
  expect((await build("")).contents).toBe("checked");
  damageFile(lab, file, "emptied", { store: "daemon" });
  await lab.docker("buildx", "use", "default");
  const other = await build("");
  expect(other.verdict, story(other)).toBe("engine/cache-corrupt");

  damageFile(lab, BASE_FILE, "cut");
  const last = await failing.build("", { builder: lab.builder });
  expect(last.message, story(last)).toContain(`a layer of ${lab.image} is damaged: /${BASE_FILE} has`);
});

// On a new builder, a target is delivered while others still build.
labTest(
  "a finished Bake target is built again when a later attempt finds damage in a step of it",
  "28",
  async (lab) => {
    const file = `f${randomUUID().slice(0, 8)}`;
    const isLoaded = async () => (await lab.docker("images", "-q", `${file}:a`)) !== "";
    let calls = 0;
    // The first attempt fails once `a` is loaded, and the second meets the damage.
    const server = createServer(async (_request, response) => {
      if (++calls === 1) await until(isLoaded, "the first target");
      if (calls === 2) damageFile(lab, file, "emptied");
      response.writeHead(calls === 1 ? 503 : 200).end();
    });
    const Dockerfile = `FROM ${lab.image} AS a\nRUN echo ${file} > /${file}\nFROM a AS b
RUN wget -qO- http://127.0.0.1:${await lab.listen(server)} && test -s /${file}`;
    const targetOf = (name) => [name, { target: name, tags: [`${file}:${name}`], network: "host" }];
    const definition = JSON.stringify({ target: Object.fromEntries(["a", "b"].map(targetOf)) });
    const inputs = {
      source: ".",
      targets: "a,b",
      load: true,
      allow: "network.host",
      "retry-on": "auto,run",
      "retry-delay": 0,
      "explain-changes": false,
    };
    const result = await lab.bake(inputs, { cwd: lab.project({ Dockerfile, "docker-bake.json": definition }) });
    const kinds = result.report.attempts.map(({ failure }) => failure?.kind);
    expect(kinds, story(result)).toEqual(["run", "engine", undefined]);
    await lab.docker("run", "--rm", "--pull=never", "--network=none", `${file}:a`, "grep", file, `/${file}`);
  },
);
