import { repository } from "../../__tests__/lab/bundle.js";
import { deleteLayer } from "../../__tests__/lab/faults.js";
import { tool } from "../../__tests__/lab/install.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, milliseconds, peakMemory, seconds, table, withLab } from "./measure.js";

const LINE = "compiling src/some/module.c with the usual flags, and a warning or two to go with it";
const logs = {
  "50 MB of lines": `yes ${LINE} | head -c 50000000`,
  "500 MB of lines": `yes ${LINE} | head -c 500000000`,
  "One 100 MB line": "head -c 100000000 /dev/zero | tr '\\0' x",
  "50 MB that are not UTF-8": "head -c 50000000 /dev/urandom",
};

/** Runs a script in which `buildmedic` is the CLI, and gives its time and the CLI's peak memory. */
async function measured(lab, cwd, script) {
  const { preload, read } = peakMemory(lab);
  const cli = `buildmedic() { ${tool("node") ?? process.execPath} -r ${preload} ${repository}/dist/cli.js "$@"; }`;
  const time = await milliseconds(async () => {
    const result = await lab.run(["bash", "-c", `${cli}; ${script}`], { cwd, env: { TOKEN: "a-secret-to-look-for" } });
    check(/exit code 7|"runExitCode": ?7/.test(result.stdout), result);
  });
  return `${seconds(time)}, ${read()}`;
}

/** The legacy builder is the one that does not clip a step's output. */
async function largeLogs(lab) {
  const row = table("Large logs: time and peak memory", [
    "Log",
    "Bare build",
    "Live",
    "Live, reader asleep for 5 s",
    "`explain`",
  ]);
  for (const [name, command] of Object.entries(logs)) {
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nRUN ${command}; echo; exit 7\n`,
      ".dockerignore": "log",
    });
    const bare = await milliseconds(() => lab.run(["sh", "-c", "docker build --force-rm . > log 2>&1"], { cwd }));
    row(
      name,
      seconds(bare),
      await measured(lab, cwd, "buildmedic build . 2>&1 >/dev/null"),
      await measured(lab, cwd, "{ buildmedic build . | { sleep 5; cat >/dev/null; }; } 2>&1"),
      await measured(lab, cwd, "buildmedic explain --json log; rm log"),
    );
  }
}

/** What the action does outside its builds: diagnosis, verification and repair. */
async function largeBuilds(lab) {
  const row = table("Large builds", ["Case", "Bare build", "Whole step"]);
  const compare = async (name, cwd, inputs, bareArguments, holds) => {
    const bare = await milliseconds(() => lab.run(["docker", "buildx", "build", ...bareArguments, "."], { cwd }));
    const whole = await milliseconds(async () => {
      const result = await lab.action({ context: ".", ...inputs }, { cwd });
      check(holds(result.outputs), result);
    });
    row(name, seconds(bare), seconds(whole));
  };

  const tags = Array.from({ length: 200 }, (_, index) => `app:${index}`);
  const small = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN date > /one\nARG V\nRUN echo $V > /two\n` });
  await lab.docker("buildx", "build", small);
  await compare(
    "200 tags",
    small,
    { tags: tags.join() },
    tags.map((tag) => `--tag=${tag}`),
    (out) => out["load-verified"] === "true",
  );

  const steps = Array.from({ length: 1998 }, (_, index) => `ENV V${index}=${index}\n`).join("");
  const long = lab.project({ Dockerfile: `FROM ${lab.image}\n${steps}RUN exit 7\n` });
  await compare("2,000 instructions, the last one failing", long, {}, [], (out) => out["failure-line"] === "2000");

  // An image has at most 127 layers, so the records come in 50 builds of 100.
  for (let batch = 0; batch < 50; batch++) {
    const copies = Array.from({ length: 100 }, (_, index) => `COPY Dockerfile /${batch}-${index}\n`).join("");
    await lab.docker(
      "buildx",
      "build",
      "--output=type=cacheonly",
      lab.project({ Dockerfile: `FROM scratch\n${copies}` }),
    );
  }
  const listed = await lab.run(["docker", "buildx", "du"]);
  check(listed.stdout.split("\n").length > 5000, listed);
  deleteLayer(lab, "one");
  await compare(
    "Healing a step among 5,000 cache records",
    small,
    { tags: tags.join(), "build-args": "V=1" },
    ["--build-arg=V=1"],
    (out) => out.attempts === "2",
  );
}

export async function scale() {
  await withLab(startLab("20-legacy"), largeLogs);
  await withLab(startLab("28"), largeBuilds);
}
