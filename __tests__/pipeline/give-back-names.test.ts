import { once } from "node:events";
import { expect, test } from "vitest";
import { withNamesGivenBack } from "../../src/pipeline/give-back-names.ts";

/** A repair's first call asks for the lock, which this daemon refuses. */
function sessionWith(removed, events) {
  const api = {
    async listVolumes() {
      await new Promise(setImmediate);
      events.push("answer");
      return { Volumes: removed };
    },
    async createVolume() {
      events.push("restore");
      throw Object.assign(new Error("refused"), { statusCode: 500 });
    },
  };
  const docker = { hasCli: true, apiClient: async () => ({ api }) };
  return { docker, log: { warn() {} }, signal: new AbortController().signal };
}

const [load, push, files] = [{ name: "load" }, { name: "push" }, { name: "output", value: "type=local,dest=out" }];

test.each([
  [load, [], false, "build answer"],
  [load, [{}], false, "build answer restore build"],
  [load, [{}], true, "build answer stopped restore build"],
  [load, [{}], false, "answer restore build", null],
  [push, [], false, "answer build"],
  [push, [{}], false, "answer restore build"],
  [files, [{}], false, "answer restore build"],
])(
  "%#: no build that began without a removed name counts",
  async (flag, removed, isSlow, expected, buildx = ["buildx"]) => {
    const events = [];
    const session = sessionWith(removed, events);
    session.docker.buildx = buildx;
    const result = await withNamesGivenBack(session, [{ request: { flags: [flag] } }], async ({ signal }, started) => {
      started();
      const place = events.push("build") - 1;
      if (isSlow && place === 0) await once(signal, "abort").then(() => events.push("stopped"));
      return place;
    });
    expect(events.join(" ")).toBe(expected);
    expect(result).toBe(events.lastIndexOf("build"));
  },
);
