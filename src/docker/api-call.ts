import { setMaxListeners } from "node:events";
import type { Readable } from "node:stream";
import { promisify } from "node:util";
import type Dockerode from "dockerode";
import type { DaemonInfo } from "./api-client.ts";
import type { Docker } from "./client.ts";
import { CALL_SECONDS, untilAborted, withTimeLimit } from "./time-limit.ts";

/** The part of a session that talking to Docker needs. */
export interface Connection {
  docker: Docker;
  signal: AbortSignal;
}

/** One Engine API request. It stops waiting when the signal aborts or the time is up; few of dockerode's methods can. */
export async function callApi<T>(
  connection: Connection,
  request: (api: Dockerode) => Promise<T>,
  limitSeconds = CALL_SECONDS,
): Promise<T> {
  const { api } = await connection.docker.apiClient();
  return untilAborted(withTimeLimit(connection, limitSeconds, "the Docker daemon").signal, () => request(api));
}

/** For a request that dockerode's methods cannot make. The answer is parsed JSON, unless it `isStream`. */
export function callEndpoint<T>(
  connection: Connection,
  request: { path: string; options?: object; file?: Buffer | Readable; isStream?: boolean },
  limitSeconds = CALL_SECONDS,
): Promise<T> {
  const method = request.file ? "POST" : "GET";
  const whole = { ...request, method, path: `${request.path}?`, statusCodes: { 200: true as const } };
  const abortSignal = request.isStream ? connection.signal : undefined;
  const send = ({ modem }: Dockerode) => promisify(modem.dial.bind(modem))({ ...whole, abortSignal }) as Promise<T>;
  return callApi(connection, send, limitSeconds);
}

/** Sends an archive. Once its answer has begun, the daemon can report an error only in its last line, which this gives. */
export async function errorOnUpload(
  connection: Connection,
  path: string,
  options: object,
  file: Buffer | Readable,
  limitSeconds?: number,
) {
  // Several lines come as bytes, and a single one parsed.
  const answer = await callEndpoint<Buffer | object>(connection, { path, options, file }, limitSeconds);
  const last = Buffer.isBuffer(answer) ? JSON.parse(String(answer).trim().split("\n").at(-1) || "{}") : answer;
  return (last as { errorDetail?: { message?: string } }).errorDetail?.message ?? "";
}

export function daemonInfo(connection: Connection): Promise<DaemonInfo> {
  return callApi(connection, async () => (await connection.docker.apiClient()).info());
}

/** After a cancel, how long removing our own leftovers may take. With the build's grace it stays under 5 s. */
const CLEAN_UP_MS = 2000;

/** A connection that keeps working for a moment after a cancel, so that what was created can still be removed. */
export function withTimeToCleanUp({ docker, signal }: Connection): Connection {
  const later = new AbortController();
  const abortLater = () => setTimeout(() => later.abort(signal.reason), CLEAN_UP_MS).unref();
  // One listener for each image probed is no leak.
  setMaxListeners(0, signal);
  if (signal.aborted) abortLater();
  else signal.addEventListener("abort", abortLater);
  return { docker, signal: later.signal };
}

/** The HTTP status with which the daemon answered. Null for an error on the way there. */
export function statusOf(error: unknown): number | null {
  return error instanceof Error && "statusCode" in error && typeof error.statusCode === "number"
    ? error.statusCode
    : null;
}

/** The daemon's own words, without dockerode's prefix. */
export function daemonMessage(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^\(HTTP code \d+\) [^-]*- /, "").trim();
}

/** For a `catch`. An error that is not the daemon's answer, such as a timeout, says nothing about the request. */
export function daemonMessageOrThrow(error: unknown): string {
  if (statusOf(error) === null) throw error;
  return daemonMessage(error);
}

/** Null when the daemon says that there is no such thing. */
export async function unlessMissing<T>(request: Promise<T>): Promise<T | null> {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === 404) return null;
    throw error;
  }
}
