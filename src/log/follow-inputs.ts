// What a running build's output says about its inputs. A transcript keeps too few lines for that, and comes too late.
import { NUMBERED, STAMP } from "./buildkit.ts";
import { createLineSplitter, visibleText } from "./lines.ts";
import { type PrintedPackage, packageReader } from "./packages.ts";

interface Listener {
  /** A step has printed something, so not all is cached. */
  onOutput(): void;
  /** Docker has begun to send files to the builder, or has sent all that it had begun to. */
  onTransfer(isOver: boolean): void;
}

const TRANSFER = /^transferring .*?( done)?$/;
const FRONTEND = /^docker-image:\/\/(\S+)@(sha256:[\da-f]{64})$/;
/** Of all steps together, so that no output can exhaust memory. */
const MOST_PACKAGES = 50_000;

/** `write` takes BuildKit's plain progress, in chunks of any size. */
export function followInputs(listener: Listener) {
  const packages = new Map<string, PrintedPackage[]>();
  const frontends = new Map<string, string>();
  const transfers = new Set<string>();
  let packagesIn: ReturnType<typeof packageReader> | undefined;
  let count = 0;

  function readOutput(id: string, text: string): void {
    listener.onOutput();
    packagesIn ??= packageReader();
    const found = count < MOST_PACKAGES ? packagesIn(visibleText(text)) : [];
    if (found.length === 0) return;
    count += found.length;
    if (!packages.get(id)?.push(...found)) packages.set(id, found);
  }

  const { write } = createLineSplitter((line) => {
    const [number, id] = NUMBERED.exec(line) ?? [];
    if (!number || !id) return;
    const text = line.slice(number.length);
    const stamp = STAMP.exec(text);
    if (stamp) return readOutput(id, text.slice(stamp[0].length));
    // Another build begins, whose steps have the same ids.
    if (id === "0") return packages.clear();
    const [, frontend, digest] = FRONTEND.exec(text) ?? [];
    if (frontend && digest) frontends.set(frontend, digest);
    const transfer = TRANSFER.exec(text);
    if (!transfer) return;
    if (transfer[1]) transfers.delete(id);
    else transfers.add(id);
    listener.onTransfer(transfers.size === 0);
  });
  /** `packages` are by the step's id. `frontends` are the images that `# syntax=` names, with their digests. */
  return { write, packages, frontends };
}
