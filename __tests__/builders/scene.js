import { randomUUID } from "node:crypto";

/** A project with a step to cache, whose layer alone holds `file`, and a last step that each build runs. */
export function projectOn(lab, last = "RUN echo $V > /last") {
  const id = randomUUID().slice(0, 8);
  const [file, tag] = [`made-${id}`, `${lab.registry}/app-${id}:1`];
  const cwd = lab.project({
    Dockerfile: `FROM ${lab.image}\nRUN seq 1000 > /${file}\nARG V\n${last.replaceAll("FILE", `/${file}`)}\n`,
    "docker-bake.hcl": `target "default" {\n  tags = ["${tag}"]\n}\n`,
    "compose.yaml": `services:\n  app:\n    image: ${tag}\n    build: .\n`,
  });
  const inputs = (more) => ({ context: ".", tags: tag, network: "none", "build-args": `V=${randomUUID()}`, ...more });
  return {
    cwd,
    file,
    tag,
    build: (more, env) => lab.action(inputs(more), { cwd, env }),
    start: (more, env) => lab.startAction(inputs(more), { cwd, env }),
    /** Docker's own build. The listing lets BuildKit list the records once their layers are gone. */
    fill: (flags = "") =>
      lab.sh(
        `set -- $(command -v buildx || echo docker buildx); "$@" build --network=none --build-arg=V=0 ${flags} . && "$@" du`,
        { cwd },
      ),
  };
}

/** The lab, as the functions that do damage see it, with only that node. */
export const onlyNode = (lab, index) => ({ ...lab, nodes: [lab.nodes[index]] });
