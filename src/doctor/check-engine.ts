// Whether the daemon and the builder answer.
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Session } from "../core/session.ts";
import { callApi, daemonMessage } from "../docker/api-call.ts";
import { type Builder, bootBuilder, findSharedBuilder, inspectAnew } from "../docker/builder/builder.ts";
import { describeNode } from "../docker/builder/routing.ts";
import { listContainers } from "../docker/containers.ts";
import { daemonAbsence } from "../docker/daemon-absence.ts";
import type { Engine } from "../docker/engine.ts";
import { storeToRead } from "../docker/store/stores.ts";
import { CALL_SECONDS, withTimeLimit } from "../docker/time-limit.ts";
import type { Limits } from "../health/plan/limits.ts";
import { plan } from "../health/plan/plan.ts";
import type { Repaired } from "../health/repair.ts";
import { scanDatabase } from "../health/scan/builder-database.ts";
import { damage, type Finding, notChecked, ok } from "./finding.ts";
import { fixFor } from "./fix.ts";

export const DAEMON = "the Docker daemon";
/** A second apart. Docker starts a crashed builder again and again, and the crash shows only between two starts. */
const CRASH_LOOKS = 5;

/** Null when a daemon answers, or one of the builders cannot do without. Otherwise all that there is to say of it. */
export async function checkNeedlessDaemon(
  session: Session,
  names: readonly (string | null)[],
): Promise<Finding | null> {
  const builders = await Promise.all(names.map((name) => findSharedBuilder(session, name)));
  const absence = builders.every((builder) => builder?.needsDaemon === false) && (await daemonAbsence(session));
  if (!absence) return null;
  if (!absence.isExpected) return ok("daemon", DAEMON, "there is none, and builds that load no image need none");
  return notChecked("daemon", DAEMON, absence.words, "start or restart Docker, if jobs here load or test images");
}

export async function checkDaemon(session: Session): Promise<Finding[]> {
  try {
    const { Version } = await callApi(session, (api) => api.version());
    const { name } = await storeToRead(session);
    return [ok("daemon", `Docker ${Version}`, `answers${name ? `, with the ${name} image store` : ""}`)];
  } catch (error) {
    session.signal.throwIfAborted();
    const hint = "start or restart Docker, and check that docker info works for this user";
    return [damage("daemon", DAEMON, `does not answer, so nothing else was checked: ${daemonMessage(error)}`, hint)];
  }
}

/** It is `ok` only for a builder that runs. `daemon` is the engine of the daemon's own builder. */
export async function checkBuilder(
  session: Session,
  daemon: Engine,
  name: string | null,
  limits: Limits,
  earlier: readonly Repaired[],
): Promise<Finding> {
  const { docker, signal } = session;
  if (!docker.buildx && name !== null && name !== "default") {
    const hint = "install the buildx plugin, and do not set DOCKER_BUILDKIT=0";
    return damage("builder", name, "cannot be reached without buildx", hint);
  }
  const builder = await inspectAnew(docker, name, signal).catch(messageOf);
  if (typeof builder === "string")
    return damage("builder", name ?? "the selected builder", builder, "docker buildx ls lists the builders");
  if (builder.buildsInDaemon) {
    if (builder.name === daemon.builder.name) return answers(builder);
    return notChecked("builder", builder.name, "it is another daemon's", `set DOCKER_CONTEXT=${builder.name}`);
  }

  const engine = { ...daemon, builder };
  const crash = await checkCrash(session, engine, limits, 1);
  if (crash) return crash;
  const hasFailedToStart = earlier.at(-1)?.remedies.some(({ action, ok }) => action === "start-builder" && !ok);
  // That is no fault, since the next build starts it. To start it without `--fix` would leave a container behind.
  if (!hasFailedToStart && (await isStopped(session, builder))) {
    const stopped = notChecked("builder", builder.name, "it is not running", hintFor(builder));
    // The check that follows says why a builder does not start.
    const run = async () => (await errorOnBoot(session, builder)) === null;
    const fix = fixFor(engine, { kind: "chore", action: "start-builder", what: "start it and check it", run }, limits);
    return { ...stopped, fix };
  }
  const error = await errorOnBoot(session, builder);
  if (!error) return answers(builder);
  const laterCrash = builder.containerNames.length > 0 && (await checkCrash(session, engine, limits, CRASH_LOOKS));
  if (laterCrash) return laterCrash;
  const places = builder.isShared ? ` (${builder.nodes.map(describeNode).join(", ")})` : "";
  return damage("builder", builder.name, `does not answer: ${error}${places}`, hintFor(builder));
}

async function checkCrash(session: Session, engine: Engine, limits: Limits, looks: number): Promise<Finding | null> {
  const { builder } = engine;
  const crash = await scanDatabase(session, builder);
  if (!crash && looks === 1) return null;
  if (!crash)
    return sleep(1000, null, { signal: session.signal }).then(() => checkCrash(session, engine, limits, looks - 1));
  const hint = plan(engine, crash, limits).obstacle?.hint ?? hintFor(builder);
  const message = "cannot start, because its database is damaged";
  return damage("builder", builder.name, message, hint, fixFor(engine, crash, limits));
}

function answers(builder: Builder): Finding {
  return { ...ok("builder", builder.name, `answers, with the ${builder.driver} driver`), builder };
}

/** buildx prints the container's log first, and its own error last. */
function errorOnBoot(session: Session, builder: Builder): Promise<string | null> {
  return bootBuilder(withTimeLimit(session, CALL_SECONDS), builder).then(
    () => null,
    (error) => messageOf(error).replace(/^.*ERROR: /, "") || "buildx gave no reason",
  );
}

async function isStopped(session: Session, builder: Builder): Promise<boolean> {
  if (builder.buildkitVersion !== null || !builder.canStart) return false;
  if (!builder.needsDaemon) return builder.nodes.some(({ problem }) => problem);
  const running = (await listContainers(session)).filter(({ isRunning }) => isRunning);
  return !running.some(({ name }) => builder.containerNames.includes(name));
}

function hintFor(builder: Builder): string {
  const [container] = builder.containerNames;
  return container ? `read its log: docker logs ${container}` : `see: docker buildx inspect ${builder.name}`;
}
