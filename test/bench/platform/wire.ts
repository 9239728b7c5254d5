import { constants, deflateRawSync } from "node:zlib";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { updateMessage } from "#shared/table/snapshot.ts";
import { keyOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { median } from "./figures.ts";

const GAMES_PLAYED = 3;

/** The median size of the update that a move sends to one player, as JSON and deflated on its own. */
export function bytesAMove(game, plan) {
  const texts = [];
  const changed = (before, after, told) => {
    if (before.table.status !== "playing") return;
    for (const seat of after.table.seats.keys()) {
      const [from, to] = [before, after].map((snapshots) =>
        snapshots.of({ key: digest(keyOf(seat)), moves: false }),
      );
      texts.push(JSON.stringify(updateMessage(from, to, told)));
    }
  };
  for (const seed of range(GAMES_PLAYED))
    rehearseUsual(game, { ...plan, seed: String(seed), changed });
  const deflated = (text) =>
    deflateRawSync(text, { finishFlush: constants.Z_SYNC_FLUSH }).length - 4;
  return {
    json: median(texts.map((text) => Buffer.byteLength(text))),
    deflated: median(texts.map(deflated)),
  };
}
