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
  /** Those that a table or a room calls by Web Push. */
  devicesPerKey: 4,
  endpointLength: 2048,
  spectators: 100,
  silentSockets: 50,
  removedKeys: 100,
  /** What is read back of a table's chat. */
  chatLines: 500,
} as const;

/** All that one room holds. */
export const ROOM_LIMITS = {
  members: 60,
  /** Those whom one member may bring on their own device. */
  brought: 3,
  knocks: 60,
  screens: 4,
  tables: 30,
  results: 300,
  chatLines: 100,
  linkLength: 300,
} as const;

/** The one copy that the server holds for linked devices. */
export const PLAYER_LIMITS = {
  /** In characters of base64. */
  blobLength: 256 * KIB,
  /** After its last use: more than a year, so that it waits for the next summer holidays. */
  keptDays: 400,
} as const;
