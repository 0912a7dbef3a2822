import { resetAdminPassword } from "@/lib/accounts/reset-password";
import { importPath } from "./import-task";

/**
 * The operations that commands run as the system, inside the server if one holds the database.
 * Input and output cross as JSON. Both ends share a disk, so a large file goes by its absolute path.
 * A third parameter, if a task has one, takes its progress.
 */
export const TASKS = { importPath, resetAdminPassword };
