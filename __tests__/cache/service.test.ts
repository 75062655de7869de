import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { actionFolder } from "../lab/bundle.js";
import { expireLimit, limitClock } from "../lab/program.js";
import { describeBare, describeLab } from "../lab/vitest.js";
import { serveCacheService } from "./cache-service.js";
import { withQuickClient } from "./hosted-runner.js";

describeLab("28-containerd", (lab) => {
  let builds = 0;

  /** A service that misbehaves as `answer` says; where that returns false, it is an empty cache. */
  async function startWith(answer, { cache = "layers", env } = {}) {
    const server = createServer((request, response) => {
      request.resume();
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
    return {
      server,
      action: lab.startAction(inputs, { cwd, env: withQuickClient({ ACTIONS_CACHE_URL: url, ...env }) }),
    };
  }

  async function arrivalOf(method, server) {
    let request;
    while (request?.method !== method) [request] = await once(server, "request");
    return request;
  }

  const limited = { BUILDMEDIC_CACHE_TIMEOUT: "77", ...limitClock(77) };
  const on = (method, status, body) => (request, reply) =>
    request.method === method && (!status || reply(status, body));
  test.concurrent.each([
    ["absent", undefined, { cache: "layers,mounts" }, /offers no cache service/],
    ["silent", () => true, { cache: "layers,mounts", env: limited, hangs: "GET" }, /unavailable: no result after 77 s/],
    ["failing", on("GET", 500), { cache: "layers,mounts" }, /unavailable: .*500/],
    ["full", on("POST", 400, { message: "over the quota" }), {}, /layers were not saved: over the quota/],
    ["refusing the data", on("PATCH", 403), {}, /layers were not saved: .*403/],
    ["slow to take the data", on("PATCH"), { env: limited, hangs: "PATCH" }, /no result after 77 s/],
  ])("a service that is %s costs one warning", async (_, answer, options, warning) => {
    const { server, action } = await startWith(answer, options);
    if (options.hangs) await arrivalOf(options.hangs, server).then(() => expireLimit(action));
    const result = await action.done;
    expect(result).toMatchObject({ code: 0, errors: [], warnings: [{ message: expect.stringMatching(warning) }] });
    expect(result.outputs["load-verified"]).toBe("true");
    expect(result.summary).toMatch(/layers: .*not (restored|saved)/);
  });

  /** BuildKit refuses such a token, so layers are saved as archives. */
  const forArchives = ({ env }) => withQuickClient({ ...env, ACTIONS_RUNTIME_TOKEN: "opaque" });

  test.each([
    ["mounts", "the build leaves them empty", 0],
    ["layers", "the build fails", 4],
  ])("over version 2 of the protocol, %s that fail to download stay when %s", async (cache, _, code) => {
    let refuses = false;
    const service = await serveCacheService(lab);
    service.fault = ({ operation }, response) => refuses && operation === "download" && response.writeHead(403).end();
    const env = forArchives(service);
    const Dockerfile = `FROM ${lab.image}
RUN touch /${cache}
ARG CODE
RUN --mount=type=cache,target=/kept [ -z "$CODE" ] && touch /kept/a || exit $CODE
`;
    const cwd = lab.project({ Dockerfile });
    async function job(args) {
      await lab.docker("builder", "prune", "--force", "--filter=type=exec.cachemount");
      const inputs = { context: ".", network: "none", "verify-contents": "never", cache, "build-args": args ?? "" };
      return lab.action(inputs, { cwd, env });
    }
    const first = await job();
    const size = new RegExp(`${cache}: miss .*; ([\\d.]+ \\w+) saved`).exec(first.summary)[1];

    refuses = true;
    const unlucky = await job(`CODE=${code}`);
    expect(unlucky.warnings).toEqual([
      expect.objectContaining({ message: expect.stringContaining("were not restored") }),
    ]);
    expect(unlucky.code).toBe(code);
    expect(unlucky.summary).not.toMatch(/B saved/);

    refuses = false;
    const last = await job();
    expect(last.summary).toContain(`${cache}: hit, ${size} restored`);
    expect(last.summary).toMatch(/: hit.*unchanged/);
    expect([...first.annotations, ...last.annotations]).toEqual([]);
    expect(first.stdout + unlucky.stdout + last.stdout).not.toContain("credential");
  });

  test("an export that fills the disk does not fail the build", async () => {
    const small = lab.project();
    await lab.sh(`mount -t tmpfs -o size=300k small ${small}`);
    const result = await (await startWith(() => false, { env: { RUNNER_TEMP: small } })).action.done;
    const warnings = [{ message: expect.stringMatching(/layers were not saved: .*no space left/) }];
    expect(result).toMatchObject({ code: 0, errors: [], warnings, outputs: { attempts: "1" } });
  });

  test("a workflow that may only read is not warned", async () => {
    const result = await (await startWith(() => false, { env: { ACTIONS_CACHE_MODE: "read" } })).action.done;
    expect(result).toMatchObject({ code: 0, annotations: [] });
    expect(result.summary).toContain("may not write to the cache");
  });

  test.each([
    ["a lookup", "GET", { code: 130, errors: [{}], outputs: { "failure-kind": "cancelled" } }],
    // The build is over by then, and keeps its verdict.
    ["an upload", "PATCH", { code: 0, errors: [], outputs: { "failure-kind": "none" } }],
  ])("cancelling stops %s that hangs", async (_, method, verdict) => {
    const { server, action } = await startWith(on(method), { env: { BUILDMEDIC_CACHE_TIMEOUT: "600" } });
    const request = await arrivalOf(method, server);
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
      const ran = ours.flatMap(({ functions }) => functions).filter(({ ranges }) => ranges[0].count > 0);
      const text = ours.map(({ url }) => readFileSync(new URL(url), "utf8")).join("\n");
      return {
        ownCode: ran.some(({ functionName }) => functionName === "createCache"),
        // Only @actions/cache reads this variable.
        client: text.includes("CACHE_UPLOAD_CONCURRENCY"),
      };
    };
    expect(await used({})).toEqual({ ownCode: false, client: false });
    expect(await used({ cache: "layers" })).toEqual({ ownCode: true, client: false });
  });
});
