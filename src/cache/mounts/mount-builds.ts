// Only a RUN can reach into a cache mount. These builds need no more of an image than sh, ls, cat, cp, mkdir and rm,
// and tar under a build policy. Each leaves its result in the folder OUT, and only that is exported.
import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import type { FilesBuild } from "../build-files.ts";
import { blobFolder, blobPath, type EntryItem } from "../service/entry.ts";
import type { BaseImage } from "./find-mounts.ts";

const MOUNT = "/buildmedic-mount";
const IN = "/buildmedic-in";
const OUT = "/buildmedic-out";
const exportOut = ["FROM scratch", `COPY --from=buildmedic ${OUT} /`];

/** The result has a folder for each mount that holds nothing, named by its index. */
export function listEmptyMounts(base: BaseImage, identities: readonly string[]): FilesBuild {
  const checks = identities.map((_, index) => `${holdsData(index)} || mkdir ${OUT}/${index}`);
  return { lines: runIn(base, identities.map(cacheMount), ["command -v cp", ...checks]) };
}

/** Each item is a mount's identity and the archive of its contents in the entry's `folder`. */
export function fillMounts(base: BaseImage, folder: string, items: EntryItem[], hasPolicy: boolean): FilesBuild {
  const identities = items.map(({ name }) => name);
  const archives = items.map(({ digest }) => basename(blobPath(folder, digest)));
  const copies = identities.map((_, index) => {
    const mount = `${MOUNT}-${index}`;
    // Another job may have come since the check. Half a copy, on a full disk, would be worse than none.
    const undo = `rm -rf ${mount}/* ${mount}/.[!.]* ${mount}/..?*; exit 1`;
    return `${holdsData(index)} || cp -a ${IN}/${index}/data/. ${mount}/ || { ${undo}; }`;
  });
  const copy = runIn(base, [...identities.map(cacheMount), `from=buildmedic-in,target=${IN}`], copies);
  if (!hasPolicy) {
    const unpack = archives.map((name, index) => `ADD ${name} /${index}/`);
    return { lines: ["FROM scratch AS buildmedic-in", ...unpack, ...copy], context: blobFolder(folder) };
  }
  // ADD unpacks only from the main context, and under a policy that has to stay the user's.
  const unpack = archives.map((name, at) => `mkdir /${at}; tar --numeric-owner -xpf ${IN}/${name} -C /${at}`);
  const step = shellStep([`from=buildmedic-archives,target=${IN}`], unpack);
  const flags = [{ name: "build-context" as const, value: `buildmedic-archives=${blobFolder(folder)}` }];
  return { lines: [...asRootIn(base, "buildmedic-in"), step, ...copy], flags };
}

/** The result is a tar archive with the mount as its folder `data`. Unlike the `local` exporter, `tar` keeps owners. */
export function archiveMount(base: BaseImage, identity: string): FilesBuild {
  return { lines: runIn(base, [cacheMount(identity, 0)], [`cp -a ${MOUNT}-0 ${OUT}/data`]), type: "tar" };
}

/** The result's file `environment` has the variables that an image sets, such as GOPATH. */
export function dumpEnvironment(base: BaseImage): FilesBuild {
  const step = shellStep([], [`mkdir ${OUT}`, `cat /proc/self/environ > ${OUT}/environment`]);
  // A RUN always has HOME, but a Dockerfile sees it only where the image sets it.
  return { lines: [...asRootIn(base), "ARG BUILDMEDIC_HOME=$HOME", step, ...exportOut] };
}

/** A random word keeps the step from being cached. `--no-cache` would empty the mounts. */
function runIn(base: BaseImage, mounts: readonly string[], commands: readonly string[]): string[] {
  return [...asRootIn(base), shellStep(mounts, [`: ${randomUUID()}`, `mkdir ${OUT}`, ...commands]), ...exportOut];
}

function asRootIn({ image, platform }: BaseImage, stage = "buildmedic"): string[] {
  return [`FROM ${platform ? `--platform=${platform} ` : ""}${image} AS ${stage}`, "USER 0:0"];
}

/** In exec form, because the image may name another shell. */
function shellStep(mounts: readonly string[], commands: readonly string[]): string {
  const argv = ["/bin/sh", "-ec", commands.join("; ")];
  return ["RUN", ...mounts.map((mount) => `--mount=${mount}`), JSON.stringify(argv)].join(" ");
}

function cacheMount(identity: string, index: number): string {
  return `type=cache,${identity},target=${MOUNT}-${index}`;
}

function holdsData(index: number): string {
  return `held=$(ls -A ${MOUNT}-${index}); [ -n "$held" ]`;
}
