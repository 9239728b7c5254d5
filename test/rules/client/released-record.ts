import { expect } from "vitest";
import { Replay } from "#client/shell/replay/replay.ts";
import { range } from "#shared/engine/list.ts";
import { storedFixtures } from "#test/fixtures/stored.ts";

export const SENTENCE = /^(?!.*(undefined|null|NaN))\S.*[.!?]$/u;

/** Runs the first release's record of a game through a client's words and `during`, for seat 0. */
export function expectReleasedRecordShown(client, followed) {
  const { game } = client;
  const { record } = storedFixtures().find(({ name }) => name.includes(`${game.id}-rules-1.`));
  const replay = new Replay(game, record);
  const names = record.seats.map((_, seat) => `Player ${seat}`);
  for (const position of range(replay.last)) {
    let { view, actors } = replay.snapshot(position, 0);
    for (const event of replay.events(position + 1, 0)) {
      view = client.during(view, event);
      const scene = { view, you: 0, actors, names, outcome: null };
      expect(client.status(scene)).toMatch(SENTENCE);
      expect(client.tell(event, scene) ?? "Silent.").toMatch(SENTENCE);
    }
    expect(followed(view)).toEqual(followed(replay.snapshot(position + 1, 0).view));
  }
  expect(replay.last).toBeGreaterThan(20);
}
