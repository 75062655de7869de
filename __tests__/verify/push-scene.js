import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect } from "vitest";
import { proxyRegistry } from "../lab/faults.js";
import { story } from "../recover/scene.js";

/** For a `describeLab` block: a proxy before the lab's registry, and a new repository there for each test. */
export function pushScene(lab) {
  let proxy;
  let second;
  beforeAll(async () => {
    proxy = await proxyRegistry(lab);
  });

  /** Reads the registry's storage, so no code of the product and no proxy has a say. */
  function served(name) {
    const [, host, path, mark, reference] = /^([^/]+)\/([^:@]+)([:@])(.+)$/.exec(name);
    const folder = host === second?.host ? second.folder : proxy.folder;
    const link = mark === "@" ? `revisions/${reference.replace(":", "/")}` : `tags/${reference}/current`;
    const file = join(folder, "docker/registry/v2/repositories", path, "_manifests", link, "link");
    return existsSync(file) ? readFileSync(file, "utf8") : null;
  }

  return () => {
    const path = randomUUID();
    const repository = `${proxy.host}/${path}`;
    const cwd = lab.project({ Dockerfile: `FROM scratch\nCOPY Dockerfile /${path}\n` });
    const start = (tags, inputs, env) =>
      lab.startAction({ context: ".", push: true, tags: tags.join("\n"), "retry-delay": 0, ...inputs }, { cwd, env });
    /** What another job does, at once: it gives the tag to the lab's base, in the registry's storage. Returns the digest. */
    function takeTag(tag) {
      const [base, own] = ["base", path].map((name) => join(proxy.folder, "docker/registry/v2/repositories", name));
      for (const links of ["_layers", "_manifests/revisions"])
        cpSync(join(base, links), join(own, links), { recursive: true });
      const [digest, current] = [served(proxy.image), join(own, "_manifests/tags", tag, "current")];
      mkdirSync(current, { recursive: true });
      writeFileSync(join(current, "next"), digest);
      renameSync(join(current, "next"), join(current, "link"));
      return digest;
    }
    return {
      proxy,
      path,
      repository,
      cwd,
      tags: [`${repository}:1`, `${repository}:latest`],
      served,
      secondRegistry: async () => (second ??= await proxyRegistry(lab, { empty: true })),
      start,
      push: (tags, inputs, env) => start(tags, inputs, env).done,
      /** Matches the upload of a manifest. */
      put: (reference) => new RegExp(`^PUT /v2/${path}/manifests/${reference}`),
      puts: (reference) =>
        proxy.requests.filter(({ line }) => line === `PUT /v2/${path}/manifests/${reference}`).length,
      takeTag,
      takeTagBeforeRetry(tag) {
        proxy.heal();
        return takeTag(tag);
      },
      expectVerified(result, tags, outputs) {
        expect(result.outputs, story(result)).toMatchObject({
          "failure-kind": "none",
          "push-verified": "true",
          ...outputs,
        });
        const { digest, metadata, imageid } = result.outputs;
        expect(tags.map(served), story(result)).toEqual(tags.map(() => digest));
        expect(imageid).toMatch(/^sha256:/);
        if (!lab.engine.startsWith("20")) expect(JSON.parse(metadata)["containerimage.digest"]).toBe(digest);
      },
    };
  };
}
