import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TableModel } from "#client/tabletop/table-model.ts";
import { animation } from "#client/ui/preferences.ts";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { Kept } from "#test/rules/table/kept.ts";

const DREW = { type: "drew", seat: 0, letter: null };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  animation.value = "normal";
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Bo's place, just after Ana's move has brought these events and given him the turn. */
function afterAnasMove(events) {
  const kept = Kept.playing(["ana", "bo"]);
  const model = new TableModel(
    { game: alphabet, beats: { drew: { ms: 500 } } },
    {},
    kept.see("bo"),
    [],
  );
  kept.move("ana", { type: "draw" });
  model.update(kept.see("bo"), events);
  return model;
}

const canAct = (model) => model.board.value.moves.length > 0;

/** Someone else acts while Bo's own decision stays open. */
function interject(model) {
  const snapshot = model.snapshot.value;
  model.update({ ...snapshot, seq: snapshot.seq + 1 }, [DREW]);
}

test("a decision opens with the last event that leads to it", () => {
  const model = afterAnasMove([DREW, DREW]);
  interject(model);
  expect(canAct(model)).toBe(false);
  vi.advanceTimersToNextTimer();
  expect(canAct(model)).toBe(true);
});

test("a decision that has opened is not taken back by another player's move", () => {
  const model = afterAnasMove([DREW]);
  expect(canAct(model)).toBe(true);
  interject(model);
  expect(model.playback.queue.value).toHaveLength(2);
  expect(canAct(model)).toBe(true);
});

test("an update that waits its turn gives the board nothing new to draw", () => {
  const model = afterAnasMove([DREW, DREW]);
  const drawn = model.board.value;
  interject(model);
  expect(model.board.value).toBe(drawn);
  vi.advanceTimersToNextTimer();
  expect(model.board.value.beat).toBe(drawn.beat + 1);
});
