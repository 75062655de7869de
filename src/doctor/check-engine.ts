// Whether the daemon and the builder answer.
import { messageOf, type Session, withTimeLimit } from "../core/session.ts";
import { callApi, daemonInfo, daemonMessage } from "../docker/api-call.ts";
import { type Builder, daemonBuilderName, inspectBuilder } from "../docker/builder/builder.ts";
import { bootBuilder, containersOf } from "../docker/builder/builder-container.ts";
import { listContainers } from "../docker/containers.ts";
import { CALL_SECONDS } from "../docker/time-limit.ts";
import { plan } from "../health/plan/plan.ts";
import { remedy } from "../health/remedy.ts";
import { crashOnDamagedDatabase } from "../recover/await-engine.ts";
import type { Policy } from "../recover/policy.ts";
import { damage, type Finding, notChecked, ok } from "./finding.ts";
import { repairBy } from "./repair.ts";

export const DAEMON = "the Docker daemon";

export async function checkDaemon(session: Session): Promise<Finding[]> {
  try {
    const { Version } = await callApi(session, (api) => api.version());
    const { usesContainerd } = await daemonInfo(session);
    return [ok("daemon", `Docker ${Version}`, `answers${usesContainerd ? ", with the containerd image store" : ""}`)];
  } catch (error) {
    session.signal.throwIfAborted();
    const hint = "start or restart Docker, and check that docker info works for this user";
    return [damage("daemon", DAEMON, `does not answer, so nothing else was checked: ${daemonMessage(error)}`, hint)];
  }
}

/** A check that is called again after each repair. Its finding is `ok` only for a builder that runs. */
export function builderCheck(session: Session, name: string | null, policy: Policy): () => Promise<Finding[]> {
  let failedStart: string | null = null;

  async function checkOwnProcess(builder: Builder): Promise<Finding> {
    const container = await crashOnDamagedDatabase(session, builder);
    if (container) {
      failedStart = null;
      const { actions, obstacle } = plan({ kind: "builder-database", store: builder, container }, policy);
      const [message, hint] = ["cannot start, because its database is damaged", obstacle?.hint ?? hintFor(builder)];
      return damage("builder", builder.name, message, hint, repairBy(session, actions, policy));
    }
    // That is no fault, since the next build starts it. To start it without `--fix` would leave a container behind.
    if (!failedStart && (await isStopped(session, builder))) {
      const run = async () => {
        failedStart = await errorOnBoot(session, builder);
        return [remedy("start-builder", { ok: failedStart === null })];
      };
      const stopped = notChecked("builder", builder.name, "it is not running", hintFor(builder));
      return { ...stopped, repair: { description: "start it and check it", run } };
    }
    const error = failedStart ?? (await errorOnBoot(session, builder));
    return error ? damage("builder", builder.name, `does not answer: ${error}`, hintFor(builder)) : answers(builder);
  }

  return async () => {
    const { docker, signal } = session;
    if (!docker.buildx && name !== null && name !== "default") {
      const hint = "install the buildx plugin, and do not set DOCKER_BUILDKIT=0";
      return [damage("builder", name, "cannot be reached without buildx", hint)];
    }
    const builder = await inspectBuilder(docker, name, signal).catch(messageOf);
    if (typeof builder === "string")
      return [damage("builder", name ?? "the selected builder", builder, "docker buildx ls lists the builders")];
    if (builder.driver !== "docker") return [await checkOwnProcess(builder)];
    if (!docker.buildx || builder.name === (await daemonBuilderName(session))) return [answers(builder)];
    return [notChecked("builder", builder.name, "it is another daemon's", `set DOCKER_CONTEXT=${builder.name}`)];
  };
}

function answers({ name, driver }: Builder): Finding {
  return ok("builder", name, `answers, with the ${driver} driver`);
}

/** buildx prints the container's log first, and its own error last. */
function errorOnBoot(session: Session, builder: Builder): Promise<string | null> {
  return bootBuilder(withTimeLimit(session, CALL_SECONDS), builder).then(
    () => null,
    (error) => messageOf(error).replace(/^.*ERROR: /, "") || "buildx gave no reason",
  );
}

async function isStopped(session: Session, builder: Builder): Promise<boolean> {
  // buildx cannot start a remote builder, and only connects to it.
  if (builder.buildkitVersion !== null || builder.driver === "remote") return false;
  const running = (await listContainers(session)).filter(({ isRunning }) => isRunning);
  return !running.some(({ name }) => containersOf(builder).includes(name));
}

function hintFor(builder: Builder): string {
  const [container] = containersOf(builder);
  return container ? `read its log: docker logs ${container}` : `see: docker buildx inspect ${builder.name}`;
}
