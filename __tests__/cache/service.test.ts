import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { actionFolder } from "../lab/bundle.js";
import { skipContentCheck } from "../lab/content-check.js";
import { expireLimit, limitClock, until } from "../lab/program.js";
import { describeBare, describeLab, inFullRun } from "../lab/vitest.js";
import { serveCacheService } from "./cache-service.js";
import { withQuickClient } from "./hosted-runner.js";

describeLab("28-containerd", (lab) => {
  skipContentCheck(lab);
  let builds = 0;

  /** A service that misbehaves as `answer` says; where that returns false, it is an empty cache. */
  async function startWith(answer, { cache = "layers", env } = {}) {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.resume());
      const reply = (status, body) => response.writeHead(status).end(JSON.stringify(body));
      if (answer?.(request, reply)) return;
      if (request.method === "GET") reply(204);
      else reply(200, { cacheId: 1 });
    });
    const url = answer && `http://127.0.0.1:${await lab.listen(server)}/`;
    lab.onStop(() => server.close().closeAllConnections());
    const cwd = lab.project({
      Dockerfile: `FROM ${lab.image}\nRUN --mount=type=cache,target=/${++builds} touch /${builds}/a\n`,
    });
    // The record of inputs asks the service too, and its request would be taken for the one that a test waits for.
    const inputs = {
      context: ".",
      tags: `app:${builds}`,
      load: true,
      network: "none",
      cache,
      "explain-changes": false,
    };
    const action = lab.startAction(inputs, { cwd, env: withQuickClient({ ACTIONS_CACHE_URL: url, ...env }) });
    const arrivalOf = (method, count = 1) =>
      until(() => requests.filter((request) => request.method === method)[count - 1], `a ${method}`);
    return { action, arrivalOf };
  }

  const limited = { BUILDMEDIC_CACHE_TIMEOUT: "77", ...limitClock(77) };
  const on = (method, status, body) => (request, reply) =>
    request.method === method && (!status || reply(status, body));
  test.each([
    // Each kind has a lookup of its own, whose time limit has begun once it arrives.
    [
      "silent",
      () => true,
      { cache: "layers,mounts", env: limited, hangs: ["GET", 2] },
      /unavailable: no result after 77 s/,
    ],
    ["full", on("POST", 400, { message: "over the quota" }), {}, /layers were not saved: over the quota/],
    // rate-limit.test.ts and many-targets.test.ts have these without a build.
    ...inFullRun(
      ["absent", undefined, { cache: "layers,mounts" }, /offers no cache service/],
      ["failing", on("GET", 500), { cache: "layers,mounts" }, /unavailable: .*500/],
      ["refusing the data", on("PATCH", 403), {}, /layers were not saved: .*403/],
      ["slow to take the data", on("PATCH"), { env: limited, hangs: ["PATCH"] }, /no result after 77 s/],
    ),
  ])("a service that is %s costs one warning", async (_, answer, options, warning) => {
    const { action, arrivalOf } = await startWith(answer, options);
    if (options.hangs) await arrivalOf(...options.hangs).then(() => expireLimit(action));
    const result = await action.done;
    expect(result).toMatchObject({ code: 0, errors: [], warnings: [{ message: expect.stringMatching(warning) }] });
    expect(result.outputs["load-verified"]).toBe("true");
    expect(result.summary).toMatch(/layers: .*not (restored|saved)/);
  });

  test("what fails to download stays, when the build fails and when it leaves a mount empty", async () => {
    const service = await serveCacheService(lab);
    // BuildKit refuses such a token, so layers are saved as archives.
    const env = withQuickClient({ ...service.env, ACTIONS_RUNTIME_TOKEN: "opaque" });
    const Dockerfile = `FROM ${lab.image}
RUN touch /finished
ARG CODE
RUN --mount=type=cache,target=/kept [ "$CODE" != 0 ] || exit 0; touch /kept/a$CODE; exit $CODE
`;
    const cwd = lab.project({ Dockerfile });
    async function job(cache, args) {
      await lab.docker("builder", "prune", "--force", "--filter=type=exec.cachemount");
      const result = await lab.action(
        { context: ".", network: "none", cache, "build-args": args, "explain-changes": false },
        { cwd, env },
      );
      expect(result.stdout).not.toContain("credential");
      return { code: result.code, warned: result.warnings.map(({ message }) => message).sort() };
    }
    expect(await job("layers, mounts")).toEqual({ code: 0, warned: [] });
    expect(service.entries).toHaveLength(2);

    service.fault = ({ operation }, response) => operation === "download" && response.writeHead(403).end();
    const [layers, mounts] = ["layers", "mounts"].map((kind) => expect.stringContaining(`${kind} were not restored`));
    expect(await job("layers, mounts", "CODE=4")).toEqual({ code: 4, warned: [layers, mounts] });
    expect(await job("mounts", "CODE=0")).toEqual({ code: 0, warned: [mounts] });
    expect(service.entries).toHaveLength(2);
  });

  test("an export that fills the disk does not fail the build", async () => {
    const small = lab.project();
    await lab.sh(`mount -t tmpfs -o size=300k small ${small}`);
    const result = await (await startWith(() => false, { env: { RUNNER_TEMP: small } })).action.done;
    const warnings = [{ message: expect.stringMatching(/layers were not saved: .*no space left/) }];
    expect(result).toMatchObject({ code: 0, errors: [], warnings, outputs: { attempts: "1" } });
  });

  test.each([
    ["a lookup", "GET", { code: 130, errors: [{}], outputs: { "failure-kind": "cancelled" } }],
    // The build is over by then, and keeps its verdict.
    ["an upload", "PATCH", { code: 0, errors: [], outputs: { "failure-kind": "none" } }],
  ])("cancelling stops %s that hangs", async (_, method, verdict) => {
    const { action, arrivalOf } = await startWith(on(method), { env: { BUILDMEDIC_CACHE_TIMEOUT: "600" } });
    const request = await arrivalOf(method);
    const hungUp = new Promise((resolve) => request.socket.on("close", resolve));
    await action.kill("SIGINT");
    const result = await action.done;
    await hungUp;
    expect(result).toMatchObject({ ...verdict, warnings: [] });
    expect(readdirSync(result.runnerTemp)).toEqual([]);
  });
});

describeBare("before any build", (lab) => {
  test.each([
    [{ cache: "layer" }, 'cache cannot be "layer"'],
    [{ cache: "layers", "cache-key": "a,b" }, "cache-key contains a comma"],
  ])("%o is refused", async (inputs, message) => {
    const { code, outputs } = await lab.action({ context: ".", ...inputs });
    expect(code).toBe(1);
    expect(outputs).toMatchObject({ "failure-reason": "invalid", "failure-message": expect.stringContaining(message) });
  });

  test("no cache code runs without the input", async () => {
    const used = async (inputs) => {
      const folder = lab.project();
      await lab.action({ context: ".", ...inputs }, { env: { NODE_V8_COVERAGE: folder } });
      const scripts = readdirSync(folder).flatMap(
        (name) => JSON.parse(readFileSync(join(folder, name), "utf8")).result,
      );
      const ours = scripts.filter(({ url }) => url.includes(actionFolder()));
      const texts = ours.map(({ url }) => readFileSync(new URL(url), "utf8"));
      const ran = ours.flatMap(({ functions }, index) =>
        functions.flatMap(({ ranges: [{ count, startOffset }] }) => (count > 0 ? texts[index].slice(startOffset) : [])),
      );
      return {
        // The bundle has no names, so this is `createCache` by its first parameter.
        ownCode: ran.some((code) => /^function [\w$]+\(\s*\{\s*kinds:\s*[\w$]+,\s*prefix:/.test(code)),
        // Only @actions/cache reads this variable.
        client: texts.some((text) => text.includes("CACHE_UPLOAD_CONCURRENCY")),
      };
    };
    expect(await used({})).toEqual({ ownCode: false, client: false });
    expect(await used({ cache: "layers" })).toEqual({ ownCode: true, client: false });
  });
});
