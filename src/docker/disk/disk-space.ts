export interface Disk {
  /** A folder on it, or the builder that keeps its state there. */
  place: string;
  /** The kernel's number for the file system, which is the same inside a container. */
  device: number;
  totalBytes: number;
  freeBytes: number;
  /** Zero where the file system sets no limit. */
  totalInodes: number;
  freeInodes: number;
}

/** One disk while a build ran. */
export interface WatchedDisk {
  first: Disk;
  /** With the fewest bytes, and the fewest inodes, that were ever free. */
  lowest: Disk;
}

export const NEARLY_FULL = 0.9;
/** File systems refuse writes a little before nothing is left. */
const LAST_BYTES = 1_000_000;
const LAST_INODES = 10;

const usedBytesShare = ({ freeBytes, totalBytes }: Disk) => 1 - freeBytes / totalBytes;
const usedInodesShare = ({ freeInodes, totalInodes }: Disk) => (totalInodes > 0 ? 1 - freeInodes / totalInodes : 0);

/** From 0 to 1, of the bytes or of the inodes, whichever is more. */
export function usedShare(disk: Disk): number {
  return Math.max(usedBytesShare(disk), usedInodesShare(disk));
}

export function isNearlyFull(disk: Disk): boolean {
  return usedShare(disk) > NEARLY_FULL;
}

export function isShortOfInodes(disk: Disk): boolean {
  return usedInodesShare(disk) > Math.max(NEARLY_FULL, usedBytesShare(disk));
}

export function isExhausted({ freeBytes, freeInodes, totalInodes }: Disk): boolean {
  return freeBytes < LAST_BYTES || (totalInodes > 0 && freeInodes < LAST_INODES);
}

export function lowestOf(disk: Disk, other: Disk): Disk {
  return {
    ...disk,
    freeBytes: Math.min(disk.freeBytes, other.freeBytes),
    freeInodes: Math.min(disk.freeInodes, other.freeInodes),
  };
}
