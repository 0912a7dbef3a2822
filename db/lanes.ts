/**
 * Each kind of work has PostgreSQL connections of its own, so that waiting saves cannot keep out a read,
 * nor imports and backups a save.
 */
export type Lane = "read" | "write" | "long" | "health";

/** Times are in seconds. */
export type LaneLimits = {
  connections: number;
  closeIdleAfter: number;
  connectionWait: number;
  /** For one statement, its wait for a connection included. 0 is no limit. */
  statement: number;
  lockWait: number;
  /** After this much of a lock wait, a transaction gives its connection to others and then starts again. */
  lockTurn: number;
};

const ORDINARY = { closeIdleAfter: 60, connectionWait: 15, statement: 30, lockWait: 10, lockTurn: 0.5 };

export const SERVER_LANES: Record<Lane, LaneLimits> = {
  read: { ...ORDINARY, connections: 6 },
  write: { ...ORDINARY, connections: 5 },
  long: { ...ORDINARY, connections: 3, connectionWait: 300, statement: 0, lockWait: 300, lockTurn: 300 },
  health: { ...ORDINARY, connections: 1, connectionWait: 5, statement: 5 },
};

const fewer = (limits: LaneLimits): LaneLimits => ({
  ...limits,
  connections: Math.min(limits.connections, 2),
  closeIdleAfter: 5,
});

/** A serverless host runs many copies, which share one pooler's connections. */
export const SERVERLESS_LANES: Record<Lane, LaneLimits> = {
  read: fewer(SERVER_LANES.read),
  write: fewer(SERVER_LANES.write),
  long: fewer(SERVER_LANES.long),
  health: fewer(SERVER_LANES.health),
};
