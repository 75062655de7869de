import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { enginesFolder, newerBinary } from "../lab/install.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";

const busybox = join(enginesFolder, "bookworm/bin/busybox");
const NPM = "echo npm error request failed, reason: connect EHOSTUNREACH 172.30.1.9:443; exit 7";
const APP = { code: 7, outputs: { "failure-reason": "network", "failure-owner": "app" } };
const PLATFORM = {
  code: 125,
  outputs: { "failure-reason": "network", "failure-owner": "platform", "run-exit-code": "7", attempts: "1" },
};

const setLink = (lab, name, state) => lab.sh(`${busybox} ip link set ${name} ${state}`);

async function takeDown(lab, name) {
  await setLink(lab, name, "down");
  onTestFinished(async () => void (await setLink(lab, name, "up").catch(() => {})));
}

const build = (lab, step, inputs = {}) =>
  lab.action({ context: ".", ...inputs }, { cwd: lab.project({ Dockerfile: `FROM ${lab.image}\n${step}\n` }) });

async function networkFindings(lab) {
  const { code, stdout } = await lab.cli(["doctor", "--json"]);
  return { code, found: JSON.parse(stdout).findings.filter(({ check }) => check === "network") };
}

// The legacy builder prints a step's output in another way, and the containerd store runs it through containerd.
for (const engine of inFullRun("20-legacy", "28-containerd"))
  labTest("a bridge that is down is the platform's", engine, async (lab) => {
    await takeDown(lab, "br-engine");
    expect(await build(lab, `RUN ${NPM}`)).toMatchObject(PLATFORM);
  });

describeLab("28", (lab) => {
  skipContentCheck(lab);

  test("a bridge that is down is the platform's, and does not make the step flaky", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN nc 172.30.1.1 5000 </dev/null || exit 7\n` });
    await takeDown(lab, "br-engine");
    const broken = await lab.action({ context: "." }, { cwd });
    expect(broken).toMatchObject(PLATFORM);
    expect(broken.report.failure).toMatchObject({
      line: 2,
      cause: expect.stringContaining("No route to host"),
      message: expect.stringContaining("the bridge br-engine is down"),
      hint: expect.stringContaining("sudo ip link set br-engine up"),
    });
    await setLink(lab, "br-engine", "up");
    expect(await lab.action({ context: "." }, { cwd })).toMatchObject({ code: 0, outputs: { flaky: "" } });
  });

  test("a host that refuses is the app's, although no route leads out", async () => {
    expect(await build(lab, "RUN nc 172.30.1.1 9 </dev/null || exit 7")).toMatchObject(APP);
  });

  test("a RUN's words and its own shell are no evidence", async () => {
    const shell = `rm /bin/sh; printf '#!/bin/ash\\necho routes 0 none; ${NPM}' >/bin/sh`;
    expect(await build(lab, `RUN ${shell}; chmod +x /bin/sh\nRUN true`)).toMatchObject(APP);
  });

  test.each([
    ["network: none", `RUN ${NPM}`, { network: "none" }],
    ["RUN --network=none", `RUN --network=none ${NPM}`, {}],
    ["network: host", `RUN ${NPM}`, { network: "host" }],
  ])("with %s a bridge that is down is not the cause", async (_, step, inputs) => {
    await takeDown(lab, "br-engine");
    expect(await build(lab, step, inputs)).toMatchObject(APP);
  });

  test("no route at all is the platform's", async () => {
    await takeDown(lab, "br-engine");
    await takeDown(lab, "br-builder");
    const result = await build(lab, `RUN ${NPM}`, { network: "host" });
    expect(result).toMatchObject(PLATFORM);
    expect(result.errors[0]?.message).toContain("no route at all");
  });

  test("doctor finds a bridge that is down, and passes one that is only idle", async () => {
    expect(await networkFindings(lab)).toEqual({ code: 0, found: [] });
    await takeDown(lab, "br-engine");
    expect(await networkFindings(lab)).toMatchObject({
      code: 125,
      found: [{ severity: "damage", subject: "the bridge br-engine" }],
    });
  });
});

describeLab("28+builder", (lab) => {
  skipContentCheck(lab);

  test("only the bridge of a container builder's own steps counts", async () => {
    // The stand-in puts its steps on a bridge. A real buildkitd leaves them in its container's network.
    const isReal = newerBinary("buildkitd") !== undefined;
    if (isReal) {
      await lab.docker(
        "network",
        "create",
        "--subnet=172.30.3.0/24",
        "-o",
        "com.docker.network.bridge.name=br-own",
        "own",
      );
      const options = `image=${lab.registry}/builder:1,network=own,cgroup-parent=/${basename(lab.dir)}`;
      await lab.docker(
        "buildx",
        "create",
        "--use",
        "--bootstrap",
        "--driver=docker-container",
        `--driver-opt=${options}`,
      );
    }
    // Its base needs no registry, which a builder on a bridge that is down could not reach.
    const cwd = lab.project({
      Dockerfile: `FROM scratch\nCOPY --chmod=755 sh /bin/\nRUN ${NPM}\n`,
      sh: readFileSync(busybox),
    });
    await takeDown(lab, "br-engine");
    expect(await lab.action({ context: "." }, { cwd })).toMatchObject(APP);
    await setLink(lab, "br-engine", "up");

    await takeDown(lab, isReal ? "br-own" : "br-builder");
    const result = await lab.action({ context: "." }, { cwd });
    expect(result).toMatchObject(PLATFORM);
    expect(result.errors[0]?.message).toContain(isReal ? "the bridge br-own is down" : "at 172.30.2.1 is down");
    if (isReal) expect((await networkFindings(lab)).found).toMatchObject([{ subject: "the bridge br-own" }]);
  });
});
