import { existsSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { type BuildRequest, flagValue } from "../request/request.ts";

/** Where Docker takes the Dockerfile from. */
export type DockerfileOrigin =
  | { from: "disk"; path: string }
  /** `path` is relative to the repository's root. */
  | { from: "git"; remote: string; ref: string; path: string }
  /** Standard input is the Dockerfile, or an archive that has it at `path`. */
  | { from: "stdin"; path: string }
  | { from: "url"; url: string };

export function isRemote(context: string): boolean {
  return (
    /^(https?|git|ssh):\/\/|^[\w.-]+@[\w.-]+:/.test(context) || (/^github\.com\//.test(context) && !existsSync(context))
  );
}

export function dockerfileOrigin(request: BuildRequest): DockerfileOrigin {
  const { context } = request;
  const file = flagValue(request, "file");
  if (file === "-" || context === "-") return { from: "stdin", path: file ?? "Dockerfile" };
  if (file && isRemote(file)) return { from: "url", url: file };
  if (!isRemote(context)) return { from: "disk", path: file ?? defaultDockerfile(context) };
  // With a remote context, buildx reads an absolute path from the local disk.
  if (file && isAbsolute(file) && existsSync(file)) return { from: "disk", path: file };

  const [, remote = "", query = "", ref = "", folder = ""] =
    /^([^?#]*)(?:\?([^#]*))?(?:#([^:]*):?(.*))?$/s.exec(context) ?? [];
  if (/^https?:/.test(remote) && !remote.endsWith(".git")) return { from: "url", url: context };
  const options = new URLSearchParams(query);
  const option = (...names: string[]) => names.map((name) => options.get(name)).find(Boolean);
  return {
    from: "git",
    remote: remote.startsWith("github.com/") ? `https://${remote}` : remote,
    ref: ref || option("checksum", "commit", "ref", "tag", "branch") || "HEAD",
    path: posix.join(".", folder || option("subdir") || "", file ?? "Dockerfile"),
  };
}

/** Docker also accepts the name in lower case. */
function defaultDockerfile(context: string): string {
  const [usual, lowerCase] = [join(context, "Dockerfile"), join(context, "dockerfile")];
  return !existsSync(usual) && existsSync(lowerCase) ? lowerCase : usual;
}
