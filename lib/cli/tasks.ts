import { resetAdminPassword } from "@/lib/accounts/reset-password";

/**
 * The operations that commands run as the system, inside the server if one holds the database.
 * Input and output cross as JSON. Both ends share a disk, so a large file goes by its absolute path.
 */
export const TASKS = { resetAdminPassword };
