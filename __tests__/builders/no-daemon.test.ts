// A remote builder on a machine that has buildx and nothing else of Docker.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { actionFolder } from "../lab/bundle.js";
import { skipContentCheck } from "../lab/content-check.js";
import { damageFile } from "../lab/damage.js";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { expireLimit, limitClock } from "../lab/program.js";
import { keepOnlyBuildx } from "../lab/remote.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";
import { projectOn } from "./scene.js";

const FAILS = "RUN echo left > /tmp/log; exit 7";

// With the CLI, the daemon is asked through `docker`, and without it through its socket.
for (const client of ["buildx", ...inFullRun("docker")]) {
  describeLab("28+remote", (lab) => {
    skipContentCheck(lab);
    beforeAll(() => {
      if (client === "buildx") keepOnlyBuildx(lab);
    });

    test(`${client}: a lost layer is pruned, and the push is verified`, async () => {
      const project = projectOn(lab);
      await project.fill();
      deleteLayer(lab, project.file);
      const result = await project.build({ push: true });
      const [{ endpoint }] = lab.nodes;
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
      expect(actionsOf(result.report)).toEqual(["prune-targeted"]);
      expect(result.report.attempts.map(({ sharedBuilder }) => sharedBuilder)).toEqual([endpoint, endpoint]);
      expect(result.report.attempts[0].failure.message).toContain(`(on the builder far, node far0 at ${endpoint})`);
    });

    test(`${client}: a load, a test and a shell are refused before anything is built`, async () => {
      const project = projectOn(lab);
      const loading = await lab.cli(["build", "--load", "-t", "app", "."], project);
      expect(loading.stderr).toContain(
        "loading an image from the builder far needs a Docker daemon, and this machine has none",
      );
      const shell = await lab.run(
        ["script", "-qec", `node ${join(actionFolder(), "dist/cli.js")} debug .`, "/dev/null"],
        project,
      );
      expect(shell.stdout).toContain("a shell needs a Docker daemon, and this machine has none");
      expect([loading.code, shell.code]).toEqual([1, 1]);

      const tested = await project.build({ test: "true", push: true });
      expect(tested.report.failure).toMatchObject({
        reason: "unsupported",
        message: expect.stringContaining("test needs a Docker daemon"),
      });
      expect(loading.stderr + shell.stdout + tested.log).not.toContain("load build definition");
    });

    test(`${client}: a daemon that is there and does not answer is the platform's fault`, async () => {
      const env = { DOCKER_HOST: `unix://${lab.project({ "docker.sock": "" })}/docker.sock` };
      for (const needsIt of [{ load: true }, { test: "true" }]) {
        const { code, report } = await projectOn(lab).build(
          { ...needsIt, builder: "far,default", "retry-on": "none" },
          env,
        );
        expect([code, report.failure.message]).toEqual([
          125,
          expect.stringContaining("needs a Docker daemon, and none answers"),
        ]);
        expect(report.attempts).toMatchObject([{ remedies: [], sharedBuilder: null }]);
      }
    });

    test(`${client}: a failed RUN is diagnosed, compared with its last pass, and gives its files`, async () => {
      const project = projectOn(lab, 'RUN [ "$V" = good ] || { echo left > /tmp/log; exit 7; }');
      await project.build({ "build-args": "V=good" });
      const { code, report, outputs, warnings } = await project.build({
        "debug-files": "/tmp/log",
        "debug-image": "dbg",
      });
      expect([code, report.failure.line, report.failure.owner]).toEqual([7, 4, "app"]);
      expect(report.failure.changes).toMatchObject([{ kind: "arg", name: "V" }]);
      expect(readFileSync(join(outputs["debug-files"], "tmp/log"), "utf8")).toBe("left\n");
      expect(warnings.map(({ message }) => message)).toEqual([
        "No debug image was made: debug-image needs a Docker daemon, and this machine has none.",
      ]);
    });

    test.for([
      ["error", FAILS, "left\n"],
      ["4", "COPY Dockerfile /tmp/log", "none\n"],
      ...inFullRun(["before", FAILS, "none\n"], ["result", "RUN echo left > /tmp/log", "left\n"]),
    ])(`${client}: debug --at %s runs its command on the builder`, async ([at, last, printed]) => {
      const command = "cat /tmp/log 2>/dev/null || echo none; exit 9";
      const { code, stdout, stderr } = await lab.cli(
        ["debug", "--at", at, "--network=none", "--command", command, "."],
        projectOn(lab, last),
      );
      expect([code, stdout], stderr).toEqual([9, printed]);
    });

    test(`${client}: after a failed build, debug runs its command in that step without looking for it`, async () => {
      const project = projectOn(lab, "RUN echo half >/tmp/log; exit 4");
      expect((await lab.cli(["build", "--network=none", "."], project)).code).toBe(4);
      const { code, stdout, stderr } = await lab.cli(
        ["debug", "--network=none", "--command=cat /tmp/log", "."],
        project,
      );
      expect([code, stdout], stderr).toEqual([0, "half\n"]);
      expect(stderr).not.toContain("ERROR");
    });

    test(`${client}: the content check finds an emptied file`, async () => {
      const project = projectOn(lab, "RUN test -s FILE");
      await project.fill(`--push -t ${project.tag}`);
      damageFile(lab, project.file, "emptied");
      const result = await project.build({ push: true, "verify-contents": "auto" });
      expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
      expect(actionsOf(result.report)).toEqual(["prune-targeted", "no-cache"]);
    });

    test(`${client}: doctor passes a healthy builder, and names the node of one that is down`, async () => {
      const healthy = await lab.cli(["doctor"]);
      expect(healthy.code, healthy.stdout).toBe(0);
      expect(healthy.stdout).toMatch(/^ok +daemon .*there is none.*\nok +builder +far: answers/);
      lab.nodes[0].cut();
      const down = await lab.cli(["doctor"]);
      expect(down.code).toBe(125);
      expect(down.stdout).toContain(`node far0 at ${lab.nodes[0].endpoint}`);
    });
  });
}

for (const setUp of inFullRun("28+remote")) {
  labTest("doctor --fix repairs a lost base without a daemon", setUp, async (lab) => {
    const project = projectOn(lab);
    await project.fill();
    deleteLayer(lab, BASE_FILE);
    expect((await lab.cli(["doctor"])).code).toBe(125);
    const fixed = await lab.cli(["doctor", "--fix", "--deep"]);
    expect(fixed.code, fixed.stdout).toBe(0);
    expect((await project.build()).report.attempts).toHaveLength(1);
  });

  // buildx itself waits 20 s for it.
  labTest("a builder that is down from the start gets 10 s, and is named", setUp, async (lab) => {
    const [{ cut, endpoint }] = lab.nodes;
    cut();
    const running = projectOn(lab).start({}, limitClock(10));
    await running.waitFor("The builder far does not answer; waiting for up to 10 s.");
    await expireLimit(running);
    const { code, report } = await running.done;
    expect(code).toBe(125);
    expect(report.failure.message).toMatch(`the builder far does not answer (node far0 at ${endpoint})`);
    expect(report.attempts).toMatchObject([{ sharedBuilder: endpoint, remedies: [{ action: "wait", ok: false }] }]);
  });
}
