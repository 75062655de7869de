import { join } from "node:path";
import { expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { expireLimit, limitClock } from "../lab/program.js";
import { describeBare, describeLab } from "../lab/vitest.js";
import { debugIn, leftovers, printedCommand } from "./debug-lab.ts";

function act(lab, steps, inputs) {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\n${steps}\n`, note: "bound" });
  return lab.action({ context: ".", network: "none", ...inputs }, { cwd });
}

describeLab("28", (lab) => {
  skipContentCheck(lab);

  test("each debug build runs again, and commands alone leave nothing", async () => {
    const inputs = { "debug-commands": "seq 1000; echo uuid=$(cat /proc/sys/kernel/random/uuid)" };
    const [first, second] = [await act(lab, 'RUN ["false"]', inputs), await act(lab, 'RUN ["false"]', inputs)];
    const uuids = [first, second].map(({ summary }) => /uuid=([\w-]{36})/.exec(summary)[1]);
    expect(uuids[0]).not.toBe(uuids[1]);
    expect(second.outputs.flaky).toBe("");
    expect(second.log).toContain("\n1\n2\n3\n");
    expect(second.summary).toMatch(/…&#10;\d{3}&#10;/);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("a command that passes the second time is flaky, and the verdict stands", async () => {
    const steps = "RUN --mount=type=cache,target=/flaky test -e /flaky/seen || { touch /flaky/seen; exit 8; }";
    const step = await act(lab, steps, {
      "debug-commands": "echo ran",
      "debug-image": "flaky:debug",
      "debug-files": "note",
    });
    expect(step.summary).toContain("<b>Flaky:</b>");
    expect(step.errors).toMatchObject([{ message: expect.stringContaining("so it is flaky") }]);
    expect(step.outputs).toMatchObject({ "failure-kind": "run", "debug-image": "", "debug-files": "", flaky: "true" });
    expect(step.report.flakySteps).toEqual([step.report.failure.step]);
    expect(step.report.attempts[0].failure).toEqual(step.report.failure);
    expect(step.code).toBe(8);
    expect(await leftovers(lab)).toEqual([]);
  });

  test("the time limit keeps the output so far, and debug-image takes no other image's tag", async () => {
    const inputs = { "debug-commands": "echo so far; sleep 600", "debug-image": lab.image, "attempt-timeout": 50 };
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nRUN exit 2\n` });
    const running = lab.startAction({ context: ".", ...inputs }, { cwd, env: limitClock(50) });
    await running.waitFor(/^so far/);
    await expireLimit(running);
    const step = await running.done;
    expect(step.summary).toMatch(/already names an image.*stopped after 50 s.*so far/s);
    expect(step.warnings).toMatchObject([{ message: "The debug build was stopped after 50 s." }]);
    expect(step.code).toBe(2);
    expect(await leftovers(lab)).toEqual([]);
  });
});

// A cache export and several platforms need this store.
describeLab("28-containerd", (lab) => {
  skipContentCheck(lab);

  test("commands see the mounts, are guarded and redacted, and nothing is published or poisoned", async () => {
    const steps = `USER 1234
RUN --mount=type=secret,id=token,uid=1234 --mount=type=cache,target=/cache,uid=1234 --mount=target=/src <<EOF
echo cached > /cache/file
yes $(seq -s , 300) | head -c 3000000
exit 4
EOF`;
    const commands = `echo $(id -u) $(cat /src/note /cache/file) $(cat /run/secrets/token)
echo '##[error]forged'; echo '::error::forged'; echo "<b>it's</b>"; false`;
    const cache = join(lab.dir, "exported");
    const inputs = { secrets: "token=hunter22", tags: `${lab.registry}/app`, push: true };
    const step = await act(lab, steps, {
      ...inputs,
      "cache-to": `type=local,dest=${cache}`,
      "debug-commands": commands,
      "debug-image": "app:debug",
    });

    expect(step.log).toContain("1234 boundcached ***");
    expect(step.commands).toContainEqual(expect.objectContaining({ message: "debug-commands, in the failed step" }));
    expect(step.summary).toContain("1234 boundcached ***");
    expect(step.summary).toContain("debug-commands exited with 1");
    expect(step.summary).not.toContain("<b>it");
    expect(step.log + step.summary).not.toContain("hunter22");
    expect([step.code, step.errors.length]).toEqual([4, 1]);
    expect((await lab.run(["docker", "run", "--rm", "app:debug", "cat", "/run/secrets/token"])).code).toBe(1);
    expect((await lab.run(["docker", "pull", inputs.tags])).code).toBe(1);
    expect((await lab.run(["test", "-e", join(cache, "index.json")])).code).toBe(1);
    expect((await act(lab, steps, inputs)).code).toBe(4);
    await lab.cli(["debug", "--clean"]);
  });

  test("of several platforms the failed one is debugged, here and by the printed command", async () => {
    const Dockerfile = `FROM --platform=$BUILDPLATFORM ${lab.image}\nARG TARGETARCH WORDS\nRUN test $TARGETARCH != s390x\n`;
    const cwd = lab.project({ "it's here/Dockerfile": Dockerfile });
    const command = 'echo "$TARGETARCH $WORDS"';
    // More than an annotation can hold.
    const padding = Array.from({ length: 30 }, (_, index) => `PAD${index}=${"x".repeat(150)}`);
    const buildArgs = padding.toSpliced(15, 0, "WORDS=a $b").join("\n");
    const inputs = { context: "it's here", platforms: "linux/amd64,linux/s390x", "build-args": buildArgs };
    const step = await lab.action({ ...inputs, "debug-commands": command }, { cwd });
    expect(step.summary).toContain("s390x a $b<");
    expect(step.summary).toContain(padding.at(-1));

    const { stdout, stderr } = await lab.cli([...printedCommand(step), "--command", command], { cwd });
    expect(stdout, stderr).toBe("s390x a $b\n");
  });

  test("a step whose name shows no platform is tried on each", async () => {
    const Dockerfile = `FROM --platform=$BUILDPLATFORM ${lab.image} AS files
FROM scratch
COPY --from=files / /
ARG TARGETARCH
RUN test $TARGETARCH != s390x
`;
    const { stdout, stderr } = await debugIn(
      lab,
      { Dockerfile },
      "echo $TARGETARCH",
      "--platform=linux/amd64,linux/s390x",
    );
    expect(stdout, stderr).toBe("s390x\n");
  });
});

describeBare("bad inputs", (lab) => {
  test.each([
    [{ "debug-image": "App:debug" }, "debug-image cannot be"],
    [{ "debug-image": "app", tags: "docker.io/library/app:latest" }, "also a tag of the build"],
    [{ "debug-commands": "x".repeat(9000) }, "debug-commands is longer"],
  ])("are refused before the build: %#", async (inputs, message) => {
    const { outputs } = await lab.action(
      { context: ".", ...inputs },
      { cwd: lab.project({ Dockerfile: "FROM scratch" }) },
    );
    expect(outputs["failure-message"]).toContain(message);
    expect(outputs["failure-kind"]).toBe("config");
  });
});
