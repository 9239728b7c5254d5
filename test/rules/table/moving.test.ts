import { expect, test } from "vitest";
import { alphabet } from "#test/fixtures/alphabet/rules.ts";
import { Kept } from "./kept.ts";

const DRAW = { type: "draw" };

test("the last move sent again gets its first answer, and anything else under its n is stale", () => {
  const kept = Kept.playing(["ana", "bo"]);
  const command = kept.moveOf("ana");
  const first = kept.must("ana", command);
  kept.move("bo");
  expect(kept.send("ana", command)).toEqual(first);
  expect(kept.send("ana", { ...command, move: DRAW }).error.code).toBe("stale");
  expect(kept.table.seq).toBe(first.seq + 1);
});

test("each kind of wrong move has its own code, and changes nothing", () => {
  const kept = Kept.playing(["ana", "bo"]);
  const { table } = kept;
  const [letter] = kept.see("bo").view.hand;
  expect(kept.send("bo", kept.moveOf("bo", DRAW)).error.code).toBe("not_your_turn");
  expect(kept.send("cy", kept.moveOf("ana")).error.code).toBe("forbidden");
  expect(kept.send("ana", kept.moveOf("ana", { type: "lay", letter })).error).toMatchObject({
    code: "illegal",
    reason: "not_in_hand",
  });
  expect(kept.send("ana", kept.moveOf("ana", { type: "lay", letter: 7 })).error.message).toMatch(
    /move.letter/,
  );
  expect(kept.table).toBe(table);
});

const race = { ...alphabet, actors: (state) => (alphabet.outcome(state) ? [] : [0, 1]) };

test("two seats that act at once do not refuse each other", () => {
  const kept = Kept.playing(["ana", "bo"], { game: race });
  const late = kept.moveOf("bo", DRAW);
  kept.move("ana", DRAW);
  expect(kept.send("bo", late)).toEqual({ seq: kept.table.seq });
});

test("a game can bound a move by how long its decision was open", () => {
  const seen = [];
  const timed = (_move, elapsed) => seen.push(elapsed) && DRAW;
  const kept = Kept.playing(["ana", "bo"], { game: { ...alphabet, timed } });
  kept.now = 1234;
  kept.move("ana");
  expect(seen).toEqual([1234]);
  expect(kept.journal.rows.at(-1).entry.action.move).toEqual(DRAW);
});

test.each(["play", "view"])(
  "an error in a game's %s refuses that move and harms nothing",
  (member) => {
    const broken = (state, ...rest) => {
      const result = alphabet[member](state, ...rest);
      if (state.laid.length > 0) throw new Error("a bug");
      return result;
    };
    const kept = Kept.playing(["ana", "bo"], { game: { ...alphabet, [member]: broken } });
    const before = JSON.stringify(kept.table);
    expect(kept.send("ana", kept.moveOf("ana")).error.reason).toBe("rules_failed");
    expect(JSON.stringify(kept.table)).toBe(before);
    expect(kept.failures).toHaveLength(1);
    expect(kept.move("ana", DRAW).seq).toBe(kept.table.seq);
  },
);

test("a bot that fails is replaced by a listed move", () => {
  const kept = Kept.playing(["bot", "ana"], {
    game: { ...alphabet, bot: () => ({ type: "nonsense" }) },
  });
  expect(kept.runBots()).toBe(1);
  expect(kept.see().actors).toEqual([1]);
});

test("a table whose rules fail on every move pauses, and does not wake for ever", () => {
  const play = () => {
    throw new Error("a bug");
  };
  const kept = Kept.playing(["bot", "ana"], { game: { ...alphabet, play } });
  expect(kept.runBots()).toBe(1);
  expect(kept.see().paused).toBe(true);
  kept.reopen(alphabet);
  kept.must("ana", { type: "sit", name: "ana" });
  expect(kept.runBots()).toBe(1);
  expect(kept.see()).toMatchObject({ paused: false, actors: [1] });
});

test("a write that fails leaves the table as it is stored, and tells nobody", () => {
  const kept = Kept.playing(["ana", "bo"]);
  const { table } = kept;
  kept.journal.append = () => {
    throw new Error("The disk is full");
  };
  expect(() => kept.move("ana")).toThrow(/disk/);
  expect(kept.table).toBe(table);
  expect(kept.told).toEqual([]);
});

test("resigning ends a duel, and hands a seat to a bot in a larger game", () => {
  const duel = Kept.playing(["ana", "bo"]);
  duel.must("bo", { type: "resign" });
  expect(duel.see()).toMatchObject({ status: "finished", actors: [], outcome: { winners: [0] } });

  const trio = Kept.playing(["ana", "bo", "bot"]);
  trio.must("ana", { type: "resign" });
  expect(trio.runBots()).toBe(1);
  trio.must("bo", { type: "resign" });
  expect(trio.see().outcome).toEqual({ winners: [], reason: "abandoned" });
});

test("chat is for those at the table, and stops while the rules call for silence", () => {
  const kept = Kept.playing(["ana", "bo"], {
    game: { ...alphabet, silent: ({ turn }) => turn === 1 },
  });
  const chat = { type: "chat", text: "<i>salut</i>" };
  kept.must("bo", chat);
  expect(kept.told.at(-1)).toEqual({ ...chat, seat: 1, name: "bo" });
  expect(kept.send("cy", chat).error.code).toBe("forbidden");
  kept.move("ana");
  expect(kept.send("bo", chat).error.reason).toBe("silence");
});

test("a move with a player's own content is refused at a listed table only", () => {
  const game = { ...alphabet, private: (_options, move) => move?.type === "draw" };
  const draw = (listed) => {
    const kept = Kept.playing(["ana", "bo"], { game, listed });
    return kept.send("ana", kept.moveOf("ana", DRAW)).error?.reason;
  };
  expect([draw(true), draw(false)]).toEqual(["own_content", undefined]);
});

test("a listed table takes set phrases only", () => {
  const kept = Kept.playing(["ana", "bo"], { listed: true });
  expect(kept.send("ana", { type: "chat", text: "hi" }).error.reason).toBe("phrases_only");
  kept.must("ana", { type: "say", phrase: "hello" });
  expect(kept.told.at(-1)).toMatchObject({ type: "chat", phrase: "hello" });
});

test("an old n is stale even once the game is over", () => {
  const kept = Kept.playing(["ana", "bo"]);
  kept.finish();
  expect(kept.send("ana", { type: "move", n: 0, move: DRAW }).error.code).toBe("stale");
  expect(kept.send("ana", kept.moveOf("ana", DRAW)).error.code).toBe("wrong_status");
});

test("a game that cannot list its moves is still shown", () => {
  const moves = () => {
    throw new Error("a bug");
  };
  expect(Kept.playing(["ana", "bo"], { game: { ...alphabet, moves } }).see("ana")).toMatchObject({
    actors: [0],
    moves: [],
  });
});
