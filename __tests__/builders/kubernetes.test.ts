// Not for CI: it runs only where BUILDMEDIC_LAB_KUBERNETES names the cluster's programs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { addKubernetesBuilder, kubernetesFolder, startCluster } from "../lab/kubernetes.js";
import { describeLab } from "../lab/vitest.js";
import { actionsOf, story } from "../recover/scene.js";
import { projectOn } from "./scene.js";

const onCluster = (define) =>
  kubernetesFolder ? describeLab("28", define) : test.skip("the kubernetes driver needs BUILDMEDIC_LAB_KUBERNETES");

onCluster((lab) => {
  let kubectl = async (_: string) => "";
  beforeAll(async () => {
    kubectl = await startCluster(lab);
    await Promise.all([addKubernetesBuilder(lab, "single"), addKubernetesBuilder(lab, "pool", "replicas=2")]);
    lab.env.BUILDX_BUILDER = "pool";
  }, 400_000);

  /** What the script prints in each of a builder's pods. `$LAYERS` has the folders of their layers. */
  async function inPods(builder, script) {
    const pods = (await kubectl(`get pods -o name -l app=${builder}`)).split("\n");
    const layers = "LAYERS=/var/lib/buildkit/runc-overlayfs/snapshots/snapshots";
    return Promise.all(pods.map((pod) => kubectl(`exec ${pod} -- sh -c '${layers}; ${script}; true'`)));
  }
  const loseLayer = (builder, { file }) =>
    inPods(builder, `for at in $LAYERS/*; do [ ! -e $at/fs/${file} ] || rm -r $at; done`);
  const podsWith = async ({ file }) =>
    (await inPods("pool", `ls $LAYERS/*/fs/${file} 2>/dev/null`)).filter(Boolean).length;

  test("two pods: a lost layer is built around, and no pod loses a record", async () => {
    const project = projectOn(lab);
    await project.fill();
    await inPods("pool", "buildctl du");
    expect(await podsWith(project)).toBe(1);
    await loseLayer("pool", project);
    const records = async () => (await inPods("pool", "buildctl du")).join("\n").match(/^[a-z0-9]{25}/gm);
    const before = await records();
    const result = await project.build({ push: true });
    expect(result.outputs, story(result)).toMatchObject({ "failure-kind": "none", "push-verified": "true" });
    expect(actionsOf(result.report)).toEqual(["no-cache"]);
    expect(result.report.attempts[0].sharedBuilder).toBe("kubernetes:default/pool");
    expect(await records()).toEqual(expect.arrayContaining(before));
  });

  test("two pods: the content check finds an emptied file on the pod that built", async () => {
    const project = projectOn(lab, "RUN test -s FILE");
    await project.fill(`--push -t ${project.tag}`);
    await inPods("pool", `for at in $LAYERS/*/fs/${project.file}; do [ ! -e $at ] || : >$at; done`);
    const result = await project.build({ push: true });
    expect([result.code, actionsOf(result.report)], story(result)).toEqual([0, ["no-cache"]]);
    expect(await podsWith(project)).toBe(1);
  });

  // Each project has another path, and so an even chance of either pod.
  test.for(["build", "bake", "bake", "bake"])(
    "two pods: the side builds of a failed %s stay on its pod",
    async (kind) => {
      const project = projectOn(lab, "RUN echo left > /tmp/log; exit 7");
      const inputs = { "debug-files": "/tmp/log" };
      const elsewhere = lab.project({ "docker-bake.hcl": `target "default" {\n  context = "${project.cwd}"\n}\n` });
      const result = await (kind === "build"
        ? project.build(inputs)
        : lab.bake({ source: ".", ...inputs }, { cwd: elsewhere }));
      expect(result.code, story(result)).toBe(7);
      expect(readFileSync(join(result.outputs["debug-files"], "tmp/log"), "utf8")).toBe("left\n");
      expect(await podsWith(project)).toBe(1);
    },
  );

  test("two pods: debug --command works, and doctor leaves their caches alone", async () => {
    const debug = await lab.cli(
      ["debug", "--command", "cat /tmp/log", "."],
      projectOn(lab, "RUN echo left > /tmp/log; exit 7"),
    );
    expect([debug.code, debug.stdout], debug.stderr).toEqual([0, "left\n"]);
    const doctor = await lab.cli(["doctor", "--fix"]);
    expect([doctor.code, doctor.stdout]).toEqual([0, expect.stringContaining("not checked: it has several pods")]);
  });

  test("one pod: a lost layer is pruned", async () => {
    const project = projectOn(lab);
    await project.fill("--builder=single");
    await inPods("single", "buildctl du");
    await loseLayer("single", project);
    const result = await project.build({ builder: "single" });
    expect([result.code, actionsOf(result.report)], story(result)).toEqual([0, ["prune-targeted"]]);
  });
});
