import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { callApi } from "../../src/docker/api-call.ts";
import { connectApi } from "../../src/docker/api-client.ts";
import { capture } from "../../src/docker/process.ts";
import { CALL_SECONDS, LONG_CALL_SECONDS, NoAnswer } from "../../src/docker/time-limit.ts";
import { failureOf } from "../../src/pipeline/failure-of.ts";

const { signal } = new AbortController();
const endlessProgram = [process.execPath, "-e", "setInterval(() => {}, 1000)"] as const;

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

/** Accepts a connection and never answers. */
async function frozenDaemon() {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  vi.stubEnv("DOCKER_HOST", `tcp://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const engine = connectApi(false);
  onTestFinished(() => {
    engine.close();
    server.close();
  });
  const docker = { buildx: null, hasCli: false, apiClient: async () => engine, close: async () => engine.close() };
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  return { docker, connected: once(server, "connection") };
}

test.each([
  [undefined, CALL_SECONDS],
  [LONG_CALL_SECONDS, LONG_CALL_SECONDS],
])("with the limit %s, a request to a frozen daemon ends after %i s as engine/unavailable", async (limit, seconds) => {
  const { docker, connected } = await frozenDaemon();
  const ended = vi.fn(failureOf);
  const call = callApi({ docker, signal }, (api) => api.ping(), limit).catch(ended);
  const [socket] = await connected;

  await vi.advanceTimersByTimeAsync(seconds * 1000 - 1);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(await call).toMatchObject({
    kind: "engine",
    reason: "unavailable",
    message: `the Docker daemon did not answer within ${seconds} s`,
  });

  await Promise.all([once(socket, "close"), docker.close()]);
});

test("a command that never ends is stopped and named", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const call = capture(endlessProgram, { signal }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(CALL_SECONDS * 1000);
  expect(await call).toBeInstanceOf(NoAnswer);
  expect((await call).message).toBe(`${endlessProgram.join(" ")} did not answer within ${CALL_SECONDS} s`);
});

test("a cancel is not taken for a time limit", async () => {
  const cancel = new AbortController();
  const call = capture(endlessProgram, { signal: cancel.signal });
  cancel.abort(new Error("stopped by SIGINT"));
  await expect(call).rejects.toThrow("stopped by SIGINT");
});
