import { describe, expect, test } from "vitest";
import { review } from "#client/games/raid/review.tsx";
import { summarise } from "#client/shell/ending/summary.ts";
import { Replay } from "#client/shell/replay/replay.ts";
import { LEVELS } from "#shared/engine/game.ts";
import { raid } from "#shared/games/raid/index.ts";
import { nextDue } from "#shared/table/stand-in.ts";
import { verify } from "#shared/table/verify.ts";
import { Kept } from "#test/rules/table/kept.ts";
import { Fight } from "./fight.ts";

const hit = (damage) => ({ type: "hit", damage });
const draw = (damage) => ({ type: "draw", ...(damage && { damage }) });
const knockOut = (pair, slot = 0) => ({ type: "knockOut", pair, slot });
const light = (seats = 1) => new Fight({ mode: "light", level: 1 }, seats);
const sums = ({ state }) => [state.boss.damage, state.dealt];

/** Round 2: the first pair has cheered, and three are left to attack. */
function cheered(cheer) {
  const fight = light().stack("bossDeck", "1e").play(draw());
  return fight.play(knockOut(0)).play({ type: "endTurn" }).cheer(cheer);
}

describe("one total", () => {
  test("that is typed as the Boss's card is drawn is dealt first, and shared in tens", () => {
    const fight = light().play(hit(100)).play(draw(320));
    expect(sums(fight)).toEqual([420, [100, 110, 110, 100]]);
    expect(fight.state.played).toHaveLength(1);
  });

  test.each([
    ["typed at the draw", [draw(300)]],
    ["dealt before the draw", [hit(300), draw()]],
  ])("of 300 for three pairs, %s under “50 more”, gives 450", (_, moves) => {
    const fight = cheered("boost");
    for (const move of moves) fight.play(move);
    expect(sums(fight)).toEqual([450, [0, 150, 150, 150]]);
  });

  test("is not read into figures that were typed pair by pair, or by another player", () => {
    const byPair = cheered("boost").play(hit(100)).play(hit(200)).play(draw());
    expect(sums(byPair)).toEqual([400, [0, 150, 250, 0]]);
    expect(sums(light(4).play(hit(100)).play(draw()))).toEqual([100, [100, 0, 0, 0]]);
  });

  test("gets no cheer twice once the host has corrected the sum", () => {
    const fight = cheered("boost").play(hit(300));
    fight.correct({ type: "bossDamage", value: 450 });
    expect(fight.play(draw()).state.boss.damage).toBe(450);
  });

  test("is not the feat of the child who typed it", () => {
    const feats = (move) => {
      const last = light(4).play(move).view();
      return [0, 1, 2, 3].map((seat) => review.feats[0].kept(last, seat));
    };
    expect(feats(hit(300))).toEqual([300, 0, 0, 0]);
    expect(feats(draw(300))).toEqual([80, 80, 70, 70]);
  });

  test("that beats the Boss draws no card", () => {
    const fight = light().play(draw(1700));
    expect(fight.outcome.reason).toBe("boss_defeated");
    expect([fight.state.played, fight.state.dealt]).toEqual([[], [400, 400, 400, 400]]);
  });

  test("may not hide a doubled pair's damage", () => {
    const fight = cheered("double").play({ type: "aim", pair: 1, slot: 0 });
    expect(fight.refusal(draw(300))).toBe("doubled_apart");
    expect(sums(fight.play(hit(100)).play(draw(200)))).toEqual([400, [0, 200, 100, 100]]);
    const last = cheered("double").play({ type: "aim", pair: 3, slot: 0 });
    expect(last.play(hit(10)).play(hit(10)).play(draw(100)).state.dealt).toEqual([0, 10, 10, 200]);
  });

  test("is refused, and not dropped, in the Boss's turn", () => {
    expect(light().stack("bossDeck", "1a").play(draw()).refusal(draw(300))).toBe("not_now");
  });
});

const table = (players, options = {}, settings = {}) =>
  Kept.playing(players, { game: raid, options: { mode: "light", ...options }, ...settings });

test("the recap counts a last blow for the HP that it took, and a correction, as the results do", async () => {
  const kept = table(["ana"], { level: 1, hosted: true });
  kept.move("ana", hit(900));
  kept.must("ana", { type: "correct", correction: { type: "dealt", pair: 0, value: 1000 } });
  kept.move("ana", hit(620));
  const { honours } = await summarise(review, new Replay(raid, kept.finish()), ["ana"]);
  expect(honours).toEqual([{ feat: review.feats[0], total: 1600 }]);
  expect(kept.see().view.dealt).toEqual([1000, 600, 0, 0]);
});

describe("a knock-out", () => {
  test("is called by any seat, once however often it is sent, and the turn stays", () => {
    const kept = table(["ana", "bo", "cy"], { bossSeat: true });
    const call = kept.moveOf("bo", knockOut(1));
    expect(kept.must("bo", call)).toEqual(kept.must("bo", call));
    kept.move("cy", knockOut(3));
    expect(kept.see("ana")).toMatchObject({ actors: [0], view: { knockOuts: 2 } });
    expect(kept.see().seats.map(({ n }) => n)).toEqual([0, 1, 1]);

    kept.move("bo", knockOut(1, 1));
    kept.move("bo", knockOut(2));
    const record = kept.finish();
    expect(record.outcome.reason).toBe("four_knock_outs");
    expect(verify(raid, record)).toEqual({ result: "verified" });
  });

  test("is the only move out of turn, and only in light mode", () => {
    const kept = table(["ana", "bo"]);
    expect(kept.send("bo", kept.moveOf("bo", hit(90))).error.code).toBe("not_your_turn");
    const full = new Fight({}, 2).pick();
    expect(raid.calls(full.view(1))).toEqual([]);
  });
});

describe("cards that nobody holds", () => {
  test.each(LEVELS)("are not played by a %s bot: the host types their damage", (level) => {
    const kept = new Kept({ game: raid, seats: 5, options: { mode: "light", bossSeat: true } });
    kept.must("bo", { type: "sit", name: "Bo", seat: 1 });
    kept.must("ana", { type: "sit", name: "Host", seat: 4 });
    for (const seat of [0, 2, 3]) kept.must("ana", { type: "addBot", seat, level });
    kept.must("ana", { type: "start" });
    for (const [pair, key] of ["ana", "bo", "ana", "ana"].entries()) {
      kept.runBots();
      expect(kept.see(key).view).toMatchObject({ phase: { pair }, boss: { damage: 70 * pair } });
      kept.move(key, hit(70));
    }
    expect(kept.see().view.dealt).toEqual([70, 70, 70, 70]);
  });

  test("go to the next person where there is no Boss's seat, as does every other decision", () => {
    const kept = table(["bot", "bot", "ana"]);
    for (let step = 0; step < 30; step++) {
      kept.runBots();
      const { moves, actors } = kept.see("ana");
      expect(actors).toEqual([2]);
      kept.move("ana", step === 8 ? knockOut(0) : moves[0].type === "hit" ? hit(0) : moves[0]);
    }
    const byBots = kept.journal.rows.filter(({ entry }) => entry.action.by === "bot");
    expect(new Set(byBots.map(({ entry }) => entry.action.move.type))).toEqual(
      new Set(["handOver"]),
    );
  });

  test.each([
    [1, {}, "resigned"],
    [4, {}, "abandoned"],
    [5, { bossSeat: true }, "abandoned"],
  ])("end at once a table of %i bots and no person", (seats, options, reason) => {
    const kept = table(Array(seats).fill("bot"), options);
    expect(kept.runBots()).toBe(1);
    const record = kept.finish();
    expect([record.outcome, kept.see().view.boss.damage]).toEqual([{ winners: [], reason }, 0]);
    expect(verify(raid, record)).toEqual({ result: "verified" });
  });

  test("do nothing when the clock runs out on the only player", () => {
    const kept = table(["ana"], {}, { clock: { seconds: 5 } });
    kept.now = nextDue(kept.table);
    expect(kept.runBots()).toBe(1);
    expect(kept.see().view).toMatchObject({ phase: { pair: 1 }, boss: { damage: 0 } });
  });
});
