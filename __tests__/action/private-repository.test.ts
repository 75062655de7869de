import { expect } from "vitest";
import { printedCommand } from "../debug/debug-lab.ts";
import { serveGit } from "../lab/faults.js";
import { GITHUB_TOKEN } from "../lab/runner.js";
import { inFullRun, labTest } from "../lab/vitest.js";

for (const engine of ["20", "28"]) {
  labTest(
    "the default context of a private repository builds, and is debugged, with the token",
    engine,
    async (lab) => {
      const project = lab.project({
        "ci/Dockerfile": `FROM ${lab.image}\nCOPY note /\nRUN exit 123\n`,
        note: "from the repository",
      });
      const { env } = await serveGit(lab, project, { token: GITHUB_TOKEN });
      const inputs = { file: "ci/Dockerfile", tags: "app", load: true, network: "none", "verify-contents": "never" };

      const result = await lab.action({ ...inputs, "debug-commands": "cat /note" }, { env });
      expect(result.outputs, result.log).toMatchObject({
        "run-exit-code": "123",
        "failure-file": "ci/Dockerfile",
        "failure-line": "3",
      });
      expect(result.summary).toContain("from the repository");
      expect(result.log + result.summary + JSON.stringify([result.outputs, result.annotations])).not.toContain(
        GITHUB_TOKEN,
      );

      // The rest is the same with and without buildx.
      if (!["28", ...inFullRun(engine)].includes(engine)) return;
      const pasted = [...printedCommand(result), "--command=cat /note"];
      const { stdout, stderr } = await lab.cli(pasted, { env: { GIT_AUTH_TOKEN: GITHUB_TOKEN } });
      expect(stdout, stderr).toBe("from the repository");

      const refused = await lab.action({ ...inputs, "github-token": "another-token" }, { env });
      expect(refused.outputs, refused.log).toMatchObject({ "failure-owner": "app", attempts: "1" });
    },
  );
}
