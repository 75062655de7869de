// Requests to one repository, with the scheme and the login that its registry asks for.
import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import type { Credentials } from "./credentials.ts";
import { canResend, type Request, send } from "./http.ts";

export interface Address {
  /** With the port, and without a scheme. */
  host: string;
  /** The repository's name in the registry, such as `library/node`. */
  path: string;
  /** Docker may use plain HTTP for it, or accept any certificate. */
  insecure: boolean;
  credentials: Credentials;
}

/** An answer that is neither yes nor no. */
export class UnexpectedStatus extends Error {
  readonly status: number;

  constructor(what: string, { statusCode = 0, statusMessage }: IncomingMessage, reason = "") {
    super(`${what} ${statusCode} ${statusMessage}${reason && `: ${reason}`}`);
    this.status = statusCode;
  }
}

const LONGEST_REFUSAL = 8192;

type Actions = "pull" | "pull,push";

/** The returned function takes a URL, which may be relative to the repository. It gives null for a 404, and throws for any other refusal. */
export function openAccess(address: Address, actions: Actions, signal: AbortSignal) {
  const { host, path, insecure } = address;
  let scheme = "https";
  let authorization: Promise<string> | undefined;

  return async function ask(
    method: Request["method"],
    resource: string,
    headers: Request["headers"],
    body?: Request["body"],
  ): Promise<IncomingMessage | null> {
    const used = { scheme, authorization };
    const base = new URL(`${used.scheme}://${host}/v2/${path}/`);
    const url = new URL(resource, base);
    // An upload may go to a storage service, which must not see the login.
    const all =
      authorization && url.origin === base.origin ? { ...headers, authorization: await authorization } : headers;
    const response = await send(url, { method, headers: all, body, registryHost: host, insecure, signal }).catch(
      (error) => {
        if (!insecure || used.scheme === "http" || signal.aborted || !canResend(body)) throw error;
        scheme = "http";
      },
    );
    if (!response) return ask(method, resource, headers, body);
    const { statusCode = 0 } = response;
    const reason = statusCode >= 400 && (method === "PUT" || method === "POST") ? await reasonIn(response) : "";
    // Reading to the end keeps the connection for the next request.
    if (method !== "GET") response.resume();
    if (statusCode >= 200 && statusCode <= 299) return response;
    if (method === "GET") response.destroy();
    if (statusCode === 404) return null;
    if (statusCode !== 401 || used.authorization || !canResend(body))
      throw new UnexpectedStatus(`${host} answered`, response, reason);
    authorization ??= answerChallenge(response.headers["www-authenticate"] ?? "", address, actions, signal);
    return ask(method, resource, headers, body);
  };
}

/** Why the registry refused a write, worded as Docker shows it. Empty for a proxy's page, or anything else. */
async function reasonIn(response: IncomingMessage): Promise<string> {
  try {
    let body = "";
    for await (const text of response.setEncoding("utf8")) {
      body += text;
      if (body.length > LONGEST_REFUSAL) return "";
    }
    const [{ code, message }] = JSON.parse(body).errors;
    return [code?.toLowerCase().replaceAll("_", " "), message].filter(Boolean).join(": ");
  } catch {
    return "";
  }
}

/** The value of the Authorization header that the registry asked for. */
async function answerChallenge(
  challenge: string,
  address: Address,
  actions: Actions,
  signal: AbortSignal,
): Promise<string> {
  const { host, path, insecure, credentials } = address;
  const { username, password, identitytoken, registrytoken } = credentials;
  const basic = `Basic ${Buffer.from(`${username ?? ""}:${password ?? ""}`).toString("base64")}`;
  const field = (name: string) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1] ?? "";
  if (!/^bearer /i.test(challenge)) return basic;
  if (registrytoken) return `Bearer ${registrytoken}`;

  const url = new URL(field("realm"));
  if (url.protocol !== "https:" && !insecure) throw new Error(`${host} asks for credentials over plain HTTP`);
  const query = new URLSearchParams({ service: field("service"), scope: `repository:${path}:${actions}` });
  const refresh = { grant_type: "refresh_token", client_id: "buildmedic", refresh_token: identitytoken ?? "" };
  const form = { "content-type": "application/x-www-form-urlencoded" };
  if (!identitytoken) for (const [name, value] of query) url.searchParams.set(name, value);
  const how: Pick<Request, "method" | "headers" | "body"> = identitytoken
    ? { method: "POST", headers: form, body: `${query}&${new URLSearchParams(refresh)}` }
    : { method: "GET", headers: username ? { authorization: basic } : {} };
  const response = await send(url, { ...how, registryHost: host, insecure, signal });
  if (response.statusCode !== 200) {
    throw new UnexpectedStatus(`${host} refused a token:`, response.destroy());
  }
  const { token, access_token } = (await json(response)) as { token?: string; access_token?: string };
  return `Bearer ${token ?? access_token}`;
}
