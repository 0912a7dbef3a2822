import path from "node:path";

/** The `callbook` command names its package here, since it may be run from any folder. */
export function migrationsFolder(): string {
  return path.join(
    /* turbopackIgnore: true */ process.env.CALLBOOK_ROOT ?? process.cwd(),
    "db",
    "migrations",
  );
}
