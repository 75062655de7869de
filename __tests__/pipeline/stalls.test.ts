import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "vitest";
import { skipExtras } from "../lab/content-check.js";
import { proxyRegistry } from "../lab/faults.js";
import { skippingClock } from "../lab/skipping-clock.js";
import { describeLab } from "../lab/vitest.js";
import { story } from "../recover/scene.js";

const LIMIT = 100;

/** The first line of each step that the log does not show as ended. */
function openSteps(log) {
  const [first, last] = [new Map(), new Map()];
  for (const [line, id] of log.matchAll(/^#([1-9]\d*) .*/gm)) {
    if (!first.has(id)) first.set(id, line);
    last.set(id, line);
  }
  return [...first].flatMap(([id, line]) => (/^#\d+ (DONE|CACHED)/.test(last.get(id)) ? [] : line));
}

function start(lab, Dockerfile, inputs) {
  const { env, ...clock } = skippingClock(lab);
  const running = lab.startAction(
    { context: ".", network: "none", "retry-delay": 0, "stall-timeout": LIMIT, ...inputs },
    { cwd: lab.project({ Dockerfile }), env },
  );
  const shown = (pattern) => (running.output.stdout + running.output.stderr).match(pattern)?.length ?? 0;
  /** The proxy never answers those requests. Time passes from the first of them to the end of that attempt. */
  function stallAt(proxy, match, lifetime, step) {
    const attempt = () => shown(/::warning::attempt/g);
    let stuckIn;
    const hang = () => {
      stuckIn = attempt();
      return new Promise(() => {});
    };
    proxy.before(match, hang, lifetime);
    // Another step that is still ending would be taken for the stalled one.
    const isAlone = () => {
      const open = openSteps(running.output.stdout.split("::warning::attempt").at(-1));
      return open.length === 1 && step.test(open[0]);
    };
    return clock.skipWhile(() => stuckIn === attempt() && isAlone(), LIMIT, running.done);
  }
  return { ...running, ...clock, shown, stallAt };
}

const stalledRun = { "failure-kind": "run", "failure-reason": "stalled", "failure-owner": "app", "run-exit-code": "" };

describeLab("20-legacy", (lab) => {
  skipExtras(lab);

  test("a RUN that waits for an answer is stopped, with its question", async () => {
    const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nENV A=1\nRUN printf 'Go on%s' ?; sleep 600\n` });
    const { env, skip } = skippingClock(lab);
    const running = lab.startCli(["build", "--stall-timeout=100", "."], { cwd, env });
    await running.waitFor("Go on?");
    skip(100);
    const { code, stderr } = await running.done;
    expect(stderr).toMatch(
      /printed nothing for 100 s.*\(run\/stalled\)\n {2}--> Dockerfile:3\n.*\| Go on\?\n.*--at=3/s,
    );
    expect(code).toBe(1);
  });
});

describeLab("28-containerd", (lab) => {
  skipExtras(lab);

  test("a silent RUN is stopped while another stage prints", async () => {
    const running = start(
      lab,
      `FROM ${lab.image} AS quiet\nRUN printf 'Go on%s' ?; sleep 600
FROM ${lab.image}\nRUN while :; do echo busy; sleep 0.1; done\nCOPY --from=quiet /bin/sh /sh\n`,
    );
    await running.waitFor("Go on?");
    // The build as a whole is never silent for the limit.
    let printed = running.shown(/\d busy/g);
    function hasPrinted() {
      const before = printed;
      printed = running.shown(/\d busy/g);
      return printed > before;
    }
    const result = await running.skipWhile(hasPrinted, LIMIT / 4, running.done);
    expect(result.outputs, story(result)).toMatchObject({ ...stalledRun, "failure-line": "2", attempts: "1" });
    expect(result.errors[0].message).toContain("| Go on?");
    expect(result.code).toBe(1);
  });

  test("a RUN whose log was clipped goes on, and its notice reaches the runner", async () => {
    const server = createServer();
    const wait = `wget -qO- http://127.0.0.1:${await lab.listen(server)}`;
    const asked = once(server, "request");
    const Dockerfile = `FROM ${lab.image}\nRUN yes $(seq -s- 200) | head -c 3000000; ${wait}\n`;
    const running = start(lab, Dockerfile, { network: "host" });
    const [[, response]] = await Promise.all([asked, running.waitFor("[output clipped")]);
    await running.skipWhile(() => running.shown(/may be working/g) === 0, LIMIT, running.waitFor("may be working"));
    response.end();
    const result = await running.done;
    expect(result.outputs["failure-kind"], story(result).slice(-2000)).toBe("none");
    expect(result.annotations).toEqual([{ level: "notice", message: expect.stringMatching(/RUN yes .* clipped/) }]);
  });

  test("a stalled download is the platform's, and is tried again", async () => {
    const proxy = await proxyRegistry(lab);
    await lab.sh(`printf 'FROM ${lab.image}\\nRUN date > /new\\n' | docker build -t ${lab.registry}/far --push -`);
    // The build's history holds its layers too.
    await lab.sh(`docker buildx history rm --all && docker builder prune -af && docker rmi ${lab.registry}/far`);
    const running = start(lab, `FROM ${proxy.host}/far\nRUN true\n`, { "max-attempts": 2 });
    const result = await running.stallAt(proxy, /^GET .*blobs/, { skip: 1 }, /^#\d+ \[1\/2\] FROM/m);
    const expected = { "failure-kind": "timeout", "failure-reason": "stalled", "failure-line": "1", attempts: "2" };
    expect(result.outputs, story(result)).toMatchObject(expected);
    expect(result.code).toBe(125);
  });

  test("a stalled cache export is dropped", async () => {
    const proxy = await proxyRegistry(lab);
    const inputs = { tags: "app", load: true, "cache-to": `type=registry,ref=${proxy.host}/cache` };
    const running = start(lab, `FROM ${lab.image}\nRUN touch /made\n`, inputs);
    const result = await running.stallAt(proxy, /^/, {}, /^#\d+ exporting cache to registry/m);
    expect(result.outputs, story(result)).toMatchObject({
      "load-verified": "true",
      "recovered-from": "timeout/stalled",
    });
    expect(result.report.attempts[0].remedies).toMatchObject([{ action: "skip-cache-export" }]);
  });
});
