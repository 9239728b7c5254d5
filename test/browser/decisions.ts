import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { positionsOf } from "#test/fixtures/positions.ts";
import { seededTable } from "./seeded-kit.ts";

const NAMES = ["Zoé", "Maximilien", "Inès", "Léo", "Anne-Sophie", "Noé", "Camille", "Sacha"];
const GAMES_SEARCHED = 4;

/** Of each kind of position in a few games, the one with the most moves, which is the fullest. */
function fullest(game, kindOf, setting = {}) {
  const found = new Map();
  for (const index of range(GAMES_SEARCHED)) {
    for (const position of positionsOf(game, `${setting.seed ?? "kinds"}/${index}`, setting)) {
      const kind = kindOf(position);
      if (position.moves.length > (found.get(kind)?.moves.length ?? 0)) found.set(kind, position);
    }
  }
  return [...found].map(([kind, position]) => ({ kind, ...position }));
}

/** One position in each phase. */
export async function phasesOf(game, setting) {
  const { audit } = await import(`../rules/audits/${game.id}.ts`);
  return fullest(game, ({ state }) => audit.phase(state), setting);
}

/** One position for each type of move, in which the hint advises it. */
export function decisionsOf(game) {
  return fullest(game, ({ view }) => {
    const hint = game.bot(view, "normal", seeded("hint"));
    return hint.move?.type ?? hint.type;
  });
}

/** Opens a position as the player who must decide sees it. Everyone else is a person who waits. */
export async function openPosition(server, page, game, { state, seats, seat }) {
  const table = await seededTable(server, game, { names: NAMES.slice(0, seats), state });
  await table.open(page, seat);
  await page.locator(".tt-surface > :not(.loading)").first().waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
  return table;
}
