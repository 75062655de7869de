import { setTimeout as sleep } from "node:timers/promises";
import { proxyRegistry } from "../../__tests__/lab/faults.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, table, withLab } from "./measure.js";

const ONE_TAG_ROUNDS = 21;
const MANY_TAGS_ROUNDS = 3;
const MANY_TAGS = 200;
/** Asked one after another, the tags would then take 10 s. */
const DELAY_MS = 50;

async function pushStep(lab, cwd, tags, verify) {
  const result = await lab.action({ context: ".", push: true, tags: tags.join(), "verify-push": verify }, { cwd });
  check(result.code === 0 && result.outputs["push-verified"] === (verify ? "true" : ""), result);
}

/** The medians of `measure` without and with verification, as the last two cells of a row. */
async function compare(rounds, measure) {
  const [off, on] = [[], []];
  for (let round = 0; round < rounds; round++) {
    off.push(await measure(false));
    on.push(await measure(true));
  }
  return [median(off), median(on) - median(off)].map((time) => `${time.toFixed(0)} ms`);
}

const projectIn = (lab) => lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY Dockerfile /\n` });

async function oneTag(rounds) {
  const row = table(`Push verification, one tag: medians of ${rounds} alternating rounds`, [
    "Set-up",
    "Step with `verify-push: false`",
    "Verification adds",
  ]);
  for (const engine of ["20-legacy", "28", "28-containerd", "28+builder"]) {
    await withLab(startLab(engine), async (lab) => {
      const [cwd, tags] = [projectIn(lab), [`${lab.registry}/app:1`]];
      await pushStep(lab, cwd, tags, true);
      row(engine, ...(await compare(rounds, (verify) => milliseconds(() => pushStep(lab, cwd, tags, verify)))));
    });
  }
}

/** Pushing so many tags varies by more than checking them takes, so the clock starts at the last upload. */
async function manyTags(lab, rounds) {
  const row = table(`Push verification, ${MANY_TAGS} tags: medians of ${rounds} alternating rounds`, [
    "Each answer delayed by",
    "From the last upload to the step's end, with `verify-push: false`",
    "Verification adds",
  ]);
  const [cwd, proxy] = [projectIn(lab), await proxyRegistry(lab)];
  const tags = Array.from({ length: MANY_TAGS }, (_, index) => `${proxy.host}/app:${index}`);
  const afterLastUpload = async (verify) => {
    await pushStep(lab, cwd, tags, verify);
    return Date.now() - proxy.requests.findLast(({ line }) => line.startsWith("PUT ")).time;
  };
  row("0 ms", ...(await compare(rounds, afterLastUpload)));
  proxy.before(/^/, () => sleep(DELAY_MS), { unless: ({ headers }) => headers["user-agent"] !== "buildmedic" });
  row(`${DELAY_MS} ms`, ...(await compare(rounds, afterLastUpload)));
}

/** What `verify-push` adds to a fully cached build that pushes. */
export async function push({ trials }) {
  await oneTag(trials ?? ONE_TAG_ROUNDS);
  await withLab(startLab("28+builder"), (lab) => manyTags(lab, trials ?? MANY_TAGS_ROUNDS));
}
