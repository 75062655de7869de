import { posix } from "node:path";
import { attributesOf } from "../../core/attributes.ts";
import { parseBoolean } from "../../docker/boolean.ts";
import { expandVariables, type Scope } from "../../dockerfile/expand-variables.ts";

/** One `--mount` of a RUN. `label` is such as `cache /root/.npm`, and a `target` is absolute. */
export type StepMount = { label: string } & (BindMount | SecretMount | { type: "other" });

interface BindMount {
  type: "bind";
  /** As written. */
  options: string;
  target: string;
  writable: boolean;
}

interface SecretMount {
  type: "secret";
  id: string;
  /** Null for a secret that is only a variable. */
  target: string | null;
  variable: string | null;
  uid: number;
  gid: number;
  mode: number;
}

/** Reads a mount as BuildKit does, with the step's variables and working directory. */
export function parseMount(options: string, scope: Scope, workdir: string): StepMount {
  const attributes = [...attributesOf(options)].map(([key, value]) => [key, expandVariables(value, scope)] as const);
  const last = (...names: string[]) => attributes.findLast(([key]) => names.includes(key));
  const option = (...names: string[]) => last(...names)?.[1] ?? "";
  const [type, path] = [option("type").toLowerCase() || "bind", option("target", "dst", "destination")];

  if (type === "secret") {
    const id = option("source", "src") || option("id") || posix.basename(path);
    const variable = option("env") || null;
    // Unlike the others, a secret's relative target starts at the root.
    const target = path || !variable ? posix.resolve("/", path || `/run/secrets/${posix.basename(id)}`) : null;
    const places = [target, variable && `$${variable}`].filter(Boolean).join(" and ");
    const [uid, gid, mode] = [
      Number(option("uid")),
      Number(option("gid")),
      Number.parseInt(option("mode") || "400", 8),
    ];
    return { type, label: `secret ${id} as ${places}`, id, target, variable, uid, gid, mode };
  }
  if (type !== "bind") return { type: "other", label: `${type} ${path || option("id")}`.trim() };

  const target = posix.resolve("/", workdir, path);
  const [key, value] = last("rw", "readwrite", "ro", "readonly") ?? ["ro", ""];
  const writable = (key === "rw" || key === "readwrite") === parseBoolean(value || "true");
  return { type, label: `bind ${target}${writable ? " (a writable copy)" : ""}`, options, target, writable };
}
