import { constants, deflateRawSync } from "node:zlib";
import { digest } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { Updates } from "#shared/table/updates.ts";
import { keyOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { median } from "./figures.ts";

const GAMES_PLAYED = 3;

/** The median size of the update that a move sends to one player, as JSON and deflated on its own. */
export function bytesAMove(game, plan) {
  const texts = [];
  const changed = (before, after, told) => {
    if (before.table.status !== "playing") return;
    const updates = new Updates(before, after, told);
    for (const seat of after.table.seats.keys())
      texts.push(updates.textFor({ key: digest(keyOf(seat)), moves: false }));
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
