import type { Docker } from "../client.ts";

/** A Docker whose buildx is to reach only one node of that builder. Each call of buildx then needs `env`. */
export interface DockerOnNode extends Docker {
  onlyNode?: { builder: string; env: Readonly<Record<string, string>> };
}

export function onlyNodeOf(docker: DockerOnNode): DockerOnNode["onlyNode"] {
  return docker.onlyNode;
}
