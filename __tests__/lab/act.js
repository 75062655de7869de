import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { actionFolder, manifests } from "./bundle.js";
import { commitAll } from "./git.js";

/** Runs a workflow in a project under act. Its steps find the action at `./.github/buildmedic` after a checkout. */
export async function runWorkflow(lab, workflow, { cwd = lab.project(), env = {}, args = [] } = {}) {
  for (const name of [...manifests, "dist"]) {
    cpSync(join(actionFolder(), name), join(cwd, ".github/buildmedic", name), { recursive: true });
  }
  mkdirSync(join(cwd, ".github/workflows"), { recursive: true });
  writeFileSync(join(cwd, ".github/workflows/test.yml"), workflow);
  await commitAll(lab, cwd);

  const docker = Object.entries(lab.env).filter(([name]) => name.startsWith("DOCKER_"));
  const variables = [...docker, ...Object.entries(env)].flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  const act = [
    ...["act", "push", "--platform", "ubuntu-latest=-self-hosted", "--action-offline-mode"],
    ...["--cache-server-addr", "127.0.0.1", "--cache-server-path", join(lab.dir, "actions-cache")],
    ...["--artifact-server-addr", "127.0.0.1", "--secret", "GITHUB_TOKEN=ghs_dummyTokenOfTheLab"],
  ];
  return lab.run([...act, ...variables, ...args], { cwd, env: { ACT_DISABLE_VERSION_CHECK: "1" } });
}
