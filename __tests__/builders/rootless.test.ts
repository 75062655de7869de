import { expect, test } from "vitest";
import { BASE_FILE, deleteLayer } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { actionsOf, builtProject, story } from "../recover/scene.js";

for (const setUp of ["28+rootless", ...inFullRun("28-containerd+rootless")]) {
  describeLab(setUp, (lab) => {
    test("a lost step is rebuilt, and its load and push are verified", async () => {
      expect(await lab.docker("info", "--format={{.SecurityOptions}}")).toContain("rootless");
      const project = await builtProject(lab);
      await lab.docker("buildx", "du");
      deleteLayer(lab, project.files.top);
      const result = await project.build({ push: true, tags: `${lab.registry}/app:1` });
      expect(result.outputs, story(result)).toMatchObject({ "load-verified": "true", "push-verified": "true" });
      expect(actionsOf(result.report)).toContain("prune-targeted");
      expect(result.report.attempts[0].sharedBuilder).toBeNull();
    });

    for (const _ of inFullRun(true)) {
      test("debug --command has the failed step's files and secrets", async () => {
        const cwd = lab.project({
          Dockerfile: `FROM ${lab.image}\nRUN --mount=type=secret,id=key touch /left && false\n`,
          key: "12345678",
        });
        const args = ["debug", "--secret=id=key,src=key", "--command", "ls /left; wc -c < /run/secrets/key", "."];
        const { stdout, stderr } = await lab.cli(args, { cwd });
        expect(stdout, stderr).toBe("/left\n8\n");
      });

      test("doctor --fix replaces a lost base", async () => {
        deleteLayer(lab, BASE_FILE);
        expect((await lab.cli(["doctor"])).code).toBe(125);
        const { code, stdout } = await lab.cli(["doctor", "--fix", "--remove-damaged-images=all"]);
        expect(code, stdout).toBe(0);
        expect(await lab.docker("run", "--rm", lab.image, "echo", "runs")).toBe("runs");
      });
    }
  });
}
