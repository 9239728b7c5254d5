import { expect, test } from "vitest";
import { harmone } from "#shared/games/harmone/index.ts";
import { audit } from "../audits/harmone.ts";
import { traceGame } from "../laws/trace.ts";

const positionsOf = (seed) =>
  traceGame(harmone, audit, { options: {}, seats: 2, level: "normal", seed }).positions;

test("a spectator reads the size of each hand, and whose turn it is", () => {
  for (const { state } of positionsOf("a")) {
    const { sides, active } = harmone.view(state, null);
    expect(sides.map(({ hand }) => hand)).toEqual(state.sides.map(({ hand }) => hand.length));
    expect(active).toBe(state.turn);
  }
});

test.each(["a", "b"])("the packed fields say the same as the plain ones (%s)", (seed) => {
  for (const { state } of positionsOf(seed).filter(({ state }) => state.turns > 0)) {
    const view = harmone.view(state, 0);
    const { sides, active, fighters } = view;
    expect((view.first + view.turn.number - 1) % 2).toBe(active);
    expect(view).toMatchObject({
      turn: { number: view.turns, actions: sides[active].actions },
      reserve: sides[1 - active].actions,
      decks: sides.map(({ deck }) => deck),
      discards: sides.map(({ discards }) => discards),
      victories: sides.map(({ victories }) => victories),
    });
    const blank = { damage: 0, attack: 0, hp: 0, roused: 0, stunned: false };
    expect(view.field.map(({ struck, ...lean }) => ({ ...blank, ...lean }))).toEqual(
      fighters.map(({ struck, ...plain }) => plain),
    );
  }
});
