import assert from "node:assert/strict";
import { serveCacheService } from "../../__tests__/cache/cache-service.js";
import { renewBuilder, startJobs } from "../../__tests__/cache/hosted-runner.js";
import { startLab } from "../../__tests__/lab/lab.js";
import { check, median, milliseconds, seconds, table, withLab } from "./measure.js";
import { runOtherAction } from "./other-action.js";

const STEP_SECONDS = 10;
/** Each build's source file, and the steps that it has to run. */
const builds = {
  cold: ["echo 1", ["compile", "download"]],
  unchanged: ["echo 1", []],
  "last step changed": ["echo 2", ["compile"]],
};

const formatBytes = (bytes) => (bytes < 1e6 ? `${(bytes / 1e3).toFixed(0)} kB` : `${(bytes / 1e6).toFixed(0)} MB`);

/** The whole step, restoring and saving included. Each job gets an empty builder, and each series an empty cache. */
export async function cache(otherAction, { megabytes = 300, rounds = 2 } = {}) {
  await withLab(startLab("28+builder"), async (lab) => {
    const service = await serveCacheService(lab);
    const { did, reports } = await startJobs(lab, service);
    const Dockerfile = `FROM ${lab.image}
RUN ${did("download")} && sleep ${STEP_SECONDS} && head -c ${megabytes}000000 /dev/urandom > /packages
COPY source /source
RUN ${did("compile")} && sh /source > /app
`;
    const { env } = service;
    const contenders = {
      async buildmedic(inputs, cwd) {
        const result = await lab.action({ ...inputs, cache: "layers" }, { cwd, env });
        check(result.code === 0 && result.warnings.length === 0 && !result.log.includes("as an archive"), result);
      },
      ...(otherAction && {
        "`type=gha`": (inputs, cwd) => {
          // With a token, BuildKit would ask GitHub's API for the cache's keys.
          const gha = { "cache-from": "type=gha", "cache-to": "type=gha,mode=max", "github-token": "" };
          return runOtherAction(lab, otherAction, { ...inputs, ...gha }, { cwd, env });
        },
      }),
    };

    const results = new Map();
    async function series(output, contender, round) {
      service.clear();
      const name = `app-${round}-${Object.keys(contenders).indexOf(contender)}`;
      const tags = output === "push" ? `${lab.registry}/${name}` : "app";
      for (const [build, [source, steps]] of Object.entries(builds)) {
        await lab.run(["docker", "image", "rm", "--force", "app"]);
        await renewBuilder(lab);
        service.bytes = { uploaded: 0, downloaded: 0 };
        reports.length = 0;
        const cwd = lab.project({ Dockerfile, source });
        const inputs = { context: ".", network: "host", tags, [output]: true };
        const time = await milliseconds(() => contenders[contender](inputs, cwd));
        assert.deepEqual(reports.toSorted(), steps, `${contender} ran the wrong steps in: ${output}, ${build}`);
        const key = [output, build, contender].join();
        results.set(key, [...(results.get(key) ?? []), { time, ...service.bytes }]);
      }
    }

    const names = Object.keys(contenders);
    const title = `Cache: a step of ${STEP_SECONDS} s and ${megabytes} MB, medians of ${rounds} alternating rounds`;
    const row = table(title, ["Output", "Build", ...names.flatMap((name) => [name, "Uploaded", "Downloaded"])]);
    for (const output of ["push", "load"]) {
      for (let round = 0; round < rounds; round++)
        for (const name of round % 2 ? names.toReversed() : names) await series(output, name, round);
      for (const build of Object.keys(builds)) {
        const cells = names.flatMap((name) => {
          const of = (field) => median(results.get([output, build, name].join()).map((result) => result[field]));
          return [seconds(of("time")), formatBytes(of("uploaded")), formatBytes(of("downloaded"))];
        });
        row(output, build, ...cells);
      }
    }
  });
}
