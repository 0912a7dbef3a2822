import fs from "node:fs/promises";

export type DiskSpace = { free: number; total: number };

const GB = 1_000_000_000;

/** Null for a drive that does not say, as some network ones do not. */
export async function diskSpace(folder: string): Promise<DiskSpace | null> {
  const stats = await fs.statfs(folder).catch(() => null);
  return stats?.blocks ? { free: stats.bavail * stats.bsize, total: stats.blocks * stats.bsize } : null;
}

/** Under a twentieth of the disk, taken as at least 1 GB and at most 5 GB. A half-empty one never is. */
export function isNearlyFull({ free, total }: DiskSpace): boolean {
  return free < Math.min(Math.max(total / 20, GB), 5 * GB, total / 2);
}
