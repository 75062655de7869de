import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { proxySocket } from "../lab/faults.js";
import { until } from "../lab/program.js";

/** Halves the calls of Docker in a build, for tests that are about neither the content check nor the record of inputs. */
export const lean = { "verify-contents": "never", "explain-changes": false };

/**
 * A project of three cached steps and a last one that each build changes, built once already as on a real runner.
 * `files` names a file that only the layer of its first, or its last, cached step holds. With `isShort` there is only
 * the last. Its steps get no network, whose set-up is a third of their CPU time.
 */
export async function builtProject(lab, options = {}) {
  const { from = lab.image, last = "RUN echo $V > /last", network = "none", isShort = false } = options;
  const id = randomUUID().slice(0, 8);
  const files = { deep: `deep-${id}`, top: `top-${id}` };
  const lower = isShort ? [] : [`RUN date > /${files.deep}`, "COPY Dockerfile /"];
  const steps = [...lower, `RUN date > /${files.top} && echo top step $((0 + 1))`, "ARG V", last];
  const cwd = lab.project({ Dockerfile: `FROM ${from}\n${steps.join("\n")}\n` });
  const tag = `app-${id}:ci`;
  const usual = { context: ".", tags: tag, load: true, network, "build-args": "V=1", ...options.inputs };
  const project = {
    cwd,
    tag,
    files,
    build: (more, env) => lab.action({ ...usual, ...more }, { cwd, env }),
    start: (more, env) => lab.startAction({ ...usual, ...more }, { cwd, env }),
    /** Docker's own build, with its output. */
    async plainBuild(name = tag, value = "0") {
      const build = lab.engine.startsWith("20") ? ["build"] : ["buildx", "build", "--load"];
      const flags = [`--network=${network}`, "-t", name, `--build-arg=V=${value}`];
      const { code, stdout, stderr } = await lab.run(["docker", ...build, ...flags, cwd]);
      if (code !== 0) throw new Error(stderr);
      return stdout + stderr;
    },
    /** Starts the image and reads the file that its first step made. */
    read: (file = isShort ? files.top : files.deep) =>
      lab.docker("run", "--rm", "--network=none", tag, "cat", `/${file}`),
    /**
     * Whether a build with a new last step gets all the others from the cache. It takes another tag, because containerd
     * may collect the snapshots of an image that has lost its name while it unpacks the new one on them.
     */
    isCached: async () => !(await project.plainBuild(`${tag}-again`, randomUUID())).includes("top step 1"),
  };
  if (!(await project.plainBuild()).includes("top step 1")) throw new Error("The log does not show which steps ran");
  return project;
}

export const quickProject = (lab, options) => builtProject(lab, { isShort: true, inputs: lean, ...options });

/** A command that ends when `pass` has. Its RUN needs the network `host`. */
export async function gate(lab, pass) {
  const server = createServer((_, response) => pass().finally(() => response.end()));
  return `wget -qO- http://127.0.0.1:${await lab.listen(server)}`;
}

/** Holds the jobs that ask for the repair lock, until so many have. */
export async function queueTogether(lab, jobs) {
  let asked = 0;
  const meetOthers = () => {
    asked++;
    return until(() => asked === jobs, "all jobs to ask for the lock");
  };
  (await proxySocket(lab)).before(/^POST \/volumes\/create/, meetOthers, { times: jobs });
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
