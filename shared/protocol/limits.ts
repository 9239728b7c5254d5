const KIB = 1024;

/** The bounds on input and use. docs/hosting.md explains each. */
export const LIMITS = {
  commandBytes: 64 * KIB,
  newTableBytes: 256 * KIB,
  signalBytes: 4 * KIB,
  nesting: 32,
  seats: 16,
  nameLength: 40,
  chatLength: 500,
  socketsPerKey: 6,
  spectators: 100,
  silentSockets: 50,
  removedKeys: 100,
} as const;
