// The part of the lock that needs no daemon and no free disk. The kernel frees such an address when its process dies.
import { once } from "node:events";
import { createServer } from "node:net";

const ADDRESSES: Partial<Record<NodeJS.Platform, string>> = {
  linux: "\0buildmedic-repair",
  win32: "\\\\.\\pipe\\buildmedic-repair",
};

/** Gives the function that releases it, or null while another process on this machine holds it. */
export async function tryMachineLock(): Promise<(() => void) | null> {
  const address = ADDRESSES[process.platform];
  if (!address) return () => {};
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return () => server.close();
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EADDRINUSE") return null;
    throw error;
  }
}
