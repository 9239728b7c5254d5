import { expect, test } from "vitest";
import { Kept } from "./kept.ts";

const sit = (name, more) => ({ type: "sit", name, ...more });

test("sitting twice keeps the one seat", () => {
  const kept = new Kept();
  const first = kept.must("bo", sit("Bo", { seat: 1 }));
  expect(kept.must("bo", sit("Bo again"))).toEqual(first);
  expect(kept.see("bo")).toMatchObject({ you: 1, seats: [{ kind: "empty" }, { name: "Bo" }] });
});

test("a taken seat, a full table and a seat that does not exist are each refused by name", () => {
  const kept = new Kept();
  kept.must("ana", sit("Ana"));
  expect(kept.send("bo", sit("Bo", { seat: 0 })).error.reason).toBe("seat_taken");
  expect(kept.send("bo", sit("Bo", { seat: 2 })).error.message).toMatch(/seats 0 to 1/);
  kept.must("bo", sit("Bo"));
  expect(kept.send("cy", sit("Cy")).error.code).toBe("table_full");
});

test.each([
  { type: "addBot" },
  { type: "start" },
  { type: "remove", seat: 0 },
  { type: "configure" },
])("only the host may $type, and only before the start", (command) => {
  expect(new Kept().send("bo", command).error.code).toBe("forbidden");
  expect(Kept.playing(["ana", "bo"]).send("ana", command).error.code).toBe("wrong_status");
});

test("a game does not start with an empty seat", () => {
  expect(new Kept().send("ana", { type: "start" }).error).toMatchObject({
    code: "wrong_status",
    reason: "empty_seat",
  });
});

test("a command sent again under its nonce has one effect, and another key's nonce is its own", () => {
  const kept = new Kept({ seats: 3 });
  const first = kept.must("ana", { type: "addBot", nonce: "x" });
  kept.must("bo", sit("Bo", { nonce: "x" }));
  kept.reopen();
  expect(kept.must("ana", { type: "addBot", nonce: "x" })).toEqual(first);
  expect(kept.see().seats.map(({ kind }) => kind)).toEqual(["bot", "human", "empty"]);
});

test("the host changes the options and the seats, but takes nobody's seat away by it", () => {
  const kept = new Kept({ seats: 3 });
  kept.must("bo", sit("Bo", { seat: 2 }));
  kept.must("cy", sit("Cy"));
  kept.must("di", sit("Di"));
  expect(kept.send("ana", { type: "configure", seats: 2 }).error.reason).toBe("seat_taken");
  expect(kept.send("ana", { type: "configure", options: { hand: 9 } }).error.message).toMatch(
    /options.hand/,
  );
  kept.must("ana", { type: "configure", options: { hand: 5 }, seats: 4, clock: { seconds: 30 } });
  kept.reopen();
  expect(kept.see()).toMatchObject({
    options: { hand: 5 },
    clock: { seconds: 30 },
    seats: { length: 4 },
  });
});

test("seats close up when the count goes down: people take the empty seats, then the bots'", () => {
  const kept = new Kept({ seats: 4 });
  kept.must("ana", { type: "addBot", seat: 0 });
  kept.must("bo", sit("Bo", { seat: 2 }));
  kept.must("cy", sit("Cy", { seat: 3 }));
  const names = () => kept.see().seats.map(({ name, kind }) => name ?? kind);
  kept.must("ana", { type: "configure", seats: 3 });
  expect(names()).toEqual(["bot", "Cy", "Bo"]);
  kept.must("ana", { type: "configure", seats: 2 });
  expect(names()).toEqual(["Bo", "Cy"]);
  expect(kept.see("bo").you).toBe(0);
});

test("the host's role passes on when the host leaves", () => {
  const kept = new Kept();
  kept.must("ana", sit("Ana"));
  kept.must("bo", sit("Bo"));
  kept.must("ana", { type: "leave" });
  expect([kept.see("ana").host, kept.see("bo").host]).toEqual([false, true]);
});

test("a table set to start by itself does so when its last seat is taken", () => {
  const kept = new Kept({ autoStart: true });
  kept.must("bo", sit("Bo"));
  kept.must("cy", sit("Cy"));
  expect(kept.see().status).toBe("playing");
});

test("one player's salt changes the deal, and the commitment stays", () => {
  const [plain, salted] = [undefined, "pepper"].map((salt) => {
    const kept = new Kept({ autoStart: true });
    kept.must("ana", sit("Ana"));
    kept.must("bo", sit("Bo", { salt }));
    return kept.see("ana");
  });
  expect(salted.commitment).toBe(plain.commitment);
  expect(salted.view.hand).not.toEqual(plain.view.hand);
});

test("who leaves a running game loses its view, and a bot keeps the seat until they sit again", () => {
  const kept = Kept.playing(["ana", "bo"]);
  kept.must("ana", { type: "leave" });
  expect(kept.see("ana")).toMatchObject({ you: null, keptSeat: 0, view: { hand: [] }, moves: [] });
  expect(kept.runBots()).toBe(1);
  expect(kept.send("cy", sit("Cy")).error.code).toBe("wrong_status");
  kept.must("ana", sit("Ana"));
  kept.move("bo");
  expect(kept.runBots()).toBe(0);
  expect(kept.see("ana")).toMatchObject({ you: 0, actors: [0] });
});

test("the first rematch that is named stands, and spectators are not told of it", () => {
  const kept = Kept.playing(["ana", "bo"]);
  kept.finish();
  kept.must("bo", { type: "rematch", table: "first" });
  kept.must("ana", { type: "rematch", table: "second" });
  expect([kept.see("ana").rematch, kept.see().rematch]).toEqual(["first", null]);
});

test("a listed table whose host has left it empty goes to the next who sits", () => {
  const kept = new Kept({ listed: true });
  kept.must("ana", sit("Ana"));
  kept.must("ana", { type: "leave" });
  expect([kept.see("ana").host, kept.see().host]).toEqual([false, false]);
  kept.must("bo", sit("Bo"));
  expect(kept.see("bo").host).toBe(true);
});

test.each([
  [true, undefined],
  [false, "forbidden"],
])(
  "after a minute's wait at a table listed: %s, a seated stranger's addBot gets %s",
  (listed, code) => {
    const kept = new Kept({ listed, seats: 3 });
    kept.must("bo", sit("Bo"));
    kept.now = 59_999;
    expect(kept.send("bo", { type: "addBot" }).error.code).toBe("forbidden");
    kept.now = 60_000;
    expect(kept.send("cy", { type: "addBot" }).error.code).toBe("forbidden");
    expect(kept.send("bo", { type: "addBot" }).error?.code).toBe(code);
    expect(kept.see("bo").host).toBe(listed);
  },
);
