import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "../../__tests__/lab/bundle.js";
import { tool } from "../../__tests__/lab/install.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, seconds, table, withLab } from "./measure.js";

// Text that compresses to about half, as code and programs do.
const FILES = `head -c 250000000 /dev/urandom | xxd -p -c 25000 | awk '{ print > NR; close(NR) }'`;
const ROUNDS = 3;
const PEAK =
  'process.on("exit", () => require("fs").writeFileSync(process.env.PEAK, String(process.resourceUsage().maxRSS)))';

/** The check is the difference between a failed build with it and one without. */
async function measure(lab, row) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nWORKDIR /data\nRUN ${FILES}\n` });
  const own = lab.project({ "peak.cjs": PEAK });
  await lab.docker("buildx", "build", "--output=type=image,name=large,unpack=false", cwd);
  const exports =
    lab.engine === "28"
      ? "docker save $(docker buildx build -q --load .)"
      : "docker buildx build -q -o type=oci,dest=- . && docker buildx build -q -o type=tar,dest=- .";
  const failing = lab.project({ Dockerfile: `${readFileSync(join(cwd, "Dockerfile"))}RUN exit 7\n` });
  const cli = [tool("node") ?? process.execPath, "-r", join(own, "peak.cjs"), join(repository, "dist/cli.js")];
  const fail = (when) =>
    milliseconds(async () => {
      const env = { PEAK: join(own, "peak") };
      const result = await lab.run([...cli, "build", `--verify-contents=${when}`, "."], { cwd: failing, env });
      const log = result.stdout + result.stderr;
      check(result.code === 7 && log.includes("Checking") === (when !== "never") && !/^warning:/m.test(log), result);
    });
  const [bareTimes, checkTimes] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    bareTimes.push(await milliseconds(() => lab.sh(`{ ${exports}; } | cat > /dev/null`, { cwd })));
    const without = await fail("never");
    checkTimes.push((await fail("on-failure")) - without);
  }
  const [bare, time] = [median(bareTimes), median(checkTimes)];
  const peak = Math.round(readFileSync(join(own, "peak"), "utf8") / 1024);
  row(`\`${lab.engine}\``, seconds(bare), seconds(time), (time / bare).toFixed(2), `${peak} MB`);
}

export async function contents() {
  const columns = ["Engine", "Docker's exports alone", "The check", "Ratio", "Peak memory"];
  const row = table("Checking 500 MB in 10,000 files after a failed RUN", columns);
  for (const engine of ["28", "28-containerd", "28+builder"])
    await withLab(startLab(engine), (lab) => measure(lab, row));
}
