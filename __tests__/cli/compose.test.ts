import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { describeBare, describeLab, inFullRun, labTest } from "../lab/vitest.js";

// Several lines, one like an assignment, and what Bake would take for a template.
const TOKEN = "first-line\nOTHER=se${cond}$${line}\nlast-line";
const DOTENV = `TOKEN='${TOKEN}'\nTAG=1.2\nWHO=dotenv\n`;

function shop(lab) {
  const compose = `name: shop
services:
  base:
    build: base
  api.v1:
    image: ${lab.registry}/api:\${TAG}
    build:
      context: api
      additional_contexts: { base: "service:base" }
      args: [WHO]
      tags: ["api:extra"]
      labels: { team: a }
      secrets: [token, key]
      network: host
    command: cat /made
    network_mode: none
  tool:
    profiles: [tools]
    build: { context: base, dockerfile: Tool }
  unused:
    profiles: [other]
    build: missing
  db:
    image: ${lab.image}
secrets:
  token: { environment: TOKEN }
  key: { file: key.txt }
`;
  return lab.project({
    "compose.yaml": compose,
    ".env": DOTENV,
    "key.txt": "from-a-file",
    "base/Dockerfile": `FROM ${lab.image}\nRUN echo base >/made\n`,
    "base/Tool": `FROM ${lab.image}\nLABEL tool=yes\n`,
    "api/Dockerfile": `FROM base\nARG WHO FLAG
RUN --mount=type=secret,id=token --mount=type=secret,id=key echo $WHO $FLAG >>/made && cat /run/secrets/* | tee -a /made\n`,
    "elsewhere/.keep": "",
  });
}

async function builtImages(lab) {
  const lines = (await lab.docker("images", "--format={{.Repository}}:{{.Tag}} {{.ID}}")).split("\n");
  return Object.fromEntries(lines.map((line) => line.split(" ")).filter(([name]) => name !== lab.image));
}

for (const compose of ["2.38", ...inFullRun("newest")]) {
  labTest(`Compose ${compose} builds the same images, and its up finds ours`, "28", { compose }, async (lab) => {
    // From here, Bake would refuse to read the contexts and the secret's file.
    const cwd = join(shop(lab), "elsewhere");
    const args = ["-f", "../compose.yaml", "--profile", "tools", "build", "--build-arg", "FLAG=typed"];
    const ours = await lab.cli(["compose", ...args], { cwd });
    expect(ours.code, ours.stderr).toBe(0);
    expect(ours.stderr).toMatch(/^api\.v1 +built +loaded api:extra, localhost:5000\/api:1\.2$/m);
    expect(ours.stdout + ours.stderr).not.toMatch(/first-line|last-line|from-a-file/);

    const images = await builtImages(lab);
    const names = ["api:extra", `${lab.registry}/api:1.2`, "shop-base:latest", "shop-tool:latest"];
    expect(Object.keys(images).sort()).toEqual(names);
    const up = await lab.sh("docker compose up --pull never --no-build --no-log-prefix api.v1", { cwd });
    expect(up).toContain(`base\ndotenv typed\nfrom-a-file${TOKEN}`);
    await lab.sh("docker compose down", { cwd });

    // An image's id covers its labels, and the build cache gives the same layers only for the same steps.
    await lab.docker("rmi", ...names);
    expect(await lab.run(["docker", "compose", ...args], { cwd })).toMatchObject({ code: 0 });
    expect(await builtImages(lab)).toEqual(images);
  });
}

describeLab("28", { compose: "newest" }, (lab) => {
  skipContentCheck(lab);

  test("a failure names its service, the others finish, and the printed command opens the step", async () => {
    const cwd = shop(lab);
    const failing = "FROM base\nARG FLAG\nRUN --mount=type=secret,id=token exit 7\n";
    writeFileSync(join(cwd, "api/Dockerfile"), failing);
    const args = [
      "--profile=tools",
      "build",
      "--keep-going",
      "--build-arg=FLAG=typed",
      "--build-arg=NPM_TOKEN=hunter22",
    ];
    const file = join(cwd, "compose.yaml");
    const variables = "{ WHO: null, LEVEL: '${MODE}' }";
    const running = "environment: ['A=${OPTIONAL:-}', 'B=${NEEDED:?}']\n    command:";
    writeFileSync(file, readFileSync(file, "utf8").replace("[WHO]", variables).replace("command:", running));
    const env = { MODE: "strict", WHO: "shell", OPTIONAL: "not-built", NEEDED: "not-shown" };
    const { code, outputs, errors, report } = await lab.cliStep(["compose", ...args, "--github"], { cwd, env });
    expect([code, outputs["failure-target"]]).toEqual([7, "api.v1"]);
    expect(errors).toMatchObject([{ file: "api/Dockerfile", line: 3 }]);
    const statuses = Object.fromEntries(report.targets.map(({ name, status }) => [name, status]));
    expect(statuses).toEqual({ "api.v1": "failed", base: "built", tool: "built" });

    expect(report.failure.hint).toContain("with: MODE=strict WHO=shell buildmedic debug");
    const [, ...debug] = split(/buildmedic debug .*/.exec(report.failure.hint)[0]);
    expect(debug.join(" ")).toBe("debug --compose=api.v1 --profile=tools --build-arg=FLAG=typed --build-arg=NPM_TOKEN");
    const shell = await lab.cli([...debug, "--command", "cat /made; echo $FLAG; wc -c </run/secrets/token"], {
      cwd,
      env,
    });
    expect([shell.code, shell.stdout]).toEqual([0, `base\ntyped\n${TOKEN.length}\n`]);
  });

  test("--push pushes the services that have an image, and --with-dependencies adds those that they need", async () => {
    const inline = (name) => `build: { dockerfile_inline: "FROM ${lab.image}\\nLABEL is=${name}" }`;
    const input = `name: piped
services:
  web: { image: ${lab.registry}/web:1, depends_on: [local], ${inline("web")} }
  local: { ${inline("local")} }
  left: { ${inline("left")} }
`;
    const cwd = lab.project();
    const args = ["compose", "-f", "-", "build", "-q", "--push", "--with-dependencies", "--report=report.json", "web"];
    expect(await lab.cli(args, { cwd, input })).toMatchObject({ code: 0, stdout: "", stderr: "" });
    expect(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).deliveries).toMatchObject([
      { target: "local", kind: "load", name: "piped-local", state: "verified" },
      { target: "web", kind: "push", name: `${lab.registry}/web:1`, state: "verified" },
    ]);
  });

  test("Compose's errors are config/invalid, its warnings are shown, and nothing to build is no failure", async () => {
    const cwd = lab.project({
      "compose.yaml": "services:\n  db: { image: 'db:${UNSET}1' }\n",
      "bad.yaml": "services:\n  a: { buidl: . }\n",
    });
    const env = { COMPOSE_PROGRESS: "json" };
    const bad = await lab.cli(["compose", "-f", "bad.yaml", "build"], { cwd, env });
    expect([bad.code, bad.stderr]).toEqual([
      1,
      expect.stringMatching(/^error: validating .*'buidl'.*\(config\/invalid\)/),
    ]);
    expect((await lab.cli(["compose", "build", "wbe"], { cwd })).stderr).toContain(
      "no such service: wbe (config/invalid)",
    );
    const nothing = await lab.cli(["compose", "build"], { cwd });
    expect([nothing.code, ...nothing.stderr.trim().split("\n")]).toEqual([
      0,
      'warning: The "UNSET" variable is not set. Defaulting to a blank string.',
      "warning: there is nothing to build: no selected service has a build section",
    ]);
  });
});

describeBare("a machine that cannot build a Compose project", (lab) => {
  test.each([
    ["no Compose", "exit 1", {}, "there is no docker compose on this machine"],
    ["an old Compose", "echo 2.36.2", {}, "Docker Compose 2.36.2 is too old"],
    [
      "no BuildKit",
      "echo 5.0.0",
      { DOCKER_BUILDKIT: "0" },
      "needs buildx (config/unsupported); help: unset DOCKER_BUILDKIT",
    ],
  ])("with %s is refused before Compose can build", async (_, version, env, words) => {
    const built = join(lab.project(), "built");
    const script = `#!/bin/sh\ncase "$*" in "compose version"*) ${version} ;; compose*) : >${built} ;; esac\n`;
    writeFileSync(join(lab.dir, "bin/docker"), script, { mode: 0o755 });
    const { code, stderr } = await lab.cli(["compose", "build"], { env });
    expect([code, stderr, existsSync(built)]).toEqual([1, expect.stringContaining(words), false]);
  });
});
