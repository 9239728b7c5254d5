import { applyPatch } from "rfc6902";
import { expect, test, vi } from "vitest";
import { digest } from "#shared/engine/chance.ts";
import { equal } from "#shared/engine/json.ts";
import { heardBy } from "#shared/engine/step.ts";
import { GAMES } from "#shared/games/registry.ts";
import { Updates } from "#shared/table/updates.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { keyOf, rehearseUsual } from "#test/fixtures/rehearsal.ts";
import { Kept } from "./kept.ts";

const WATCHERS = [0, 1, null, 2, 3].map((seat) => ({
  key: seat === null ? null : digest(keyOf(seat)),
  moves: seat === 1,
}));
const asJson = (value) => JSON.parse(JSON.stringify(value));

test("a view is built for each person, the spectators and a bot that must act, and for no other", () => {
  const view = vi.fn(alphabet.view);
  const kept = Kept.playing(["ana", "bot", "bot"], { game: { ...alphabet, view } });
  const command = kept.moveOf("ana", { type: "draw" });
  view.mockClear();
  kept.must("ana", command);
  expect(view.mock.calls.map(([, seat]) => seat)).toEqual([0, 1, null]);
});

test("a move is not stored if an absent person, who need not act, could not be shown it", () => {
  let broken = false;
  const view = (state, seat) => (broken && seat === 2 ? state.no.such : alphabet.view(state, seat));
  const kept = Kept.playing(["ana", "bo", "cy"], { game: { ...alphabet, view } });
  const { length } = kept.journal.rows;
  broken = true;
  expect(kept.send("ana", kept.moveOf("ana")).error.reason).toBe("rules_failed");
  expect(kept.journal.rows).toHaveLength(length);
});

test.each([...GAMES.keys()])(
  "in %s, an update that shares its work is the one that each watcher would get alone",
  (id) => {
    let checked = 0;
    const changed = (before, after, told) => {
      const shared = new Updates(before, after, told);
      for (const watcher of WATCHERS) {
        const text = shared.textFor(watcher);
        expect(text).toBe(new Updates(before, after, told).textFor(watcher));
        const { patch, ...rest } = JSON.parse(text);
        const [seen, wanted] = [before, after].map((each) => asJson(each.of(watcher)));
        expect(applyPatch(seen, patch).filter(Boolean)).toEqual([]);
        expect(equal({ ...seen, seq: wanted.seq }, wanted)).toBe(true);
        const events = asJson(heardBy(told, wanted.you));
        expect(rest).toEqual({ type: "update", seq: wanted.seq, events });
        checked++;
      }
    };
    rehearseUsual(GAMES.get(id), { level: "random", most: 50, changed });
    expect(checked).toBeGreaterThan(100);
  },
);
