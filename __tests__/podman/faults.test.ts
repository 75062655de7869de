import { readdirSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { fillDisk } from "../lab/faults.js";
import { labTest } from "../lab/vitest.js";

// Podman's `builder prune` removes every image that no container uses.
labTest("a full disk costs no image", "podman", { disk: "40m" }, async (lab) => {
  await lab.docker("build", "-t", "unused", lab.project({ Dockerfile: "FROM scratch\nCOPY a /\n", a: "a" }));
  const before = await lab.docker("images", "--all", "--quiet");
  await fillDisk(lab, 5);
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY big /\n`, big: Buffer.alloc(10e6, "x") });
  const { outputs } = await lab.action({ context: ".", prune: "all" }, { cwd });
  expect(outputs).toMatchObject({ "failure-reason": "disk-full", attempts: "1" });
  expect(await lab.docker("images", "--all", "--quiet")).toBe(before);
});

// Podman finds the last step cached, and ends with success.
labTest("an image whose layer is lost is not verified, and nothing is deleted for it", "podman", async (lab) => {
  const cwd = lab.project({ Dockerfile: `FROM ${lab.image}\nCOPY lost /\n`, lost: "" });
  await lab.docker("build", "-t", "app", cwd);
  const before = await lab.docker("images", "--all", "--quiet");
  const layers = `${lab.dataRoot}/storage/overlay`;
  const file = readdirSync(layers, { recursive: true, encoding: "utf8" }).find((path) => path.endsWith("/diff/lost"));
  rmSync(`${layers}/${file?.split("/")[0]}`, { recursive: true });

  const inputs = { context: ".", tags: "app", load: true, "remove-damaged-images": "all" };
  const { code, outputs } = await lab.action(inputs, { cwd });
  expect(code).toBe(125);
  expect(outputs).toMatchObject({ "failure-reason": "cache-corrupt", "load-verified": "false" });
  const doctor = await lab.cli(["doctor", "--fix", "--remove-damaged-images=all"]);
  expect(doctor).toMatchObject({ code: 125, stdout: expect.stringContaining("--fix deletes nothing") });
  expect((await lab.docker("images", "--all", "--quiet")).split("\n")).toEqual(
    expect.arrayContaining(before.split("\n")),
  );
});
