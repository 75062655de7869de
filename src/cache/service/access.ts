import type { Environment } from "../../docker/process.ts";

/** What the runner lets this run do with the Actions cache. */
export interface Access {
  mayWrite: boolean;
  /** BuildKit reads the branches from the runner's token, and refuses one that does not list them. */
  suitsBuildKit: boolean;
}

const WRITE = 2;

export function accessOf({ ACTIONS_RUNTIME_TOKEN = "", ACTIONS_CACHE_MODE = "" }: Environment): Access {
  const permissions = permissionsIn(ACTIONS_RUNTIME_TOKEN);
  const modeForbids = ["none", "read"].includes(ACTIONS_CACHE_MODE.trim().toLowerCase());
  return {
    mayWrite: !modeForbids && (permissions?.some((permission) => permission & WRITE) ?? true),
    suitsBuildKit: permissions !== null,
  };
}

/** One for each branch. Null when the token is not of GitHub's form. */
function permissionsIn(token: string): number[] | null {
  try {
    const { ac, exp, nbf } = JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString());
    const branches: { Permission: number }[] = JSON.parse(ac);
    return typeof exp === "number" && typeof nbf === "number" ? branches.map(({ Permission }) => Permission) : null;
  } catch {
    return null;
  }
}
