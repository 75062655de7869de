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

/** The disks that a daemon or a builder writes to, as far as they can be measured from here. */
export interface StoreDisks {
  /** Holds the layers and the build cache, so a prune makes room on this one only. */
  layers: Disk | null;
  /** The daemon's data root. On the containerd store it can be another disk. */
  dataRoot: Disk | null;
}

export const unmeasured: StoreDisks = { layers: null, dataRoot: null };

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
/** Hardly a build fits in less. The share keeps a disk that is merely small from counting as full. */
const FULL = { share: 0.99, bytes: 100e6, inodes: 1000 };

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

export function isFull(disk: Disk): boolean {
  const isLittle = isShortOfInodes(disk) ? disk.freeInodes < FULL.inodes : disk.freeBytes < FULL.bytes;
  return isExhausted(disk) || (usedShare(disk) > FULL.share && isLittle);
}

export function lowestOf(disk: Disk, other: Disk): Disk {
  return {
    ...disk,
    freeBytes: Math.min(disk.freeBytes, other.freeBytes),
    freeInodes: Math.min(disk.freeInodes, other.freeInodes),
  };
}
