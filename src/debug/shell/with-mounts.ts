// The daemon may be on another machine, so the mounts' files go to it through the API, into two anonymous volumes.
// The one for secrets is a tmpfs, which lasts only while a container holds it. The shell binds single paths of both.
import { quote, split } from "shlex";
import { formatAttributes, splitPair } from "../../core/attributes.ts";
import { messageOf, type Session } from "../../core/session.ts";
import { withProbeContainer } from "../../docker/containers.ts";
import { imageSettings } from "../../docker/images.ts";
import { createTar, type TarFile } from "../../docker/tar.ts";
import { isFileOrFolder, uploadArchive, volumesOf, withWaitingContainer } from "../../docker/waiting-container.ts";
import { partsOf } from "../../dockerfile/instruction.ts";
import { visibleText } from "../../log/lines.ts";
import { secretsById } from "../../request/secrets.ts";
import { exportMount } from "../export-mount.ts";
import { helperName } from "../images/label.ts";
import { shellPath } from "../rewrite/tools.ts";
import type { DebugImage } from "./debug-image.ts";
import { parseMount, type StepMount } from "./step-mounts.ts";

export interface ShellMounts {
  /** For the banner. */
  present: string[];
  absent: string[];
  /** For `docker run`. They hold paths only. */
  options: string[];
  /** Scripts in the container that export a secret each. `--env` would show it in `docker inspect`. */
  scripts: string[];
}

/** A file or folder of the shell, under `name` in a volume. */
interface Item {
  volume: typeof BINDS | typeof SECRETS;
  name: string;
  archive: string | Buffer;
  target: string;
  writable: boolean;
}

const BINDS = "/.buildmedic-binds";
const SECRETS = "/.buildmedic-secrets";
/** Under /dev, which is no part of the container's own files. */
const SCRIPT_PREFIX = "/dev/.buildmedic-env-";
/** What a tar header can hold. */
const LARGEST_ID = 0o7777777;
const HELD = "--mount=type=volume,volume-driver=local,volume-nocopy";
const HOLDER_OPTIONS = [
  // Only root can write to the volumes, so a program of the image cannot swap a path that we have checked for a link.
  "--user=65534:65534",
  "--cap-drop=ALL",
  "--security-opt=no-new-privileges",
  "--workdir=/",
  `${HELD},target=${BINDS}`,
  `${HELD},target=${SECRETS},volume-opt=type=tmpfs,volume-opt=device=tmpfs,volume-opt=o=mode=0700`,
];

/** Provides the secret and bind mounts of the instruction at the position while `work` runs. Trouble costs a warning. */
export async function withMounts<T>(session: Session, built: DebugImage, work: (mounts: ShellMounts) => Promise<T>) {
  const provided = new Map<StepMount, Item[]>();
  const absent: string[] = [];
  const warn = (what: string, error: unknown) => {
    session.signal.throwIfAborted();
    session.log.warn(`the shell lacks ${what}: ${messageOf(error)}`);
  };
  const mounts = (await mountsAt(session, built).catch((error) => warn("the step's mounts", error))) ?? [];
  for (const [index, mount] of mounts.entries()) {
    const found = await itemsOf(session, built, mount, `${index}`).catch((error) => warn(mount.label, error));
    if (found) provided.set(mount, found);
    else absent.push(mount.label);
  }
  const present = [...provided.keys()].map(({ label }) => label);
  const without = () => work({ present: [], absent: [...present, ...absent], options: [], scripts: [] });
  if (provided.size === 0) return without();

  // Of two mounts with one target, the step sees the last.
  const items = [...new Map([...provided.values()].flat().map((item) => [item.target, item])).values()];
  const scripts = items.map(({ target }) => target).filter((target) => target.startsWith(SCRIPT_PREFIX));
  const [name, shell] = [helperName(built.id, "mounts"), shellPath(built.tools)];
  const holder = { name, image: built.image, shell, script: "", options: HOLDER_OPTIONS };
  let isReady = false;
  return withWaitingContainer(session, holder, async () => {
    const options = await fillVolumes(session, built, name, items);
    // A daemon that refuses these mounts would otherwise cost the user the shell.
    const trial = { ...holder, name: helperName(built.id, "trial"), options };
    await withWaitingContainer(session, trial, async () => {});
    isReady = true;
    return work({ present, absent, options, scripts });
  }).catch((error) => {
    if (isReady) throw error;
    warn("the step's mounts", error);
    return without();
  });
}

/** The image has the step's ARGs as variables, and also those that only its base image knows. */
async function mountsAt(session: Session, { position, image }: DebugImage): Promise<StepMount[]> {
  // The Dockerfile parser would end a flag at a space in quotes.
  const flags = position.next?.keyword === "RUN" ? split(partsOf(position.next).flags) : [];
  const written = flags.flatMap((flag) => /^--mount=(.*)/s.exec(flag)?.[1] ?? []);
  if (written.length === 0) return [];
  const { variables, workdir } = await imageSettings(session, image);
  const scope = new Map(variables.map(splitPair).map(([name, value = ""]) => [name, value]));
  return written.map((options) => parseMount(options, scope, workdir));
}

/** Null for a kind of mount that only a builder can provide. */
async function itemsOf(session: Session, built: DebugImage, mount: StepMount, name: string): Promise<Item[] | null> {
  if (mount.type === "other") return null;
  if (mount.type === "bind") {
    session.log.info(`Copying ${visibleText(mount.target)} for the shell.`);
    const archive = await exportMount(session, built, mount.options, { name });
    return [{ volume: BINDS, name, archive, target: mount.target, writable: mount.writable }];
  }
  const { id, target, variable, uid, gid, mode } = mount;
  const value = secretsById(built.request).get(id);
  if (!value) throw new Error(`the build has no --secret id=${id}`);
  if (Math.max(uid, gid) > LARGEST_ID) throw new Error(`its uid or gid is over ${LARGEST_ID}`);
  if (variable && !/^[a-z_]\w*$/i.test(variable)) throw new Error("a shell cannot set a variable of that name");

  const items = target ? [await secretFile(target, { name, data: value, uid, gid, mode })] : [];
  if (!variable) return items;
  const script = Buffer.from(`export ${variable}=${quote(value.toString("latin1"))}\n`, "latin1");
  return [...items, await secretFile(SCRIPT_PREFIX + name, { name: `${name}.sh`, data: script, mode: 0o444 })];
}

async function secretFile(target: string, file: TarFile): Promise<Item> {
  return { volume: SECRETS, name: file.name, archive: await createTar([file]), target, writable: false };
}

/** Returns the options of `docker run` that mount the items. */
async function fillVolumes(session: Session, { id, image }: DebugImage, holder: string, items: readonly Item[]) {
  const volumes = (await volumesOf(session, holder)).filter(({ target }) => target === BINDS || target === SECRETS);
  const writer = helperName(id, "writer");
  const binds = volumes.map(({ name, target }) => `${name}:${target}:nocopy`);
  const fill = async () => {
    for (const { volume, archive } of items) await uploadArchive(session, writer, volume, archive);
    for (const { volume, name, target } of items) {
      // The image's own `cp` made the archive, and the daemon would follow a link to any path on its machine.
      if (!(await isFileOrFolder(session, writer, `${volume}/${name}`))) {
        throw new Error(`the copy of ${target} is neither a file nor a folder`);
      }
    }
  };
  await withProbeContainer(session, { id: image, driver: null }, fill, { name: writer, binds });
  return items.map(({ volume, name, target, writable }) => {
    const source = `${volumes.find((each) => each.target === volume)?.folder}/${name}`;
    return `--mount=${formatAttributes({ type: "bind", source, target, readonly: `${!writable}` })}`;
  });
}
