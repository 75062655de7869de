import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, seconds, table, withLab } from "./measure.js";

const FILES_PER_FOLDER = 20;

/** What the guard against stale files adds to a cached build of a large context. */
export async function context({ files = 100_000, rounds = 5 }) {
  const row = table(`A cached build of ${files.toLocaleString("en")} files: medians of ${rounds} alternating rounds`, [
    "Set-up",
    "Context",
    "Bare build",
    "The guard adds, in the action",
    "In the CLI",
  ]);
  for (const engine of ["28", "28+builder"]) {
    await withLab(startLab(engine), async (lab) => {
      const dockerfile = { Dockerfile: "FROM scratch\nCOPY . /\n", ".dockerignore": "notes\n" };
      const [large, small] = [lab.project(dockerfile), lab.project(dockerfile)];
      for (let file = 0; file < files; file++) {
        const folder = Math.floor(file / FILES_PER_FOLDER);
        const path = join(large, `package-${Math.floor(folder / 50)}`, `module-${folder}`);
        if (file % FILES_PER_FOLDER === 0) mkdirSync(path, { recursive: true });
        writeFileSync(join(path, `file-${file}.js`), `export default ${file};\n`.repeat(40));
      }
      const cases = {
        unchanged: () => {},
        // The build stays cached, but the guard has to update its index.
        "one ignored file changed": (text) => writeFileSync(join(large, "notes"), text),
      };
      for (const cwd of [large, small]) for (const how of ["bare", "action"]) await build(lab, cwd, how);

      for (const [name, prepare] of Object.entries(cases)) {
        const times = { bare: [], action: [], cli: [] };
        for (let round = 0; round < rounds; round++) {
          times.bare.push((await build(lab, large, "bare")).total);
          for (const how of ["action", "cli"]) {
            prepare(`${how} ${round}`);
            // The rest of buildmedic's start does not depend on the context.
            times[how].push((await build(lab, large, how)).beforeDocker - (await build(lab, small, how)).beforeDocker);
          }
        }
        const [bare, ...added] = Object.values(times).map(median);
        row(
          engine,
          name,
          seconds(bare),
          ...added.map((ms) => `${ms.toFixed(0)} ms, ${((100 * ms) / bare).toFixed(0)}%`),
        );
      }
    });
  }
}

/** The guard has ended when Docker prints its first line. Whole builds vary by more than it takes. */
async function build(lab, cwd, how) {
  const args = ["build", "--output=type=cacheonly", "--progress=plain", "."];
  const start = {
    bare: () => lab.spawn(["docker", "buildx", ...args], { cwd }),
    action: () => lab.startAction({ context: ".", outputs: "type=cacheonly" }, { cwd }),
    cli: () => lab.startCli(args, { cwd }),
  };
  let beforeDocker;
  const total = await milliseconds(async () => {
    const running = start[how]();
    beforeDocker = await milliseconds(() => running.waitFor("#0 building with"));
    const result = await running.done;
    check(result.code === 0, result);
  });
  return { total, beforeDocker };
}
