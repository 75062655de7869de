import { expect, test } from "vitest";
import { proxyRegistry } from "../lab/faults.js";
import { describeLab } from "../lab/vitest.js";
import { story } from "../recover/scene.js";

const build = (lab, Dockerfile, inputs, options) =>
  lab.action(
    { context: ".", "retry-delay": 0, "stall-timeout": 6, ...inputs },
    { cwd: lab.project({ Dockerfile }), ...options },
  );
const stalledRun = { "failure-kind": "run", "failure-reason": "stalled", "failure-owner": "app", "run-exit-code": "" };

describeLab("20-legacy", (lab) => {
  test("a RUN that waits for an answer is stopped, with its question", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nENV A=1\nRUN printf 'Go on%s' ?; sleep 600\n` });
    const { code, stderr } = await lab.cli(["build", "--stall-timeout=4", "."], { cwd });
    expect(stderr).toMatch(/printed nothing for 4 s.*\(run\/stalled\)\n {2}--> Dockerfile:3\n.*\| Go on\?\n.*--at=3/s);
    expect(code).toBe(1);
  });
});

describeLab("28-containerd", (lab) => {
  test("a silent RUN is stopped while another stage prints", async () => {
    const result = await build(
      lab,
      `FROM ${lab.image} AS quiet\nRUN printf 'Go on%s' ?; sleep 600
FROM ${lab.image}\nRUN while :; do printf .; sleep 1; done\nCOPY --from=quiet /bin/sh /sh\n`,
    );
    expect(result.outputs, story(result)).toMatchObject({ ...stalledRun, "failure-line": "2", attempts: "1" });
    expect(result.errors[0].message).toContain("| Go on?");
    expect(result.code).toBe(1);
  });

  test("a RUN whose log was clipped goes on, and its notice reaches the runner", async () => {
    const result = await build(lab, `FROM ${lab.image}\nRUN yes $(seq -s- 200) | head -c 3000000; sleep 9\n`);
    expect(result.outputs["failure-kind"], story(result).slice(-2000)).toBe("none");
    expect(result.annotations).toEqual([{ level: "notice", message: expect.stringMatching(/RUN yes .* clipped/) }]);
  });

  test("a stalled download is the platform's, and is tried again", async () => {
    const proxy = await proxyRegistry(lab);
    await lab.sh(`printf 'FROM ${lab.image}\\nRUN date > /new\\n' | docker build -t ${lab.registry}/far --push -`);
    // The build's history holds its layers too.
    await lab.sh(`docker buildx history rm --all && docker builder prune -af && docker rmi ${lab.registry}/far`);
    proxy.fail("hang", { on: /^GET .*blobs/, skip: 1 });
    const result = await build(lab, `FROM ${proxy.host}/far\nRUN true\n`, { "max-attempts": 2 });
    const expected = { "failure-kind": "timeout", "failure-reason": "stalled", "failure-line": "1", attempts: "2" };
    expect(result.outputs, story(result)).toMatchObject(expected);
    expect(result.code).toBe(125);
  });

  test("a stalled cache export is dropped", async () => {
    const proxy = await proxyRegistry(lab);
    proxy.fail("hang");
    const inputs = { tags: "app", load: true, "cache-to": `type=registry,ref=${proxy.host}/cache` };
    const result = await build(lab, `FROM ${lab.image}\nRUN touch /made\n`, inputs);
    expect(result.outputs, story(result)).toMatchObject({
      "load-verified": "true",
      "recovered-from": "timeout/stalled",
    });
    expect(result.report.attempts[0].remedies).toMatchObject([{ action: "skip-cache-export" }]);
  });
});
