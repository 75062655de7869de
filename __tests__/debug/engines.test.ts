import { expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { serveGit } from "../lab/git.js";
import { describeLab, inFullRun, labTest } from "../lab/vitest.js";
import { debugIn, leftovers } from "./debug-lab.ts";

/**
 * Each engine gets the cases for which it differs from the others. The legacy builder has its own way to reach a step,
 * and its images have parents. 26 has an old buildx, and a container builder has to load what it made.
 * inside.test.ts also has the action on 20-legacy and 20, and action.test.ts on 28-containerd.
 */
const extras = {
  "20-legacy": ["shell", "result", "derived", ...inFullRun("action", "tools", "git")],
  "20": inFullRun("action", "git", "result"),
  "26": ["git", "tools", ...inFullRun("action", "shell", "derived")],
  "28-containerd": ["derived", ...inFullRun("action", "result")],
  "28+builder": ["action", ...inFullRun("shell", "tools")],
};

for (const [engine, cases] of Object.entries(extras)) {
  const testOf = (name) => (cases.includes(name) ? test : () => {});
  if (cases.some((name) => name !== "derived"))
    describeLab(engine, (lab) => {
      skipContentCheck(lab);

      testOf("action")(
        "the action runs debug-commands in the step, loads debug-image, and --clean removes it",
        async () => {
          const Dockerfile = `FROM ${lab.image}
RUN cat /proc/sys/kernel/random/uuid | tee /uuid
ARG GIVEN
WORKDIR /work
RUN ${engine.startsWith("20") ? "echo half > partial; exit 3" : "<<EOF\necho half > partial\nexit 3\nEOF"}
`;
          const inputs = {
            context: ".",
            tags: "mine",
            load: true,
            network: "none",
            "no-cache": true,
            "build-args": "GIVEN=arg",
          };
          const debug = {
            "debug-commands": "echo saw $(cat partial) $GIVEN\r\nprintf end",
            "debug-image": "app:debug",
          };
          const step = await lab.action({ ...inputs, ...debug }, { cwd: lab.project({ Dockerfile }) });

          expect(step.summary, step.log).toContain("saw half arg&#10;end<");
          expect(step.outputs).toMatchObject({ "debug-image": "app:debug", "run-exit-code": "3", attempts: "1" });
          expect([step.code, step.errors.length]).toEqual([3, 1]);
          const inside = await lab.docker(
            "run",
            "--network=none",
            "app:debug",
            "sh",
            "-c",
            "echo $GIVEN; cat partial /uuid",
          );
          const [given, partial, uuid] = inside.split("\n");
          expect([given, partial]).toEqual(["arg", "half"]);
          expect(step.log).toContain(uuid);

          expect((await lab.cli(["debug", "--clean"])).stdout).toMatch(
            /^removed container .*\nremoved image app:debug\n$/,
          );
          expect(await leftovers(lab)).toEqual([]);
        },
      );

      testOf("shell")("the shell has the failed step's files, user, directory, variables and SHELL", async () => {
        const Dockerfile = `ARG GLOBAL=global
FROM ${lab.image} AS base
RUN mkdir -m 777 /work
SHELL ["/bin/env", "VIA=custom shell", "/bin/sh", "-c"]
FROM base
ARG GLOBAL
ARG GIVEN=default
ARG UNSET
ENV FROM_ENV=env
USER 1234:99
WORKDIR /work
RUN echo "$VIA" > partial && exit 7
RUN touch later
FROM ${lab.image} AS wanted
COPY --from=1 /work /work
FROM ${lab.image}
RUN exit 9
`;
        const command =
          'echo $(id -u):$(id -g) $PWD $GLOBAL "$GIVEN" $FROM_ENV ${UNSET-unset} $(ls); cat partial; exit 42';
        const flags = ["--target=wanted", '--build-arg=GIVEN=a "b"  $c', "--tag=mine", "--push"];
        const { code, stdout, stderr } = await debugIn(lab, { Dockerfile }, command, ...flags);

        expect(stdout, stderr).toBe('1234:99 /work global a "b"  $c env unset partial\ncustom shell\n');
        expect(code).toBe(42);
        expect(stderr).toContain("You are at the error in Dockerfile:12 (stage 1).");
        expect(stderr).toContain('failed: RUN echo "$VIA" > partial && exit 7');
        expect(stderr).toContain("failed again, with exit code 7.");
        expect(await leftovers(lab)).toEqual([]);
        expect(await lab.docker("images", "-q", "mine")).toBe("");
      });

      testOf("tools")("--tools brings a shell to an exec-form step in a scratch stage", async () => {
        const Dockerfile = `FROM scratch
COPY --from=${lab.image} /bin/busybox /app/busybox
RUN ["/app/busybox", "mkdir", "/made", "/no/such/parent"]
`;
        const { stdout, stderr } = await debugIn(lab, { Dockerfile }, "ls -d /made /bin", `--tools=${lab.image}`);
        expect(stdout, stderr).toBe("/made\n");
        expect(await leftovers(lab)).toEqual([]);
      });

      testOf("git")("an exec-form step of a Git context needs no checkout", async () => {
        const Dockerfile = `FROM ${lab.image}\nCOPY note /\nRUN ["sh", "-c", "cp note copy && false"]\n`;
        const { url, sha } = await serveGit(lab, lab.project({ "app/Dockerfile": Dockerfile, note: "from git" }));
        const { stdout, stderr } = await lab.cli([
          "debug",
          "--command=cat copy",
          "--file=app/Dockerfile",
          `${url}#${sha}`,
        ]);
        expect(stdout, stderr).toBe("from git");
        expect(stderr).toContain("app/Dockerfile:3");
      });

      testOf("result")("--at result and a build that succeeds leave the user's image and cache alone", async () => {
        const Dockerfile = `FROM ${lab.image}\nRUN cat /proc/sys/kernel/random/uuid > /uuid\nENTRYPOINT ["false"]\n`;
        const cwd = lab.project({ Dockerfile });
        const build = () => lab.docker("build", "-q", "-t", "kept", cwd);
        const facts = () => lab.docker("inspect", "--format={{.Id}} {{.RepoTags}} {{json .Config}}", "kept");
        const uuid = () => lab.docker("run", "--rm", "--network=none", "--entrypoint=cat", "kept", "/uuid");
        await build();
        const [before, first] = [await facts(), await uuid()];

        const result = await lab.cli(["debug", "--at=result", "--command=cat /uuid", "-t", "kept", "."], { cwd });
        expect(result.stdout.trim(), result.stderr).toBe(first);
        const atError = await lab.cli(["debug", "--command=true", "-t", "kept", "."], { cwd });
        expect(atError.stderr).toContain("the build succeeded, so it has no failing step");
        expect(atError.code).toBe(1);
        expect(await facts()).toBe(before);
        expect(await leftovers(lab)).toEqual([]);
        await build();
        expect(await uuid()).toBe(first);
      });
    });

  if (!cases.includes("derived")) continue;
  labTest("--clean keeps what the user made from a debug image", engine, async (lab) => {
    await lab.action(
      { context: ".", network: "none", "verify-contents": "never", "debug-image": "old:debug" },
      { cwd: lab.project({ Dockerfile: `FROM ${lab.image}\nRUN false\n` }) },
    );
    await lab.sh(`echo 'FROM old:debug\nENV MINE=1' | docker build -t derived -
      echo 'FROM old:debug\nRUN touch /untagged' | docker build --network=none --iidfile untagged -
      docker create --name of-derived derived true
      docker tag old:debug retagged`);
    await lab.cli(["debug", "--clean"]);
    await lab.sh("docker inspect derived retagged of-derived $(cat untagged)");
    expect(await lab.docker("images", "-q", "old:debug")).toBe("");
    expect((await lab.cli(["debug", "--clean"])).stdout).toMatch(/^kept image \w+: it was tagged retagged:latest\n$/);
  });
}
