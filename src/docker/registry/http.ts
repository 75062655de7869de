import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline, Readable } from "node:stream";
import type { SecureContextOptions } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { certificatesFor } from "./certificates.ts";
import { proxyFor } from "./proxy.ts";

export interface Request {
  method: "GET" | "HEAD" | "POST" | "PUT";
  headers: Readonly<Record<string, string>>;
  body?: string | Buffer | Readable;
  /** Its certificates also apply to its token server, and to wherever it redirects. */
  registryHost: string;
  /** Docker does not check this registry's certificate either. */
  insecure: boolean;
  signal: AbortSignal;
}

const MOST_REDIRECTS = 10;

/** Resolves when the headers arrive. The caller reads or destroys the body. */
export async function send(url: URL, request: Request, redirects = 0): Promise<IncomingMessage> {
  const { method, headers, body, registryHost, insecure, signal } = request;
  const isSecure = url.protocol === "https:";
  const proxy = proxyFor(url, process.env);
  const usesTls = isSecure || proxy?.protocol === "https:";
  // The request's signal does not reach a tunnel that is still being opened, which would keep the process alive.
  const connection = { signal, ...(usesTls && certificatesFor(registryHost, insecure)) };
  const options = {
    ...connection,
    method,
    headers: { "user-agent": "buildmedic", ...headers },
    agent: proxy ? agentFor(proxy, isSecure, connection) : undefined,
    rejectUnauthorized: !insecure,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = (isSecure ? httpsRequest : httpRequest)(url, options, resolve);
    // The agent would pass the proxy's refusal off as the registry's answer, where a 404 means that the image is missing.
    outgoing.on("proxyConnect", ({ statusCode, statusText }: { statusCode: number; statusText: string }) => {
      if (statusCode === 200) return;
      outgoing.destroy();
      reject(new Error(`the proxy ${proxy?.host} answered ${statusCode} ${statusText} for ${url.host}`));
    });
    outgoing.on("error", reject);
    if (body instanceof Readable) pipeline(body, outgoing, (error) => error && reject(error));
    else outgoing.end(body);
  });
  const { statusCode = 0 } = response;
  if (
    statusCode < 300 ||
    statusCode > 399 ||
    !response.headers.location ||
    redirects >= MOST_REDIRECTS ||
    !canResend(body)
  ) {
    return response;
  }
  response.destroy();
  const next = new URL(response.headers.location, url);
  // Blobs are often served by a storage service, which must not see the registry's credentials.
  // The other headers stay: without Accept, a registry hides an OCI manifest or converts it to another digest.
  const { authorization: _, ...harmless } = headers;
  const kept = next.origin === url.origin ? request : { ...request, headers: body ? {} : harmless, body: undefined };
  return send(next, kept, redirects + 1);
}

export function canResend(body: Request["body"]): boolean {
  return !(body instanceof Readable);
}

/** Plain HTTP gets no tunnel, since proxies commonly allow one only to port 443. */
function agentFor(proxy: URL, tunnels: boolean, options: SecureContextOptions & { signal: AbortSignal }) {
  if (!/^https?:$/.test(proxy.protocol)) throw new Error(`the proxy ${proxy.host} is not an HTTP or HTTPS proxy`);
  return tunnels ? new HttpsProxyAgent(proxy, options) : new HttpProxyAgent(proxy, options);
}
