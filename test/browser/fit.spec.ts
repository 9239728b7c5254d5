import { GAMES } from "#shared/games/registry.ts";
import { openPosition, phasesOf } from "./decisions.ts";
import { fitFaults, PHONES, sightFaults } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

/** German is checked in one phase out of this many. `npm run tour -- GAME --locale de` checks all. */
const GERMAN_STRIDE = 3;

for (const game of GAMES.values()) {
  // French has the longer sentences and German the longer words, so German gets the narrowest phone.
  test(`${game.id} fits a phone in every phase`, async ({ server, visitor }) => {
    const page = await visitor({ screen: "phone", locale: "fr-FR" });
    const german = await visitor({ screen: "phone", locale: "de-DE", viewport: PHONES[1] });
    const faults = [];
    for (const [index, position] of (await phasesOf(game)).entries()) {
      await openPosition(server, page, game, position);
      faults.push(...(await fitFaults(page)).map((fault) => `${position.kind}, ${fault}`));
      if (index % GERMAN_STRIDE !== 0) continue;
      await openPosition(server, german, game, position);
      faults.push(...(await sightFaults(german)).map((fault) => `${position.kind}, de: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
