import { awaitsTap } from "#client/games/hogwarts/year/staging.ts";
import { byMouse } from "./hogwarts-hands.ts";
import { playOnPitch } from "./quidditch-driver.ts";

const distinct = (moves, field) => new Set(moves.map((move) => move[field])).size;

/** Picks a square, then the way and the objects that the move names, and goes. */
async function goTo(page, square, move, press) {
  const lit = page.locator(`.hw-lit[data-square="${square}"]`);
  await lit.waitFor({ state: "attached" });
  const isChosen = async () => (await lit.getAttribute("aria-pressed")) === "true";
  const inSight = () =>
    lit.evaluate(async (element) => {
      // The map follows a new position in the frames after it is drawn.
      for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = element.getBoundingClientRect();
      const whole = x >= 0 && x + width <= innerWidth;
      return whole && document.elementFromPoint(x + width / 2, y + height / 2) === element;
    });
  // The arrows reach a square that is off the screen.
  for (let steps = 0; steps < 100 && !(await isChosen()); steps++) {
    await press((await inSight()) ? lit : page.locator(".hw-preview .do-next"));
  }
  const [take, leave] = [0, 1].map((rank) => page.locator(".hw-pickings").nth(rank));
  const token = (object) => take.locator(`[data-id="${object}"]`);
  const offersAll = async () =>
    (await Promise.all((move.take ?? []).map((object) => token(object).count()))).every(Boolean);
  for (let ways = 0; ways < 20 && !(await offersAll()); ways++)
    await press(page.locator(".do-reroute"));
  for (const [list, pickings] of Object.entries({ take, leave })) {
    for (const button of await pickings.locator("button").all()) {
      const wanted = move[list].includes(await button.getAttribute("data-id"));
      if (wanted !== ((await button.getAttribute("aria-pressed")) === "true")) await press(button);
    }
  }
  await press(page.locator(".do-go"));
}

/** Makes a move of the school year on the board, as a player would. */
export async function playAtSchool(page, { view, moves }, move, press = byMouse) {
  const on = (selector) => press(page.locator(selector).first());
  const choose = (id) => on(`.hw-cloth [data-id="${id}"]`);
  const fromHand = async (id) => {
    await on(`.hw-satchel .lit[data-id="${id}"]`);
    await on(".tt-close-up .primary");
  };
  const alike = moves.filter(({ type, card }) => type === move.type && card === move.card);
  if (moves.length === 1 && !awaitsTap(move, view)) return;

  switch (move.type) {
    case "match":
      return playOnPitch(page, move.move, press);
    case "walk":
      return goTo(page, move.path.at(-1), move, press);
    case "put":
    case "post":
      return goTo(page, move.square, move, press);
    case "travel":
      await (move.by === "buckbeak" ? fromHand(move.by) : on(`.do-${move.by}`));
      return goTo(page, move.to, move, press);
    case "use":
      return fromHand(move.object);
    case "cast": {
      await fromHand(move.card);
      if (move.square) return goTo(page, move.square, move, press);
      for (const field of ["wanted", "object", "leave", "seat"]) {
        if (distinct(alike, field) > 1) await choose(move[field]);
      }
      return;
    }
    case "challenge":
      if (view.phase.type !== "meet") await on(".do-challenge");
      return alike.length > 1 && choose(move.seat);
    case "offer":
      await on(".do-offer");
      if (distinct(alike, "get") > 1 || alike.length === 1) await choose(move.get);
      return distinct(alike, "give") > 1 && choose(move.give);
    case "steal":
      if (distinct(alike, "loot") > 1 || !move.leave) await choose(move.loot);
      return move.leave && choose(move.leave);
    case "choose":
    case "pick":
    case "draw":
    case "discard":
      return choose(move.sheet ?? move.deck ?? move.card);
    case "answer":
      return press(page.locator(".do-answer").nth(move.accept ? 0 : 1));
    case "mission":
      return press(
        page.locator(".do-mission").nth(alike.findIndex(({ mission }) => mission === move.mission)),
      );
    default:
      return on(`.do-${move.type}`);
  }
}
