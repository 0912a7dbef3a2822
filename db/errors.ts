type DriverError = { code?: unknown; constraint?: string; constraint_name?: string; cause?: unknown };

/** Drizzle wraps the driver's error, which is the one that has a code. */
function driverError(error: unknown): DriverError | undefined {
  if (typeof error !== "object" || error === null) return undefined;
  const candidate: DriverError = error;
  return typeof candidate.code === "string" ? candidate : driverError(candidate.cause);
}

/** The SQLSTATE, or the socket's error code when the server did not answer. */
export function errorCode(error: unknown): string | undefined {
  return driverError(error)?.code as string | undefined;
}

export function violatedConstraint(error: unknown): string | undefined {
  const cause = driverError(error);
  return cause?.constraint ?? cause?.constraint_name;
}
