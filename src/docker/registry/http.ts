import { readdirSync, readFileSync } from "node:fs";
import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import tls from "node:tls";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { isLoopback } from "../reference.ts";

export interface Request {
  method: "GET" | "HEAD" | "POST" | "PUT";
  headers: Readonly<Record<string, string>>;
  body?: string | Buffer | Readable;
  /** Docker does not check this registry's certificate either. */
  insecure: boolean;
  signal: AbortSignal;
}

const MOST_REDIRECTS = 10;

/** Resolves when the headers arrive. The caller reads or destroys the body. */
export async function send(url: URL, request: Request, redirects = 0): Promise<IncomingMessage> {
  const { method, headers, body, insecure, signal } = request;
  const proxy = isLoopback(url.host) ? "" : getProxyForUrl(url.href);
  const options = {
    method,
    headers: { "user-agent": "buildmedic", ...headers },
    signal,
    // The request's signal does not reach a tunnel that is still being opened, which would keep the process alive.
    agent: proxy ? new HttpsProxyAgent(proxy, { signal }) : undefined,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing =
      url.protocol === "https:"
        ? httpsRequest(
            url,
            { ...options, ...certificatesFor(url.host, insecure), rejectUnauthorized: !insecure },
            resolve,
          )
        : httpRequest(url, options, resolve);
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

/** The system's authorities, and the certificates that the daemon is given for this registry. */
function certificatesFor(host: string, insecure: boolean): tls.SecureContextOptions {
  const folder = join("/etc/docker/certs.d", host);
  const read = (extension: string) => {
    try {
      const names = readdirSync(folder).filter((name) => name.endsWith(extension));
      return names.map((name) => readFileSync(join(folder, name), "utf8"));
    } catch {
      return [];
    }
  };
  const [own, [key], [cert]] = [read(".crt"), read(".key"), read(".cert")];
  // Loading the authorities takes longer than asking a registry on this machine.
  if (insecure) return key ? { key, cert } : {};
  // Node reads the system's store from 22.15 on.
  const { getCACertificates }: typeof tls & { getCACertificates?(type: string): string[] } = tls;
  const known = getCACertificates ? ["default", "system"].flatMap(getCACertificates) : tls.rootCertificates;
  return { ...((getCACertificates || own.length > 0) && { ca: [...known, ...own] }), ...(key && { key, cert }) };
}
