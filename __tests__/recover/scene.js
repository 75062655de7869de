import { randomUUID } from "node:crypto";
import { createServer } from "node:http";

/**
 * A project of three cached steps and a last one that each build changes, built once already as on a real runner.
 * `files` names a file that only the layer of its first, or its last, cached step holds.
 * Its steps get no network, whose set-up is a third of their CPU time.
 */
export async function builtProject(lab, { from = lab.image, last = "RUN echo $V > /last", network = "none" } = {}) {
  const id = randomUUID().slice(0, 8);
  const files = { deep: `deep-${id}`, top: `top-${id}` };
  const steps = [`RUN date > /${files.deep}`, "COPY Dockerfile /", `RUN date > /${files.top}`, "ARG V", last];
  const cwd = lab.project({ Dockerfile: `FROM ${from}\n${steps.join("\n")}\n` });
  const tag = `app-${id}:ci`;
  const inputs = (more) => ({ context: ".", tags: tag, load: true, network, "build-args": "V=1", ...more });
  const project = {
    cwd,
    tag,
    files,
    build: (more, env) => lab.action(inputs(more), { cwd, env }),
    start: (more, env) => lab.startAction(inputs(more), { cwd, env }),
    /** Docker's own build, with its output. */
    async plainBuild(name = tag, value = "0") {
      const build = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
      const flags = [`--network=${network}`, "-t", name, `--build-arg=V=${value}`];
      const { code, stdout, stderr } = await lab.run(["docker", ...build, ...flags, cwd]);
      if (code !== 0) throw new Error(stderr);
      return stdout + stderr;
    },
    /** Starts the image and reads the file that its first step made. */
    read: (file = files.deep) => lab.docker("run", "--rm", "--network=none", tag, "cat", `/${file}`),
    /** Tells apart a cached first step, which keeps its layer, from one that ran again. */
    async isCached() {
      const log = await project.plainBuild(tag, randomUUID());
      return log.match(/CACHED|Using cache/g)?.length >= 3;
    },
  };
  await project.plainBuild();
  return project;
}

/** A command that ends when `pass` has. Its RUN needs the network `host`. */
export async function gate(lab, pass) {
  const server = createServer((_, response) => pass().finally(() => response.end()));
  return `wget -qO- http://127.0.0.1:${await lab.listen(server)}`;
}

export const actionsOf = (report) => report.attempts.flatMap(({ remedies }) => remedies.map(({ action }) => action));
export const removedBy = (report) =>
  report.attempts.flatMap(({ remedies }) => remedies.flatMap(({ removed }) => removed));
export const tagsIn = async (lab) =>
  (await lab.docker("images", "--format={{.Repository}}:{{.Tag}}")).split("\n").sort();

/** Failed assertions then show why the action did what it did. */
export const story = ({ report, warnings }) => {
  const failures = report?.attempts.map(({ failure, remedies }) => [failure?.message, ...remedies]);
  return JSON.stringify([report?.failure?.hint, ...(failures ?? []), ...warnings.map(({ message }) => message)]);
};
