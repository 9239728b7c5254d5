import { awaitsTap } from "#client/games/hogwarts/voldemort/staging.ts";
import { seeded } from "#shared/engine/chance.ts";
import { range } from "#shared/engine/list.ts";
import { optionsOf } from "#shared/engine/presets.ts";
import { quietStep } from "#shared/engine/step.ts";
import { SHEETS } from "#shared/games/hogwarts/core/sheets.ts";
import { voldemort } from "#shared/games/hogwarts/voldemort/index.ts";
import { ordersOf, turnOf } from "#shared/games/hogwarts/voldemort/phase.ts";
import { byKeyboard } from "./hogwarts-hands.ts";
import { boardOf, expect } from "./kit.ts";
import { seededTable } from "./seeded-kit.ts";

/** Plays one decision on the board, much as a `normal` bot would. */
export async function playStep(page, { view, moves }, press) {
  if (moves.length === 1 && !awaitsTap(moves[0], view)) return;
  const move = voldemort.bot(view, "normal", seeded("driver"));
  const on = (selector) => boardOf(page).locator(selector).first();
  const held = (pawn, thing) => on(`[data-held="${pawn} ${thing}"] button`);
  const go = on(".do-go:not([aria-disabled])");
  switch (move.type) {
    case "choose":
      return press(on(`button.hw-sheet:has-text("${SHEETS[move.role].name.en.split(" ")[0]}")`));
    case "post":
    case "hide":
      await expect(on(".hw-preview p strong")).toBeVisible();
      return press(go);
    case "walk": {
      if (turnOf(view) === "voldemort") {
        await expect(boardOf(page).locator(".v-roster [data-pawn]")).toHaveCount(
          ordersOf(view).length,
        );
        return press(go);
      }
      // The map pans, so a square may be out of sight: focusing it brings it into view.
      const square = on(`.hw-lit[data-square="${move.path.at(-1)}"]`);
      await (press === byKeyboard ? press(square) : square.press("Enter"));
      return press(go);
    }
    case "cast":
      await press(on(`[data-held="${move.pawn} ${move.card}"] button.lit`));
      await press(on(".do-play:not([aria-disabled])"));
      return move.target === null ? undefined : press(on(".hw-cloth .hw-spread button"));
    case "give":
      await press(held(turnOf(view), move.gift));
      return press(on(`.do-give-${move.to}`));
    case "fetch":
      return press(on(`.do-fetch-${move.token}`));
    case "draw":
      return press(on(`.do-draw-${move.deck}`));
    default:
      return press(on(`.do-${move.type}`));
  }
}

/** The first position in seeded games between bots that `holds` for the seat to move. */
function findPosition(holds) {
  for (const game of range(100)) {
    const step = quietStep(seeded(`position ${game}`));
    const state = voldemort.setup(optionsOf(voldemort), 2, step);
    while (!voldemort.outcome(state)) {
      const [seat] = voldemort.actors(state);
      const view = voldemort.view(state, seat);
      if (holds(view)) return { state, view };
      voldemort.play(state, seat, voldemort.bot(view, "normal", step.chance), step);
    }
  }
  throw new Error("No game came to that position");
}

/** Opens a table at such a position, as the seat that is to move. Seat 0 is the dark side. */
export async function reach(server, page, holds) {
  const { state, view } = findPosition(holds);
  const table = await seededTable(server, voldemort, { names: ["Tom", "Ana"], state });
  await table.open(page, view.you);
  return { table, view };
}
