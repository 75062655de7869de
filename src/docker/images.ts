import type { ImageInspectInfo } from "dockerode";
import { type Connection, callApi, errorOnUpload, unlessMissing } from "./api-call.ts";
import { type Argv, outputOf } from "./process.ts";
import { fullReference, hasTag, splitReference } from "./reference.ts";
import { LONG_CALL_SECONDS } from "./time-limit.ts";

export interface Image {
  id: string;
  tags: readonly string[];
  repoDigests: readonly string[];
  size: number;
  platform: string;
  /** Digests of the layers' contents, from the base up. */
  layers: readonly string[];
  /** On overlay2, the names of the layers' folders. */
  folders: readonly string[];
  /** The storage driver, as far as the daemon names it. */
  driver: string | null;
  /** When it last got a tag, if the daemon says. */
  taggedAt?: number;
}

export async function inspectImage(connection: Connection, name: string): Promise<Image | null> {
  const found: (ImageInspectInfo & { Variant?: string; Metadata?: { LastTagTime?: string } }) | null =
    await unlessMissing(callApi(connection, (api) => api.getImage(name).inspect()));
  if (!found) return null;
  const driver = found.GraphDriver?.Name ?? null;
  return {
    id: found.Id,
    tags: realNames(found.RepoTags),
    repoDigests: realNames(found.RepoDigests),
    size: found.Size,
    platform: [found.Os, found.Architecture, found.Variant].filter(Boolean).join("/"),
    layers: found.RootFS.Layers ?? [],
    folders: driver === "overlay2" ? overlayFoldersIn(Object.values(found.GraphDriver.Data ?? {}).join(":")) : [],
    driver,
    taggedAt: Math.max(0, Date.parse(found.Metadata?.LastTagTime ?? "")) || undefined,
  };
}

/** The layer folders that an error or a path list names. A mount's own `merged` and `-init` folders are not layers. */
export function overlayFoldersIn(text: string): string[] {
  return Array.from(text.matchAll(/\/overlay2\/([0-9a-z]{25,64})(?![\w-]|\/merged)/g), (match) => match[1] ?? "");
}

export interface ListedImage extends Pick<Image, "id" | "tags" | "repoDigests" | "size"> {
  /** The legacy builder's previous step. */
  parentId: string;
  labels: Readonly<Record<string, string>>;
}

/** With the legacy builder's intermediate images. Works even where inspecting a damaged image does not. */
export async function listImages(connection: Connection, ...label: string[]): Promise<ListedImage[]> {
  const images = await callApi(connection, (api) => api.listImages({ all: true, filters: { label } }));
  return images.map((image) => ({
    id: image.Id,
    tags: realNames(image.RepoTags),
    repoDigests: realNames(image.RepoDigests),
    size: image.Size,
    parentId: image.ParentId,
    labels: image.Labels ?? {},
  }));
}

/** BuildKit prints a base as `name:tag@digest`. Its tag decides only for an image that has no digest there. An id counts too. */
export function isNamed({ id, tags, repoDigests }: ListedImage, reference: string): boolean {
  const has = (wanted: string) =>
    [...tags, ...repoDigests].some((name) => fullReference(name) === fullReference(wanted));
  if (id === reference || has(reference)) return true;
  const unpinned = reference.replace(/@.*/, "");
  const repositoryOf = (name: string) => splitReference(fullReference(name)).repository;
  const hasOtherDigest = repoDigests.some((name) => repositoryOf(name) === repositoryOf(reference));
  return hasTag(unpinned) && !hasOtherDigest && has(unpinned);
}

/** Its tags, or else its short id. */
export function namesOf({ id, tags }: Pick<Image, "id" | "tags">): readonly string[] {
  return tags.length > 0 ? tags : [id.replace("sha256:", "").slice(0, 12)];
}

/** The instruction or command that made the image, as its history has it. */
export async function lastInstructionOf(connection: Connection, id: string): Promise<string> {
  const history: { CreatedBy?: string }[] | null = await unlessMissing(
    callApi(connection, (api) => api.getImage(id).history()),
  );
  return history?.[0]?.CreatedBy ?? "";
}

/** Without the placeholders that some daemons give an untagged image. */
function realNames(names: readonly string[] | null | undefined): string[] {
  return (names ?? []).filter((name) => !/^(<none>|moby-dangling@)/.test(name));
}

export async function tagImage(connection: Connection, image: string, name: string): Promise<void> {
  const { repository, tag } = splitReference(name);
  await callApi(connection, (api) => api.getImage(image).tag({ repo: repository, tag }));
}

/** The platform of the images that the daemon pulls and builds unless told otherwise. */
export async function daemonPlatform(connection: Connection): Promise<string> {
  const { Os, Arch } = await callApi(connection, (api) => api.version());
  return `${Os}/${Arch}`;
}

export function pullCommand(reference: string, platform: string | null): Argv {
  return ["docker", "pull", ...(platform ? [`--platform=${platform}`] : []), reference];
}

export async function pullImage(connection: Connection, reference: string, platform: string | null): Promise<void> {
  await outputOf(pullCommand(reference, platform), { signal: connection.signal, limitSeconds: LONG_CALL_SECONDS });
}

/** The variables and the working directory that a container of the image starts with. */
export async function imageSettings(connection: Connection, id: string) {
  const { Config } = await callApi(connection, (api) => api.getImage(id).inspect());
  return { variables: Config.Env ?? [], workdir: Config.WorkingDir || "/" };
}

/** Never by force, so the daemon refuses an image that a container uses. Its parents are left alone. */
export async function removeImage(connection: Connection, name: string): Promise<void> {
  await unlessMissing(callApi(connection, (api) => api.getImage(name).remove({ noprune: true }), LONG_CALL_SECONDS));
}

/** An archive with nothing in it. */
const EMPTY_TAR = Buffer.alloc(1024);

/** Has the daemon store a new layer, with nothing in it. */
export async function importEmptyImage(connection: Connection, name: string): Promise<void> {
  const { repository, tag } = splitReference(name);
  const error = await errorOnUpload(connection, "/images/create", { fromSrc: "-", repo: repository, tag }, EMPTY_TAR);
  if (error) throw new Error(error);
}

/** Removing an image's only tag deletes the image. Moving the tag to a throw-away image first does not. */
export async function untagKeepingImage(connection: Connection, id: string, name: string): Promise<void> {
  const untag = connection.docker.imitation?.untagCommand(id, name);
  if (untag) return void (await outputOf(untag, connection));
  await importEmptyImage(connection, name);
  const tagged = await inspectImage(connection, name);
  if (tagged && tagged.id !== id) await removeImage(connection, name);
}
