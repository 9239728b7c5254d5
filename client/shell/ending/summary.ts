import type { Scene } from "#client/tabletop/game-client.ts";
import type { Feat, Reading, Review } from "#client/tabletop/review.ts";
import type { Seat, Tagged } from "#shared/engine/game.ts";
import { at, range } from "#shared/engine/list.ts";
import type { GameRecord } from "#shared/protocol/record.ts";
import type { Replay } from "../replay/replay.ts";

/** A chart is a few hundred pixels wide. */
const MOST_POINTS = 120;
const MOVES_BETWEEN_PAUSES = 40;

export interface Honour {
  feat: Feat;
  total: number;
}

export interface Summary {
  /** From the first position to the last. */
  readings: Reading[][];
  /** By seat. Null for one that earned nothing. */
  honours: (Honour | null)[];
  climax: { event: Tagged; scene: Scene } | null;
}

/** The positions that moves led to, less those that were taken back. */
function standingPositions({ moves }: GameRecord): number[] {
  const standing: number[] = [];
  for (const [index, { by, move }] of moves.entries()) {
    const { type, steps = 0 } = by === "table" ? (move as { type: string; steps?: number }) : {};
    if (type === "undo") standing.length = Math.max(0, standing.length - steps);
    else standing.push(index + 1);
  }
  return standing;
}

/**
 * Each seat's feat, from totals by feat and then by seat. A seat gets the proudest in which it
 * leads and which nobody has yet; failing that, the one in which it comes nearest to the leader.
 */
export function honoursOf(feats: Feat[], totals: number[][], seats: number): (Honour | null)[] {
  const claims = feats.flatMap((feat, index) => {
    const row = at(totals, index);
    const best = Math.max(...row);
    return row.map((total, seat) => ({ feat, seat, total, share: total / best }));
  });
  const ranked = claims.filter(({ total }) => total > 0).sort((a, b) => b.share - a.share);
  const given = new Map<Seat, Honour>();
  for (const shared of [false, true]) {
    for (const { feat, seat, total } of ranked) {
      const taken = [...given.values()].some((honour) => honour.feat === feat);
      if (!given.has(seat) && (shared || !taken)) given.set(seat, { feat, total });
    }
  }
  return range(seats).map((seat) => given.get(seat) ?? null);
}

/** Goes over a game as a spectator saw it. It pauses now and then, so that the page stays alive. */
export async function summarise(review: Review, replay: Replay, names: string[]): Promise<Summary> {
  const sceneAt = (position: number): Scene => {
    const { view, actors, outcome } = replay.snapshot(position, null);
    return { view: view as object, you: null, actors, names, outcome };
  };
  const positions = standingPositions(replay.record);
  const stride = Math.ceil(positions.length / MOST_POINTS);
  const totals = review.feats.map(() => names.map(() => 0));
  let before = sceneAt(0);
  const readings = [review.readings(before)];
  let climax: Summary["climax"] = null;
  for (const [index, position] of positions.entries()) {
    const scene = sceneAt(position);
    for (const event of replay.events(position, null)) {
      if (review.isClimax(event)) climax = { event, scene };
      for (const [rank, feat] of review.feats.entries()) {
        const [seat = -1, amount = 0] = feat.credit?.(event, before.view) ?? [];
        const row = at(totals, rank);
        if (seat in row) row[seat] = at(row, seat) + amount;
      }
    }
    if ((positions.length - 1 - index) % stride === 0) readings.push(review.readings(scene));
    if ((index + 1) % MOVES_BETWEEN_PAUSES === 0) await new Promise((go) => setTimeout(go));
    before = scene;
  }
  const counted = review.feats.map((feat, rank) =>
    at(totals, rank).map((total, seat) => feat.kept?.(before.view, seat) ?? total),
  );
  return { readings, honours: honoursOf(review.feats, counted, names.length), climax };
}
