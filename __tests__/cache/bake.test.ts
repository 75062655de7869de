import { expect } from "vitest";
import { inFullRun, labTest } from "../lab/vitest.js";
import { serveCacheService } from "./cache-service.js";
import { renewBuilder, startJobs, withQuickClient } from "./hosted-runner.js";

for (const engine of ["28-containerd", ...inFullRun("28+builder")])
  labTest("each Bake target keeps its own layers, and a shared mount is kept once", engine, keepsTargetsApart);

async function keepsTargetsApart(lab) {
  const service = await serveCacheService(lab);
  const { did, reports } = await startJobs(lab, service);
  const ownCache = lab.project();
  const step = (name) => `RUN --mount=type=cache,target=/c ${did(name)} && ls /c > /seen && touch /c/${name}`;
  const target = (name, more) => ({ dockerfile: name, network: "host", tags: [name], ...more });
  const definition = {
    group: { default: { targets: ["api", "web"] } },
    target: {
      base: target("base"),
      api: target("api", { contexts: { [`${lab.registry}/linked`]: "target:base" } }),
      web: target("web", { "cache-to": [`type=local,dest=${ownCache}`] }),
    },
  };
  async function job(source) {
    reports.length = 0;
    const cwd = lab.project({
      "docker-bake.json": JSON.stringify(definition),
      base: `FROM ${lab.image}\nRUN ${did("base")} && touch /base\n`,
      api: `FROM ${lab.registry}/linked\n${step("api")}\n`,
      web: `FROM ${lab.image}\nRUN ${did("tools")} && touch /tools\nCOPY source /\n${step("web")} && sh /source\n`,
      source,
    });
    const inputs = {
      source: ".",
      load: true,
      allow: "network.host\nfs=*",
      cache: "layers, mounts",
      "keep-going": true,
      "verify-contents": "never",
      set: `web.cache-from=type=registry,ref=${lab.image}`,
    };
    const result = await lab.bake(inputs, { cwd, env: withQuickClient(service.env) });
    return { ...result, ran: [...new Set(reports)].sort() };
  }

  const failed = await job("exit 3");
  expect(failed.warnings).toEqual([]);
  expect(failed, failed.log).toMatchObject({ code: 3, ran: ["api", "base", "tools", "web"] });
  await renewBuilder(lab);
  const fixed = await job("true");
  expect(fixed, fixed.log).toMatchObject({ code: 0, ran: ["web"], warnings: [] });
  expect(fixed.summary).toContain("layers of web: hit; new layers saved");
  expect(fixed.summary).toContain("mounts of web: shared with an earlier target");
  expect(await lab.docker("run", "--pull=never", "--rm", "--network=none", "web", "cat", "/seen")).toBe("api\nweb");
  expect(fixed.log).toContain(`importing cache manifest from ${lab.image}`);
  expect(await lab.sh(`ls ${ownCache}`)).toContain("index.json");
}
