import { posix } from "node:path";
import { attributesOf } from "../../core/attributes.ts";
import { type Dockerfile, type Stage, targetStage } from "../../dockerfile/dockerfile.ts";
import { expandVariables, type Scope } from "../../dockerfile/expand-variables.ts";
import { flagsNamed } from "../../dockerfile/instruction.ts";
import { scopeAt } from "../../dockerfile/scope.ts";
import { stagesNeededBy } from "../../dockerfile/stage-graph.ts";

export interface BaseImage {
  image: string;
  /** Empty for the builder's own. */
  platform: string;
}

export interface Mount {
  /** The options that make it the same mount to BuildKit, as in `id=/go,uid=1,gid=0,mode=0755`. */
  identity: string;
  /** Why it cannot be saved or restored. */
  obstacle: string | null;
  base: BaseImage;
}

/** The cache mounts of the stages that the target needs, with repeats, and the images under those stages. */
export function findMounts(dockerfile: Dockerfile, environmentOf: (base: BaseImage) => Scope) {
  const target = targetStage(dockerfile);
  const needed = target && stagesNeededBy(dockerfile, target).add(target);
  const stages = dockerfile.stages.filter((stage) => needed?.has(stage));
  const mounts = stages.flatMap((stage) => {
    const base = baseImageOf(dockerfile, stage);
    return stage.instructions.flatMap((next) =>
      flagsNamed(next, "mount").flatMap((options): Mount[] => {
        const mount = cacheMountOf(attributesOf(options), scopeAt({ dockerfile, stage, next }, environmentOf(base)));
        return mount ? [{ ...mount, base }] : [];
      }),
    );
  });
  return { mounts, bases: stages.map((stage) => baseImageOf(dockerfile, stage)) };
}

function baseImageOf(dockerfile: Dockerfile, { parent, from, base }: Stage): BaseImage {
  if (parent) return baseImageOf(dockerfile, parent);
  const platform = expandVariables(flagsNamed(from, "platform")[0] ?? "", dockerfile.global);
  return { image: base, platform: platform || (dockerfile.platforms?.target ?? "") };
}

function cacheMountOf(options: ReadonlyMap<string, string>, scope: Scope): Omit<Mount, "base"> | null {
  const option = (name: string) => expandVariables(options.get(name) ?? "", scope);
  if (option("type").toLowerCase() !== "cache") return null;
  const path = option("target") || option("dst") || option("destination");
  const id = option("id") || posix.normalize(path).replace(/(?<=.)\/$/, "");
  const [uid, gid, mode] = [option("uid"), option("gid"), option("mode")];
  // BuildKit fills in the other two as soon as one is given, and none at all is yet another mount.
  const owner = `,uid=${Number(uid)},gid=${Number(gid)},mode=0${Number(mode || 755)}`;
  const identity = `id=${id}${uid || gid || mode ? owner : ""}`;
  if (option("from")) return { identity, obstacle: "it starts from another stage or image" };
  return { identity, obstacle: /[\s"'\\,$]/.test(id) ? "its id has a space, quote, comma, backslash or $" : null };
}
