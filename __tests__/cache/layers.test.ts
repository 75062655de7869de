import { readdirSync, statSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { skipContentCheck } from "../lab/content-check.js";
import { serveGit } from "../lab/faults.js";
import { describeLab, inFullRun } from "../lab/vitest.js";
import { serveCacheService } from "./cache-service.js";
import { openNewest, startJobs, storedArchives } from "./hosted-runner.js";

const noise = (path) => `head -c 300000 /dev/urandom > ${path}`;

// Both drivers export and import an archive in the same way.
for (const engine of ["28-containerd", ...inFullRun("28+builder")]) {
  describeLab(engine, { act: true }, (lab) => {
    skipContentCheck(lab);
    let jobs;
    beforeAll(async () => {
      jobs = await startJobs(lab);
    });

    test("in an archive, finished steps outlive a failure, and the entry neither grows nor is uploaded in vain", async () => {
      const { did } = jobs;
      const Dockerfile = `FROM ${lab.image} AS tools
RUN ${did("tools")} && ${noise("/tool")}
FROM ${lab.image} AS build
COPY <<EOF /settings
its line end is part of its cache key
EOF
RUN ${did("dependencies")} && ${noise("/dependencies")}
COPY source /source
RUN --mount=from=tools,target=/tools ${did("compile")} && sh /source && ${noise("/app")}
FROM ${lab.image}
COPY --from=build /app /
`.replaceAll("\n", "\r\n");
      const job = (source) => jobs.run({ Dockerfile, source }, { cache: "layers" });
      const size = () => statSync(storedArchives(lab).at(-1)).size;

      const failed = await job("exit 3");
      expect(failed).toMatchObject({ code: 3, ran: ["compile", "dependencies", "tools"], uploads: 1, warned: [] });
      expect(failed.errors).toHaveLength(1);
      expect(failed.summary).toMatch(/layers: miss \([\d.]+ s\); [\d.]+ MB saved \([\d.]+ s\)/);

      const fixed = await job("true");
      expect(fixed).toMatchObject({ code: 0, ran: ["compile"], uploads: 1, warned: [] });
      expect(fixed.summary).toMatch(/layers: hit, [\d.]+ MB restored/);
      expect(readdirSync(fixed.cwd).sort()).toEqual(["Dockerfile", "source"]);
      expect(readdirSync(fixed.runnerTemp)).toEqual([]);
      const firstSize = size();

      const [complete] = openNewest(lab).index.items;
      expect(await job("exit 4")).toMatchObject({ code: 4, ran: ["compile"], warned: [] });
      expect(openNewest(lab).index.items).toMatchObject([complete, { name: "partial" }]);

      expect(await job("true # again")).toMatchObject({ code: 0, ran: ["compile"], uploads: 1, warned: [] });
      expect(size()).toBeLessThan(firstSize + 10_000);
      expect(openNewest(lab).index).toMatchObject({ version: 1, kind: "layers", items: [{ name: "complete" }] });

      const same = await job("true # again");
      expect(same).toMatchObject({ code: 0, ran: [], uploads: 0, warned: [] });
      expect(same.summary).toContain("unchanged, nothing uploaded");
    });
  });
}

describeLab("28-containerd", (lab) => {
  skipContentCheck(lab);
  let jobs;
  beforeAll(async () => {
    jobs = await startJobs(lab, await serveCacheService(lab));
  });

  test("a failed target in a Git context saves a sibling stage as far as it got, and runs nothing twice", async () => {
    const { did } = jobs;
    const Dockerfile = `FROM ${lab.image} AS sibling
RUN ${did("sibling")} && ${noise("/a")}
ARG PATIENCE
RUN --mount=type=cache,target=/signal ${did("slow")} && touch /signal/go && sleep $PATIENCE
FROM ${lab.image} AS test
RUN <<EOF
${did("dependencies")}
${noise("/b")}
EOF
ARG PATIENCE
RUN --mount=type=cache,target=/signal until [ -e /signal/go ]; do sleep 0.1; done; [ $PATIENCE = 0 ]
COPY --link source /source
COPY --from=sibling /a /
FROM test
RUN ${did("beyond-the-target")}
`;
    const { url, sha } = await serveGit(lab, lab.project({ "app/Dockerfile": Dockerfile, "app/source": "" }));
    const inputs = { cache: "layers", context: `${url}#${sha}:app`, target: "test" };
    const job = (seconds) => jobs.run({}, { ...inputs, "build-args": `PATIENCE=${seconds}` });

    expect(await job(600)).toMatchObject({ code: 1, ran: ["dependencies", "sibling", "slow"], uploads: 1, warned: [] });
    expect(await job(0)).toMatchObject({ code: 0, ran: ["slow"], uploads: 1, warned: [] });
  });

  test("each platform keeps its own finished steps", async () => {
    const { did } = jobs;
    const Dockerfile = `FROM --platform=$BUILDPLATFORM ${lab.image} AS build
ARG TARGETARCH
RUN ${did("dependencies-$TARGETARCH")} && ${noise("/a")}
COPY source /source
RUN --mount=type=cache,target=/signal touch /signal/$TARGETARCH; until [ $(ls /signal | wc -l) = 2 ]; do sleep 0.1; done; sh /source
FROM scratch
COPY --from=build /a /
`;
    const job = (source) => jobs.run({ Dockerfile, source }, { cache: "layers", platforms: "amd64,linux/arm64/v8" });
    const ran = ["dependencies-amd64", "dependencies-arm64"];
    expect(await job("[ $TARGETARCH = amd64 ]")).toMatchObject({ code: 1, ran, uploads: 1, warned: [] });
    expect(await job("true")).toMatchObject({ code: 0, ran: [], uploads: 1, warned: [] });
  });

  test("steps that Docker calls cached before a missing file never ran, and are not run to be saved", async () => {
    const Dockerfile = `FROM ${lab.image}\nRUN ${jobs.did("never")}\nRUN true\nCOPY missing /\n`;
    const result = await jobs.run({ Dockerfile }, { cache: "layers", "cache-key": "missing" });
    expect(result).toMatchObject({ outputs: { "failure-reason": "missing-file" }, ran: [], uploads: 0, warned: [] });
  });

  test("the user's own caches work beside ours", async () => {
    const files = { Dockerfile: `FROM ${lab.image}\nRUN ${jobs.did("compile")} && touch /beside\n` };
    const folder = lab.project();
    const exporting = { cache: "layers", "cache-to": `type=local,dest=${folder}`, "cache-key": "exports" };
    expect(await jobs.run(files, exporting)).toMatchObject({ code: 0, ran: ["compile"], uploads: 1, warned: [] });

    const importing = { cache: "layers", "cache-from": `type=local,src=${folder}`, "cache-key": "imports" };
    const second = await jobs.run(files, importing);
    expect(second).toMatchObject({ code: 0, ran: [], uploads: 1, warned: [] });
    expect(second.summary).toContain("layers: miss");
  });

  test("an output in the context repeats no step", async () => {
    const files = { Dockerfile: `FROM ${lab.image}\nCOPY . /source\nRUN ${jobs.did("compile")} && touch /made\n` };
    const output = { load: false, tags: "", outputs: "type=local,dest=out/files", "cache-key": "own" };
    // With such a token the layers go into an archive, which takes a second build.
    const env = { ACTIONS_RUNTIME_TOKEN: "opaque" };
    const result = await jobs.run(files, { ...output, cache: "layers" }, { env });
    expect(result).toMatchObject({ code: 0, ran: ["compile"], uploads: 1, warned: [] });
  });
});
