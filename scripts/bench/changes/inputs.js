import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startLab } from "../../../__tests__/lab/lab.js";
import { check, median, milliseconds, peakMemory, seconds, table, withLab } from "../measure.js";

const FILES_PER_FOLDER = 20;

/** The time and memory that the record of inputs takes, for a large context and for one ten times smaller. */
export async function inputs({ files = 100_000, rounds = 3 }) {
  const row = table(`The record of inputs: medians of ${rounds} alternating rounds`, [
    "Files",
    "Build",
    "With `explain-changes: false`",
    "With the record",
    "Of that, after Docker's last line",
  ]);
  await withLab(startLab("28"), async (lab) => {
    for (const count of [Math.ceil(files / 10), files]) {
      const cwd = project(lab, count);
      const state = join(lab.dir, `state-${count}`);
      let edits = 0;
      const cases = {
        "cached, with no record yet": () => rmSync(state, { recursive: true, force: true }),
        "cached, with nothing changed": () => {},
        "one file changed": () => writeFileSync(join(cwd, "package-0/module-0/file-0.js"), `${++edits}`),
      };
      await build(lab, cwd, state, false);
      for (const [name, prepare] of Object.entries(cases)) {
        const runs = { off: [], on: [] };
        for (let round = 0; round < rounds; round++) {
          for (const side of ["off", "on"]) {
            prepare();
            runs[side].push(await build(lab, cwd, state, side === "on"));
          }
        }
        const { output } = runs.on.at(-1);
        check(name !== "one file changed" || output.stderr.includes("module-0/file-0.js changed"), output);
        const middle = (side, field) => median(runs[side].map((run) => run[field]));
        const cell = (side) => `${seconds(middle(side, "time"))}, ${Math.round(middle(side, "megabytes"))} MB`;
        row(count.toLocaleString("en"), name, cell("off"), cell("on"), seconds(middle("on", "after")));
      }
      rmSync(cwd, { recursive: true });
    }
  });
}

/** Its one step reads every file and copies none, so that the time is not that of writing layers. */
function project(lab, files) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN --mount=target=/src true\n` });
  for (let file = 0; file < files; file++) {
    const folder = Math.floor(file / FILES_PER_FOLDER);
    const path = join(cwd, `package-${Math.floor(folder / 50)}`, `module-${folder}`);
    if (file % FILES_PER_FOLDER === 0) mkdirSync(path, { recursive: true });
    writeFileSync(join(path, `file-${file}.js`), `export default ${file};\n`.repeat(40));
  }
  return cwd;
}

async function build(lab, cwd, state, isOn) {
  const peak = peakMemory(lab);
  const env = { BUILDMEDIC_STATE_DIR: state, NODE_OPTIONS: `-r ${peak.preload}` };
  const args = [
    "build",
    `--explain-changes=${isOn}`,
    "--verify-contents=never",
    "--network=none",
    "--output=type=cacheonly",
    ".",
  ];
  let [output, after] = [null, 0];
  const time = await milliseconds(async () => {
    const running = lab.startCli(args, { cwd, env });
    await running.waitFor("resolving provenance");
    after = await milliseconds(async () => {
      output = await running.done;
    });
  });
  check(output.code === 0, output);
  return { time, after, megabytes: Number.parseInt(peak.read(), 10), output };
}
