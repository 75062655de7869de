import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Session } from "../../core/session.ts";
import { counted, formatBytes } from "../../core/wording.ts";
import { readContainerFiles } from "../../docker/image-archive.ts";
import { withWaitingContainer } from "../../docker/waiting-container.ts";
import { secretsById } from "../../request/secrets.ts";
import { exportMount, openMount } from "../export-mount.ts";
import { helperName } from "../images/label.ts";
import type { DebugBuild } from "../rewrite/rewrite.ts";
import { COLLECTED, collectScript } from "./collect-script.ts";
import { type FilePatterns, parsePatterns } from "./patterns.ts";
import { unpackFiles } from "./unpack.ts";

/** A cache mount outlives a step that fails, and is no part of a debug image. */
function collectionMount(id: string): string {
  return `type=cache,id=buildmedic-files-${id},mode=0777,target=${COLLECTED}`;
}

/** `inStep` is what the rerun needs to collect the files. */
export async function prepareCollection(
  session: Session,
  build: DebugBuild,
  files: readonly string[],
  legacy: boolean,
) {
  const patterns = parsePatterns(files);
  if (legacy) return { patterns };
  const mount = collectionMount(build.id);
  await openMount(session, build, mount);
  return { patterns, inStep: { script: collectScript(patterns), mount } };
}

/** Fetches what the rerun collected. The legacy builder has no mounts, so there it is collected now, from `image`. */
export async function copyFiles(session: Session, build: DebugBuild, patterns: FilePatterns, image: string | null) {
  const archive = image
    ? await collectFromImage(session, build.id, image, patterns)
    : await exportMount(session, build, collectionMount(build.id), { name: "files", empty: true });
  // Beside the scratch folder, which is outside the workspace and goes when we end.
  const folder = await mkdtemp(join(dirname(session.scratch), "buildmedic-files-"));
  const discard = () => rm(folder, { recursive: true, force: true });
  const options = { ...session, patterns, secrets: [...secretsById(build.request).values()] };
  const { count, bytes, notes } = await unpackFiles(archive, folder, options).catch(async (error) => {
    await discard();
    throw error;
  });
  if (count === 0) {
    await discard();
    return { folder: null, notes };
  }
  const copied = `debug-files copied ${counted(count, "file")} (${formatBytes(bytes)}) to ${folder}`;
  return { folder, notes: [copied, ...notes] };
}

async function collectFromImage(session: Session, id: string, image: string, patterns: FilePatterns) {
  const archive = join(session.scratch, `files-${id}.tar`);
  const script = `mkdir ${COLLECTED}; (${collectScript(patterns)}) >/dev/null 2>&1`;
  const container = { name: helperName(id, "files"), image, shell: "/bin/sh", script, options: ["--user=0:0"] };
  await withWaitingContainer(session, container, () =>
    readContainerFiles(session, container.name, COLLECTED, (bytes) => writeFile(archive, bytes ?? "")),
  );
  return archive;
}
