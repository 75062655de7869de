// Records the inputs of a job's builds, and compares them with those of earlier ones. docs/see-what-changed.md describes it.
import { randomUUID } from "node:crypto";
import type { Failure } from "../core/failure.ts";
import { messageOf, type Session } from "../core/session.ts";
import type { Job } from "../job/job.ts";
import { hasRun } from "../log/cache-status.ts";
import type { Transcript } from "../log/transcript.ts";
import { explainJob, type JobExplanation, type ObservedRun } from "./explain-job.ts";
import { type Following, followRun } from "./follow-run.ts";
import { newestFirst } from "./history.ts";
import { placeOf, shortHash, type WorkflowPlace } from "./job-place.ts";
import { openLocalStore } from "./local-store.ts";
import { type EndedRun, observeRun } from "./observe.ts";
import { metDamage, ownFailures } from "./own-failures.ts";
import { mapSteps, type RecordedBuild } from "./record.ts";
import { openSharedStore } from "./shared-store.ts";

export interface JobWatch {
  /** The same job. Run this one. */
  job: Job;
  /** `failures` are those of every attempt and target. Null when there is nothing to say. */
  explain(failures: readonly Failure[]): Promise<JobExplanation | null>;
  /** Stores the record, and ends all work. Call it in any case. */
  close(): Promise<void>;
}

type Trouble = ReturnType<typeof troubleOf>;

/** How long work beside the build may go on after it. A fully cached build has nothing to explain, only to record. */
const READ_SECONDS = { cached: 1, other: 15 };
const SERVICE_SECONDS = 3;
const LONGEST_SERVICE_SECONDS = 20;

export function watchJob(session: Session, job: Job, workflow?: WorkflowPlace): JobWatch {
  const stop = new AbortController();
  const background = { ...session, signal: AbortSignal.any([session.signal, stop.signal]) };
  const runs: EndedRun[] = [];
  const place = placeOf(job, workflow);
  const { service } = place;
  const serviceSeconds = Math.min(service?.timeoutSeconds ?? SERVICE_SECONDS, LONGEST_SERVICE_SECONDS);
  const shared = service && openSharedStore(background, service, place);
  const store = openLocalStore(place);
  let records: { local: RecordedBuild[]; download: Promise<RecordedBuild[] | Trouble> } | undefined;
  let uploading: Promise<"saved" | Trouble> | undefined;
  let save = async () => {};

  // The client's process starts while the local record is read.
  const openRecords = () =>
    (records ??= { download: shared?.download().catch(troubleOf) ?? Promise.resolve([]), local: store.read() });
  const following: Following = { background, place, store, job: randomUUID(), openRecords };

  const run: Job["run"] = async (inner, targets, requests) => {
    const followed = followRun(inner, following, runs.length > 0);
    const ended = await job.run(followed.session, targets, requests).finally(followed.stop);
    const { transcript, builds } = ended;
    if (transcript) runs.push({ followed, targets, builds, transcript, number: runs.length });
    return ended;
  };

  /** Without `trouble` the service has not failed: we have only stopped waiting for it. */
  function tell(verb: string, trouble: Trouble | null): void {
    const what = `record of inputs was not ${verb} the Actions cache`;
    if (trouble) session.log.warn(`the ${what}: ${trouble.message}`);
    else session.log.info(`The ${what}, which took too long.`);
  }

  async function explain(failures: readonly Failure[]): Promise<JobExplanation | null> {
    const [first] = runs;
    if (!first || !runs.some(({ followed }) => followed.isListed())) return null;
    const busy = runs.filter(({ transcript }) => transcript.steps.some(hasRun));
    const digest = first.followed.digest();
    const now = digest ? { digest, images: imagesIn(first.transcript) } : null;
    const isAsRecorded = now && JSON.stringify(now) === JSON.stringify(store.last());
    if (busy.length === 0 && (isAsRecorded || failures.length > 0)) return null;

    const wanted = busy.length > 0 ? busy : [first];
    const { local, download } = openRecords();
    const observing = Promise.all(wanted.map((each) => observeRun(following, each)));
    const waiting = within(busy.length > 0 ? serviceSeconds : 0, download);
    const observed = await within(busy.length > 0 ? READ_SECONDS.other : READ_SECONDS.cached, observing);
    const answer = (await waiting) ?? (await within(0, download));
    const stored = Array.isArray(answer) ? answer : null;
    if (!Array.isArray(answer) && (answer || busy.length > 0)) tell("read from", answer);

    const own = ownFailures(failures);
    const trusted = (builds: RecordedBuild[]) => (metDamage(failures) ? builds.map(withoutFailures) : builds);
    const observedRuns = wanted.map(
      ({ transcript, targets }, index): ObservedRun => ({
        transcript,
        targets: observed?.[index] ?? [],
        failed: transcript.steps.filter(
          ({ status, name }) => status === "failed" && own.some(({ step }) => step === session.redact(name)),
        ),
        all: targets,
      }),
    );
    const history = trusted(newestFirst([...local, ...(stored ?? [])]));
    const explanation = explainJob(observedRuns, history, {
      baseBranch: place.baseBranch,
      redact: session.redact,
      now: Date.now(),
    });

    const added = observedRuns.flatMap(({ targets }) => targets.map(({ build }) => build));
    save = async () => {
      if (added.length === 0) return;
      uploading = stored ? shared?.upload(trusted(stored), added).then(() => "saved", troubleOf) : undefined;
      store.update((builds) => [...added, ...trusted(builds)]);
      store.setLast(failures.length === 0 ? now : null);
      const result = uploading ? await within(serviceSeconds, uploading) : "saved";
      if (result !== "saved") tell("saved in", result);
    };
    return explanation;
  }

  return {
    job: { ...job, run },
    explain,
    async close() {
      try {
        if (!session.signal.aborted) await save();
      } finally {
        stop.abort();
        // All that uses the scratch folder has to end before that goes.
        const reading = runs.map(({ followed }) => followed.reading());
        await within(SERVICE_SECONDS, Promise.all([records?.download, uploading, ...reading]));
      }
    },
  };
}

function troubleOf(error: unknown) {
  return { message: messageOf(error) };
}

/** A base that has moved can be cached too. */
function imagesIn({ steps }: Transcript): string {
  return shortHash([...new Set(steps.flatMap(({ phase, image }) => (phase === "pull" && image) || []))].sort());
}

function withoutFailures(build: RecordedBuild): RecordedBuild {
  return mapSteps(build, (step) => (step.result === "failed" ? { ...step, result: null } : step));
}

/** Null when the time is up. */
function within<T>(seconds: number, work: Promise<T>): Promise<T | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => {
    timer = setTimeout(resolve, seconds * 1000, null);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
