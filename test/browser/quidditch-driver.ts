import { columnOf, rowOf } from "#shared/games/hogwarts/quidditch/pitch.ts";
import { byMouse } from "./hogwarts-hands.ts";
import { expect } from "./kit.ts";

/** Moves each player who is not yet on its square. */
async function placePlayers(page, squares, on) {
  const players = page.locator(".q-own");
  await expect(page.locator(".do-lineUp")).toBeVisible();
  for (const [rank, square] of squares.entries()) {
    const player = players.nth(rank);
    if ((await player.getAttribute("aria-label")).endsWith(squareLabel(square))) continue;
    await on(`.q-own[data-piece="${await player.getAttribute("data-piece")}"]`);
    await on(`.q-spot[data-square="${square}"]`);
  }
}

const squareLabel = (square) => `${"ABCDE"[columnOf(square)]}${rowOf(square) + 1}`;

/** Makes a move of a Quidditch match on the pitch, as a player would. */
export async function playOnPitch(page, move, press = byMouse) {
  const on = (selector) => press(page.locator(selector).first());
  if (move.type === "house") return on(`.q-banner[data-id=${move.house}]:enabled`);
  if (move.type === "lineUp") await placePlayers(page, move.squares, on);
  if (move.type === "beat") return on(`.q-aim[data-direction=${move.direction}]`);
  if (move.type === "boost") {
    await on(`.tt-hand .lit[data-id=${move.card}]`);
    return on(".tt-close-up .primary");
  }
  if ("piece" in move) await on(`.q-own[data-piece="${move.piece}"]`);
  if (move.type === "steal") await on(".q-spot.prey");
  return on("to" in move ? `.q-spot[data-square="${move.to}"]` : `.do-${move.type}`);
}
