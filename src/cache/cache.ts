import pLimit from "p-limit";
import { messageOf, type Session } from "../core/session.ts";
import type { Diagnosis } from "../diagnose/diagnosis.ts";
import { type Builder, inspectBuilder } from "../docker/builder/builder.ts";
import { withTimeLimit } from "../docker/time-limit.ts";
import type { Target } from "../job/target.ts";
import type { Transcript } from "../log/transcript.ts";
import { onlyEvaluates } from "../request/exports.ts";
import { type BuildRequest, flagValue, withFlags } from "../request/request.ts";
import { isGha } from "./layers/gha.ts";
import { restoreLayers } from "./layers/layers.ts";
import { createWatchdog } from "./layers/watchdog.ts";
import { createClaims } from "./mounts/claims.ts";
import { restoreMounts } from "./mounts/mounts.ts";
import { describeNotes, type Note, timed } from "./notes.ts";
import type { CacheKind, CacheOptions } from "./options.ts";
import { rememberPlatforms } from "./platforms.ts";
import type { CacheContext, LastBuild, RestoredCache } from "./restored-cache.ts";
import { accessOf } from "./service/access.ts";
import { type CacheService, createClient, ServiceUnavailable } from "./service/client.ts";
import { prefixesFor, type WorkflowJob } from "./service/keys.ts";
import { createStore } from "./service/store.ts";

const restorers = { layers: restoreLayers, mounts: restoreMounts };
const AT_ONCE = 8;
const INSPECT_SECONDS = 30;

export type BuildCache = ReturnType<typeof createCache>;
type CachedTarget = Pick<Target, "name" | "request">;

/** What a cache needs to know of the job's outcome. */
interface JobEnd {
  diagnosis: Diagnosis | null;
  attempts: { length: number };
  transcript: Transcript | null;
}

/**
 * Carries each target's build cache between runs. Call `restore` and `save` for all targets at once: the cache limits
 * how much it does in parallel. No method throws, because trouble with a cache costs only a warning.
 */
export function createCache({ kinds, prefix }: CacheOptions, service: CacheService, job: WorkflowJob) {
  const client = createClient(service);
  const access = accessOf(process.env);
  const queue = pLimit(AT_ONCE);
  const askPlatforms = rememberPlatforms();
  const claimMounts = createClaims();
  let builder: Promise<Builder> | undefined;
  const restored = new Map<string, Map<CacheKind, RestoredCache>>();
  const notes: Note[] = [];
  const warned = new Set<string>();

  /** Many targets meet the same trouble, and a step shows only ten warnings. */
  function warningOnce(session: Session): Session {
    const warn = (message: string) => {
      if (!session.signal.aborted && !warned.has(message)) session.log.warn(message);
      warned.add(message);
    };
    return { ...session, log: { ...session.log, warn } };
  }

  function builderOf(session: Session, request: BuildRequest): Promise<Builder> {
    // All targets have one builder. If it does not answer, they do not each wait for it.
    builder ??= inspectBuilder(
      session.docker,
      flagValue(request, "builder"),
      withTimeLimit(session, INSPECT_SECONDS).signal,
    );
    return builder;
  }

  function report(session: Session, { name }: Target, kind: CacheKind, verb: string, work: () => Promise<string>) {
    return queue(async () => {
      const startedAt = performance.now();
      const text = await work().catch((error) => {
        const what =
          error instanceof ServiceUnavailable ? "the Actions cache is unavailable" : `the ${kind} were not ${verb}`;
        warningOnce(session).log.warn(`${what}: ${messageOf(error)}`);
        return `not ${verb}: ${messageOf(error)}`;
      });
      const note = { target: name, kind, text: session.redact(text), seconds: (performance.now() - startedAt) / 1000 };
      notes.push(note);
      session.log.info(`Cache of ${kind}${name === "default" ? "" : ` of ${name}`}: ${timed(note)}`);
    });
  }

  async function restoreOne(session: Session, target: Target, kind: CacheKind): Promise<void> {
    const { request } = target;
    const context: CacheContext = {
      session: warningOnce(session),
      request,
      access,
      isServiceDown: () => client.outage() !== null,
      openStore: (mount) => createStore(context.session, client, kind, prefixesFor(kind, prefix, target, job, mount)),
      builder: () => builderOf(session, request),
      askPlatforms,
      claimMounts,
    };
    await report(session, target, kind, "restored", async () => {
      const cache = await restorers[kind](context);
      restored.get(target.name)?.set(kind, cache);
      return cache.note;
    });
  }

  const cachesOf = ({ name }: CachedTarget) => [...(restored.get(name) ?? [])];
  const flagsOf = (target: CachedTarget) => cachesOf(target).flatMap(([, { flags }]) => flags);
  const flagsLeftIn = (target: CachedTarget) => flagsOf(target).filter((flag) => target.request.flags.includes(flag));

  return {
    /** Returns the target's request with whatever makes it use the cache, as optional flags. */
    async restore(session: Session, target: Target) {
      if (onlyEvaluates(target.request)) return target.request;
      restored.set(target.name, new Map());
      await Promise.all(kinds.map((kind) => restoreOne(session, target, kind)));
      return withFlags(target.request, ...flagsOf(target));
    },

    /** For one attempt. Null when the builder does not talk to the service in it. */
    watchdog(session: Session, targets: readonly Target[]) {
      const names = targets.flatMap((target) => flagsLeftIn(target).filter(isGha)).map(({ name }) => name);
      const [isImported, isExported] = [names.includes("cache-from"), names.includes("cache-to")];
      const watched = { ...service, isImported, isExported, hangs: () => client.hangs(session) };
      return names.length > 0 ? createWatchdog(watched) : null;
    },

    /** Those of the added flags that may have caused this failure. The cache expects the next build to go without them. */
    suspects(target: CachedTarget, diagnosis: Diagnosis) {
      const names = cachesOf(target).flatMap(([, cache]) => cache.suspects?.(diagnosis) ?? []);
      return flagsLeftIn(target).filter(({ name }) => names.includes(name));
    },

    async save(session: Session, target: Target, end: JobEnd) {
      const transcript = target.transcript ?? end.transcript;
      if (!transcript) return;
      const last: LastBuild = {
        request: target.request,
        steps: transcript.steps,
        stepsOfJob: (end.transcript ?? transcript).steps,
        failure: target.status === "finished" ? null : ((target.diagnosis ?? end.diagnosis)?.failure ?? null),
        wasRetried: end.attempts.length > 1,
      };
      const saveOne = async (save: NonNullable<RestoredCache["save"]>) => {
        const outage = client.outage();
        if (outage) throw outage;
        return save(last);
      };
      const saving = cachesOf(target).map(
        ([kind, { save }]) => save && report(session, target, kind, "saved", () => saveOne(save)),
      );
      await Promise.all(saving);
    },

    /** Plain-text lines for the summary. */
    notes: () => describeNotes(notes, kinds),
  };
}
