import { randomUUID } from "node:crypto";
import { join } from "node:path";

/** Builds an image whose lower step alone holds `file`. `build` builds it again, with a changed last step. */
export async function builtImage(lab) {
  const id = randomUUID().slice(0, 8);
  const [file, tag] = [`made-${id}`, `${lab.registry}/app-${id}:ci`];
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN seq 100 > /${file}\nARG V\nRUN echo $V > /last\n` });
  const command = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
  const build = () => lab.docker(...command, "--network=none", "-t", tag, `--build-arg=V=${randomUUID()}`, cwd);
  await build();
  const lastLine = () => lab.docker("run", "--rm", "--pull=never", "--network=none", tag, "tail", "-n1", `/${file}`);
  return { file, tag, build, lastLine };
}

/** Runs `doctor --json`. `hoursLater` moves the CLI's clock on. */
export async function doctor(lab, args = [], { env, hoursLater } = {}) {
  const clock = `const now = Date.now; Date.now = () => now() + ${hoursLater} * 3600_000;`;
  const later = hoursLater && { NODE_OPTIONS: `-r ${join(lab.project({ "clock.cjs": clock }), "clock.cjs")}` };
  const { code, stdout, stderr } = await lab.cli(["doctor", "--json", ...args], { env: { ...env, ...later } });
  return { code, stderr, ...JSON.parse(stdout) };
}

/** Everything that the daemon and the selected builder hold. */
export function holdings(lab) {
  const images = "docker images --all --no-trunc --format '{{.ID}} {{.Repository}}:{{.Tag}}'";
  const records = "docker buildx du | grep -o '^[a-z0-9]\\{25\\}'";
  return lab.sh(`{ ${images}; docker ps --all --quiet; docker volume ls --quiet; ${records}; } | sort`);
}
