/** An image name as Docker resolves it: `app` is `docker.io/library/app:latest`. A digest wins over a tag. */
export function fullReference(reference: string): string {
  const { tag, digest } = splitReference(reference);
  const { registry, path } = splitName(reference);
  return `${registry}/${path}${digest ? `@${digest}` : `:${tag}`}`;
}

export function splitReference(reference: string): { repository: string; tag: string; digest: string | null } {
  const [name = "", digest = null] = reference.split("@");
  const colon = name.lastIndexOf(":");
  if (colon <= name.lastIndexOf("/")) return { repository: name, tag: "latest", digest };
  return { repository: name.slice(0, colon), tag: name.slice(colon + 1), digest };
}

/** `app:1` is `library/app` in the registry `docker.io`. */
export function splitName(reference: string): { registry: string; path: string } {
  const { repository } = splitReference(reference);
  const [first = "", ...rest] = repository.split("/");
  const namesRegistry = rest.length > 0 && (/[.:A-Z]/.test(first) || first === "localhost");
  const registry = namesRegistry && first !== "index.docker.io" ? first : "docker.io";
  const path = namesRegistry ? rest.join("/") : repository;
  return { registry, path: registry === "docker.io" && !path.includes("/") ? `library/${path}` : path };
}

/** Docker speaks plain HTTP to a registry on this machine, and never through a proxy. */
export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);
}

/** BuildKit prints an image as `name:tag@digest`, and a Dockerfile may give either. Digests decide where both have one. */
export function isSameImage(a: string, b: string): boolean {
  const bothPinned = a.includes("@") && b.includes("@");
  const comparable = (reference: string) => fullReference(bothPinned ? reference : reference.replace(/@.*/, ""));
  return comparable(a) === comparable(b);
}

export function hasTag(name: string): boolean {
  return /:[^/]+$/.test(name);
}
