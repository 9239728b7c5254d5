import { GAMES } from "#shared/games/registry.ts";
import { openPosition, phasesOf } from "./decisions.ts";
import { fitFaults, PHONES, sightFaults } from "./fit-faults.ts";
import { expect } from "./kit.ts";
import { test } from "./seeded-kit.ts";

for (const game of GAMES.values()) {
  // French has the longer sentences and German the longer words, so German gets the narrowest phone.
  test(`${game.id} fits a phone in every phase`, async ({ server, visitor }) => {
    const page = await visitor({ screen: "phone", locale: "fr-FR" });
    const german = await visitor({ screen: "phone", locale: "de-DE", viewport: PHONES[1] });
    const faults = [];
    for (const position of await phasesOf(game)) {
      await Promise.all([page, german].map((each) => openPosition(server, each, game, position)));
      const inGerman = (await sightFaults(german)).map((fault) => `in German: ${fault}`);
      const found = [...(await fitFaults(page)), ...inGerman];
      faults.push(...found.map((fault) => `${position.kind}, ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}
