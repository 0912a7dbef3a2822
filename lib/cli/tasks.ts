import { resetAdminPassword } from "@/lib/directory/accounts/reset-password";
import type { Opening } from "@/lib/platform/database/lifecycle";
import { backUpToPath } from "./backup-task";
import { exportToPath } from "./export-task";
import { importPath } from "./import-task";

/**
 * The operations that commands run as the system, inside the server if one holds the database.
 * Input and output cross as JSON. Both ends share a disk, so a large file goes by its absolute path.
 * A third parameter, if a task has one, takes its progress.
 */
export const TASKS = { backUpToPath, exportToPath, importPath, resetAdminPassword };

/** How a task opens the database when no server has, where that is not the usual way. */
export const OPENINGS: Partial<Record<string, Opening>> = {
  // A backup is what one takes before an upgrade, so it must not be the upgrade.
  backUpToPath: { migrate: false, mustHoldData: true },
  exportToPath: { mustHoldData: true },
};
