/** A path in the store of Docker, BuildKit or containerd. `snapshots` and `overlay` alone also name users' folders. */
export const STORE_PATH = new RegExp(
  [
    /\/(?:overlay2|fuse-overlayfs|layerdb|imagedb|vfs\/dir|btrfs\/subvolumes|zfs\/graph)\b/,
    /\/(?:overlay|aufs\/\w{1,8}|devicemapper\/\w{1,8})\/[0-9a-f]{12}/,
    /\/(?:runc-\w{1,20}|containerd-\w{1,20}|io\.containerd\.[\w.]{1,40}|buildkit)\/(?:snapshots|content|blobs|ingest)\//,
  ]
    .map(({ source }) => source)
    .join("|"),
);

const URL = /\b(?:https?|ssh|git):\/\/[^\s"]*/g;
/** What stands below a mounted image or build context is named by the user. */
const INSIDE_MOUNT =
  /(\/(?:merged|rootfs|(?:buildkit|containerd)-mount\d+|docker-builder\d+|cachemounts\/buildkit\d+))\/.*?(?=: |$)/g;

/** gRPC quotes its own reason for a lost connection. Every other quotation of several words may be the user's. */
const QUOTATION = /(connection error: desc = )?(?<!\\)"(?:[^"\\]|\\.)*"/gs;

export function withoutQuotations(error: string): string {
  return error.replace(QUOTATION, (quoted, fromGrpc) => (fromGrpc || !quoted.includes(" ") ? quoted : '""'));
}

/** An error without the text that it repeats from the user: quotations, URLs, paths and the instruction's arguments. */
export function ownWords(error: string, instruction: string): string {
  const [, written = ""] = /\b(?:COPY|ADD|WORKDIR|USER|RUN|FROM) (.+)/is.exec(instruction) ?? [];
  const paths = written.split(/[\s=,"]+/).map((word) => word.replace(/^\.?\/|\/$/g, ""));
  const unrepeated = [written, ...paths]
    .filter((text) => /\S[/ ]\S/.test(text))
    .reduce((text, repeated) => text.replaceAll(repeated, "_"), error)
    .replace(
      /(desc = |level=fatal msg=)"(.*)"$/,
      (_, lead: string, text: string) => lead + text.replaceAll('\\"', '"'),
    );
  return withoutQuotations(unrepeated).replace(URL, "_").replace(INSIDE_MOUNT, "$1/_");
}
