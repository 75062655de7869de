import {
  appendFileSync,
  chmodSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, join } from "node:path";
import fc from "fast-check";
import { serveGit } from "../../../__tests__/lab/git.js";
import { startLab } from "../../../__tests__/lab/lab.js";
import { check, table, withLab } from "../measure.js";
import { BASE, projects } from "./projects.js";

/**
 * Each makes an edit that no earlier build had, and returns the changes that it can cause: `[kind, name]`.
 * `pick` chooses from a list by the trial's random number, and `mark` is a text that is new.
 */
const edits = {
  "change a file"({ path, pick, mark, read, file }) {
    const name = pick(read);
    writeFileSync(path(name), `${mark}\n`);
    return [file(name)];
  },
  "change a file, and keep its size and date"({ path, pick, mark, read, file }) {
    const name = pick(read);
    const { size, mtime } = statSync(path(name));
    writeFileSync(path(name), mark.padStart(size, "~").slice(-size));
    utimesSync(path(name), mtime, mtime);
    return [file(name)];
  },
  "add a file"({ path, pick, mark, read, file }) {
    const beside = pick(read);
    read.push(join(dirname(beside), `new-${mark}${extname(beside)}`));
    writeFileSync(path(read.at(-1)), `${mark}\n`);
    return [file(read.at(-1))];
  },
  "rename a file"({ path, pick, mark, read, file, movable }) {
    const name = pick(movable());
    read.splice(read.indexOf(name), 1, join(dirname(name), `moved-${mark}${extname(name)}`));
    const moved = read.find((each) => each.includes(`moved-${mark}`));
    renameSync(path(name), path(moved));
    return [file(name), file(moved)];
  },
  "remove a file"(scene) {
    const { path, pick, read, file, movable } = scene;
    const spare = movable().filter((name) =>
      read.some((other) => other !== name && dirname(other) === dirname(name) && extname(other) === extname(name)),
    );
    if (spare.length === 0) return edits["add a file"](scene);
    const [name] = read.splice(read.indexOf(pick(spare)), 1);
    rmSync(path(name));
    return [file(name)];
  },
  "change a file's mode"({ path, pick, read, file }) {
    const name = pick(read);
    chmodSync(path(name), statSync(path(name)).mode ^ 0o111);
    return [file(name)];
  },
  "change an argument"({ project, pick, mark, args }) {
    const name = pick(project.args);
    args[name] = `v${mark}`;
    return [["arg", name]];
  },
  "edit an instruction"({ project, pick, mark, rewrite }) {
    const letter = pick(["a", "b"]);
    rewrite(new RegExp(`\\b${letter}\\d+\\b`), `${letter}${mark}`);
    return [["instruction", project.rewrites[letter]]];
  },
  "add an instruction"({ mark, rewrite }) {
    rewrite(/^(?=RUN echo)|^(?=ARG VERSION)/m, `RUN true ${mark}\n`);
    return [["instruction", `RUN true ${mark}`]];
  },
  async "move the base image"({ lab, mark }) {
    await moveBase(lab, mark);
    return [["base", BASE]];
  },
  async "prune the cache"({ lab }) {
    await lab.docker("builder", "prune", "--all", "--force");
    return [];
  },
};

/** Each trial also makes one of these, which is in no cache key. To name it would be a wrong cause. */
const decoys = [
  ({ path, pick, project, mark }) => appendFileSync(path(pick(project.unread)), mark),
  ({ path, pick, read }) => utimesSync(path(pick(read)), new Date(), new Date()),
  ({ args, mark }) => Object.assign(args, { HTTP_PROXY: `http://localhost:1/${mark}` }),
  ({ args, mark }) => Object.assign(args, { UNDECLARED: mark }),
  ({ rewrite, mark }) => rewrite(/\bc\d+\b/, `c${mark}`),
];

/** Random edits, where the edit is the known answer. Fails if any cause is wrong, or fewer than 95% are exact. */
export async function changes({ seed = 2026, trials = 200 }) {
  const row = table(`Why the cache missed: seed ${seed}`, [
    "Project",
    "Edits",
    "Missed the cache",
    "Exact",
    "Said less",
    "Wrong",
  ]);
  const trial = fc.record({
    edit: fc.constantFrom(...Object.keys(edits)),
    decoy: fc.constantFrom(...decoys),
    picks: fc.tuple(fc.nat(), fc.nat()),
  });
  const all = fc.sample(fc.noBias(trial), { seed, numRuns: trials });
  const verdicts = [];
  const cellsOf = (some) => {
    const count = (wanted) => some.filter(({ verdict }) => verdict === wanted).length;
    return [some.length, some.length - count("cached"), count("exact"), count("less"), count("wrong")];
  };
  for (const [index, project] of projects.entries()) {
    const own = all.filter((_, at) => at % projects.length === index);
    await withLab(startLab(project.engine), async (lab) => {
      const found = await tryEdits(lab, project, own);
      row(project.name, ...cellsOf(found));
      verdicts.push(...found);
    });
  }
  const [, missed, exact, , wrong] = cellsOf(verdicts);
  row("All", ...cellsOf(verdicts));
  for (const { verdict, details } of verdicts)
    if (verdict === "less" || verdict === "wrong") console.log(`\n${verdict}: ${details}`);
  if (wrong > 0 || exact < 0.95 * missed) process.exitCode = 1;
}

async function tryEdits(lab, project, trials) {
  const cwd = lab.project(project.files);
  const path = (name) => join(cwd, name);
  const dockerfile = path(project.dockerfile ?? "Dockerfile");
  const read = Object.keys(project.files).filter(
    (name) => !/dockerfile|dockerignore|\.hcl/i.test(name) && !project.unread.includes(name),
  );
  const scene = {
    lab,
    project,
    path,
    read,
    args: {},
    file: (name) => ["file", project.nameOf?.(name) ?? name],
    // The Dockerfiles name the other files.
    movable: () => read.filter((name) => /\/.*\/|^(app|src)\/(?!index)/.test(name)),
    rewrite: (pattern, text) => writeFileSync(dockerfile, readFileSync(dockerfile, "utf8").replace(pattern, text)),
  };
  await moveBase(lab, "first");
  const git = project.isGit && (await serveGit(lab, cwd, { token: "token-of-the-benchmark" }));

  async function build() {
    const args = Object.entries(scene.args).map((pair) => pair.join("="));
    // With the content check, Docker may run twice, and the oracle reads one log.
    const once = { "verify-contents": "never" };
    const inputs = {
      ...once,
      outputs: "type=cacheonly",
      network: "none",
      "build-args": args.join("\n"),
      ...project.inputs,
    };
    const set = ["*.output=type=cacheonly", "*.network=none", ...args.map((pair) => `*.args.${pair}`)].join("\n");
    const result = git
      ? await lab.action(
          { ...inputs, "github-token": "token-of-the-benchmark" },
          { env: { ...git.env, GITHUB_SHA: await git.update() } },
        )
      : await (project.isBake
          ? lab.bake({ source: ".", set, ...once }, { cwd })
          : lab.action({ ...inputs, context: "." }, { cwd }));
    check(result.code === 0, result);
    return result;
  }

  await build();
  const verdicts = [];
  for (const [index, { edit, decoy, picks }] of trials.entries()) {
    const [forDecoy, forEdit] = picks.map((number) => ({
      ...scene,
      mark: `${1000 + index}`,
      pick: (list) => list[number % list.length],
    }));
    decoy(forDecoy);
    const answer = await edits[edit](forEdit);
    const { log, report } = await build();
    const details = `${project.name}, ${edit}: ${answer.join(" ")}\n${JSON.stringify(report.cacheMisses)}\n${log}`;
    verdicts.push({ verdict: judge(answer, report.cacheMisses, stepsIn(log)), details });
  }
  return verdicts;
}

/** Gives the tag an image with another layer. */
async function moveBase(lab, mark) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY mark /\n`, mark });
  await lab.docker("build", "--provenance=false", "--tag", BASE, cwd);
}

/** The oracle: BuildKit's own lines, read without buildmedic's code. */
function stepsIn(log) {
  const steps = log.matchAll(/^#(\d+) (\[(.*?) *(\d+)\/\d+\] (?!FROM).*)$/gm);
  const isCached = (id) => new RegExp(`^#${id} CACHED$`, "m").test(log);
  return Array.from(steps, ([, id, name, stage, number]) => ({
    name,
    stage,
    number: Number(number),
    ran: !isCached(id),
  }));
}

function judge(answer, misses, steps) {
  const isAnswer = ({ kind, name }) =>
    answer.some(
      ([wanted, pattern]) => kind === wanted && (typeof pattern === "string" ? name === pattern : pattern.test(name)),
    );
  const canBegin = (name) =>
    steps.some(
      (step) =>
        step.name === name &&
        step.ran &&
        !steps.some(({ stage, number, ran }) => ran && stage === step.stage && number === step.number - 1),
    );
  const expected = answer.length > 0 ? "changed" : "unavailable";
  const isWrong = ({ step, reason, changes: named }) =>
    !canBegin(step) || ![expected, "no-record"].includes(reason) || !named.every(isAnswer);
  if (misses.some(isWrong)) return "wrong";
  if (!steps.some(({ ran }) => ran)) return "cached";
  const isExact =
    misses.length > 0 &&
    misses.every(({ reason, changes: named }) => reason === expected && named.length === answer.length);
  return isExact ? "exact" : "less";
}
