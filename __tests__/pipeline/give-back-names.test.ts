import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { withNamesGivenBack } from "../../src/pipeline/give-back-names.ts";

const daemon = vi.hoisted(() => ({ events: [], removed: [] }));
vi.mock("../../src/health/removed-names.ts", () => ({
  async listRemovedNames() {
    await new Promise(setImmediate);
    daemon.events.push("answer");
    return daemon.removed;
  },
}));
vi.mock("../../src/health/apply/restore-names.ts", () => ({
  restoreInTurn: async () => daemon.events.push("restore"),
}));

const [load, push, files] = [{ name: "load" }, { name: "push" }, { name: "output", value: "type=local,dest=out" }];

test.each([
  [load, [], false, "build answer"],
  [load, [{}], false, "build answer restore build"],
  [load, [{}], true, "build answer stopped restore build"],
  [push, [], false, "answer build"],
  [push, [{}], false, "answer restore build"],
  [files, [{}], false, "answer restore build"],
])("%#: no build that began without a removed name counts", async (flag, removed, isSlow, expected) => {
  const events = [];
  Object.assign(daemon, { events, removed });
  const session = { docker: { hasCli: true }, signal: new AbortController().signal };
  const result = await withNamesGivenBack(session, [{ request: { flags: [flag] } }], async ({ signal }) => {
    const place = events.push("build") - 1;
    if (isSlow && place === 0) await once(signal, "abort").then(() => events.push("stopped"));
    return place;
  });
  expect(events.join(" ")).toBe(expected);
  expect(result).toBe(events.lastIndexOf("build"));
});
