import { startLab } from "../../__tests__/lab/lab.js";
import { bootedNow } from "../../__tests__/lab/reboot.js";
import { check, median, milliseconds, seconds, table, withLab } from "./measure.js";

/** Lines of random text, each written four times, so that the layer is quick to compress. */
function filesOf(megabytes, files) {
  const bytes = Math.ceil((megabytes * 1e6) / files / 8);
  const write = "{ print $0 $0 $0 $0 > NR; close(NR) }";
  return `head -c ${bytes * files} /dev/urandom | xxd -p -c ${bytes} | awk '${write}'`;
}

async function measure(lab, row, { megabytes, files, rounds }) {
  const lastStep = "ARG V\nARG CODE=0\nRUN echo $V > /last && exit $CODE\n";
  const large = lab.project({
    Dockerfile: `FROM ${lab.image}\nWORKDIR /data\nRUN ${filesOf(megabytes, files)}\n${lastStep}`,
  });
  const small = lab.project({ Dockerfile: `FROM ${lab.image}\n${lastStep}` });
  let changes = 0;
  const changed = () => `--build-arg=V=${++changes}`;

  /** `when` is a value of `verify-contents`, or `bare` for Docker alone. Gives the time, and the report's `contents`. */
  async function run(when, flags, { cwd = large, env, code = 0 } = {}) {
    const args = ["build", "--network=none", `--tag=${lab.registry}/app`, ...flags, "."];
    let result;
    const time = await milliseconds(async () => {
      result = await (when === "bare"
        ? lab.run(["docker", "buildx", ...args], { cwd })
        : lab.cliStep([...args, "--github", `--verify-contents=${when}`], { cwd, env }));
    });
    check(
      when === "bare"
        ? (result.code === 0) === (code === 0)
        : result.code === code && result.report.attempts.length === 1,
      result,
    );
    return { time, contents: result.report?.contents };
  }

  const show = (name, [bare, never, auto], contents) =>
    row(`\`${lab.engine}\``, name, ...[bare, never, auto, auto - never].map(seconds), `\`${contents}\``);

  async function compare(name, once, count = rounds) {
    const runs = { bare: [], never: [], auto: [] };
    for (let round = 0; round < count; round++)
      for (const [when, results] of Object.entries(runs)) results.push(await once(when));
    const medians = Object.values(runs).map((results) => median(results.map(({ time }) => time)));
    show(name, medians, runs.auto.at(-1).contents);
  }

  // What is added here does not depend on the image, and the time to make a large one would hide it.
  await compare("A new builder, with a small image", async (when) => {
    await lab.docker("buildx", "prune", "--all", "--force");
    return run(when, ["--push", changed()], { cwd: small });
  });
  await run("auto", ["--push"]);
  await compare("A fully cached push", (when) => run(when, ["--push"]));
  await run("bare", ["--load"]);
  await run("auto", ["--load"]);
  await compare("A repeated cached load", (when) => run(when, ["--load"]));
  await compare("A changed last step", (when) => run(when, ["--push", changed()]));
  const failing = (when) => run(when, ["--push", changed(), "--build-arg=CODE=7"], { code: 7 });
  await compare("The first failed test", failing, 1);
  await compare("Later failed tests", failing);
  await compare("The first build after a boot", (when) => run(when, ["--push", changed()], { env: bootedNow() }), 1);
}

/** What `verify-contents: auto` adds to a build of a large image, on each store. */
export async function contents({ megabytes = 1000, files = 100_000, rounds = 3 } = {}) {
  const columns = ["Set-up", "Case", "Docker alone", "`never`", "`auto`", "The check adds", "`contents`"];
  const row = table(`The content check: ${megabytes} MB in ${files} files, medians of ${rounds} rounds`, columns);
  for (const engine of ["28", "28-containerd", "28+builder"])
    await withLab(startLab(engine), (lab) => measure(lab, row, { megabytes, files, rounds }));
}
