// How a table stands for one key, in the little that a list of tables needs.
import type { Seat } from "#shared/engine/game.ts";
import type { Occupant, Snapshot } from "#shared/protocol/snapshot.ts";

export type Standing =
  | "waiting"
  | "canStart"
  | "hostStarts"
  | "yourTurn"
  | "undoAsked"
  | "playing"
  | "standIn"
  | "paused"
  | "resigned"
  | "won"
  | "othersWon"
  | "noWinner";

export interface Gist {
  standing: Standing;
  /** This key's seat. Null too where several people share the device. */
  you: Seat | null;
  seats: Pick<Occupant, "kind" | "name" | "alias">[];
  /** Those who are to play, or who have won. */
  named: Seat[];
  /** This seat's, or else the nearest. */
  deadline: number | null;
  rematch: boolean;
}

function standingOf(snapshot: Snapshot, you: Seat | null): Standing {
  const { status, seats, actors, outcome, host, paused, undoRequest } = snapshot;
  const standIn = seats[you ?? -1]?.standIn;
  if (status === "waiting") {
    if (seats.some(({ kind }) => kind === "empty")) return "waiting";
    return host ? "canStart" : "hostStarts";
  }
  if (standIn === "resigned") return "resigned";
  if (outcome?.winners.length === 0) return "noWinner";
  if (outcome) return outcome.winners.includes(you ?? -1) ? "won" : "othersWon";
  if (paused) return "paused";
  if (standIn) return "standIn";
  if (actors.includes(you ?? -1)) return "yourTurn";
  return undoRequest?.waiting.includes(you ?? -1) ? "undoAsked" : "playing";
}

export function gistOf(snapshot: Snapshot, isOnDevice = false): Gist {
  const { seats, actors, outcome, rematch } = snapshot;
  const isShared = isOnDevice && seats.filter(({ kind }) => kind === "human").length > 1;
  const you = isShared ? null : (snapshot.you ?? snapshot.keptSeat);
  const standing = standingOf(snapshot, you);
  const nearest = Math.min(...seats.map(({ deadline }) => deadline ?? Infinity));
  const theirs = standing === "playing" && nearest < Infinity ? nearest : null;
  return {
    standing,
    you,
    seats: seats.map(({ kind, name, alias }) => ({ kind, name, alias })),
    named: outcome?.winners ?? actors,
    deadline: seats[you ?? -1]?.deadline ?? theirs,
    rematch: rematch !== null,
  };
}

/** Whether a key has, or can take back, a place at the table. */
export function hasPlace({ host, you, keptSeat }: Snapshot): boolean {
  return host || (you ?? keptSeat) !== null;
}
