import { GAMES } from "#shared/games/registry.ts";
import { openPosition, phasesOf } from "./decisions.ts";
import { fitFaults } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

for (const game of GAMES.values()) {
  // French is the longer language.
  test(`${game.id} fits a phone in every phase`, async ({ server, visitor }) => {
    const page = await visitor({ screen: "phone", locale: "fr-FR" });
    const faults = [];
    for (const position of await phasesOf(game)) {
      await openPosition(server, page, game, position);
      faults.push(...(await fitFaults(page)).map((fault) => `${position.kind}, ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
