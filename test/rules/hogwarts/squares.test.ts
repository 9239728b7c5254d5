import { describe, expect, test } from "vitest";
import { FLOO_SQUARES } from "#shared/games/hogwarts/core/map.ts";
import { BOOKS } from "#shared/games/hogwarts/year/content/books.ts";
import { ACTIONS, EVENTS } from "#shared/games/hogwarts/year/content/fortunes.ts";
import { year } from "./story.ts";

const pair = (fields = {}, rival = {}) =>
  year([
    { sheet: "harry", ...fields },
    { sheet: "ron", ...rival },
  ]);
const trip = (by, to) => ({ type: "travel", by, to, take: [], leave: [] });

describe("stopping", () => {
  test.each([
    ["9.1", 1, 0, 0],
    ["8.5", 0, 1, 0],
    ["8.2", 0, 0, 1],
    ["hagrid", 1, 1, 0],
    ["office", 2, 0, 0],
    ["snape-store", 0, 2, 0],
    ["library", 0, 0, 2],
    ["flourish", 0, 0, 2],
    ["restricted-section", 0, 0, 1],
    ["ollivander", 1, 0, 0],
    ["borgin", 0, 1, 0],
    ["charms", 1, 0, 0],
    ["transfiguration", 1, 0, 0],
    ["defence", 1, 0, 0],
    ["potions", 0, 2, 0],
    ["herbology", 0, 2, 0],
    ["creatures", 0, 2, 0],
    ["10.1", 0, 0, 0],
  ])("on %s draws %i spells, %i potions and %i books", (id, spell, potion, book) => {
    expect(pair().land(id).pupil().backs).toEqual({ spell, potion, book });
  });

  test("shows a drawn card to its owner alone", () => {
    const story = pair().stack("spell", "protego").land("9.1");
    expect([0, 1].map((seat) => story.heard("drew", seat)[0])).toEqual([
      { type: "drew", seat: 0, cards: ["protego"] },
      { type: "drew", seat: 0, backs: ["spell"] },
    ]);
    expect(story.view(1).hands).toEqual([[], []]);
  });

  test("draws the cards that were put under a pile once it has run out, and then nothing", () => {
    const story = pair();
    story.state.decks.spell = { pile: [], discards: ["protego"] };
    expect(story.land("office").hand()).toEqual(["protego"]);
  });

  test.each([
    ["14.2", 1],
    ["8.3", 2],
    ["9.12", 3],
    ["infirmary", 4],
    ["honeydukes", 2],
  ])("on %s gives %i life", (id, life) => {
    expect(pair().land(id).pupil().life).toBe(7 + life);
  });

  test.each(Object.entries(BOOKS))(
    "with %s passes its exam in its own classroom only",
    (id, book) => {
      const other = book.room === "charms" ? "potions" : "charms";
      expect(
        pair({ hand: [id, id] })
          .land(book.room)
          .points(),
      ).toBe(2 * book.points);
      expect(
        pair({ hand: [id] })
          .land(other)
          .hand(),
      ).toContain(id);
    },
  );
});

/** What a card's luck has done to one seat, which had 50 points and 5 life. */
function expectLuck(story, seat, luck) {
  const pupil = story.pupil(seat);
  const of = (type) => (luck.type === type ? luck.amount : 0);
  expect([story.points(seat), pupil.life]).toEqual([50 + of("points"), 5 + of("life")]);
  expect([pupil.floo, pupil.portkey]).toEqual([
    luck.token === "floo" ? 3 : 2,
    luck.token === "portkey" ? 2 : 1,
  ]);
  expect(story.hand(seat)).toHaveLength(luck.type === "draw" ? 1 : 0);
  if (luck.type === "draw") expect(pupil.backs[luck.deck]).toBe(1);
  if (luck.type === "gather") expect(pupil.square).toBe(luck.place);
}

function lucky(deck, card) {
  const story = pair({ life: 5 }, { life: 5 }).stack(deck, card);
  for (const team of story.state.teams) team.points = 50;
  return story.land(deck === "action" ? "12.1" : "18.1");
}

describe("luck", () => {
  test.each(Object.entries(ACTIONS))(
    "the Action card %s is played at once, on whoever draws it",
    (id, { luck }) => {
      const story = lucky("action", id);
      expectLuck(story, 0, luck);
      expectLuck(story, 1, { type: "nothing" });
      expect(story.state.decks.action.discards).toEqual([id]);
    },
  );

  test.each(Object.entries(EVENTS))(
    "the Event card %s is played at once, on everyone",
    (id, { luck }) => {
      const story = lucky("event", id);
      for (const seat of [0, 1]) expectLuck(story, seat, luck);
      expect([story.phase, story.actors]).toEqual(["start", [1]]);
    },
  );

  test("never takes points below 0, nor life below 1", () => {
    expect(pair().stack("action", "flying-car").land("12.1").points()).toBe(0);
    expect(pair({ life: 2 }).stack("event", "dementor-raid").land("18.1").pupil().life).toBe(1);
  });

  test("gives no more Floo powder than the twenty in the box", () => {
    const story = pair({ floo: 10 }, { floo: 9 }).stack("event", "floo-network").land("18.1");
    expect([story.pupil(0).floo, story.pupil(1).floo]).toEqual([11, 9]);
  });

  test("gives no more Portkeys than the ten in the box", () => {
    const story = pair({ portkey: 5 }, { portkey: 4 }).stack("event", "world-cup").land("18.1");
    expect([story.pupil(0).portkey, story.pupil(1).portkey]).toEqual([6, 4]);
  });
});

describe("a common room", () => {
  const inRoom = () => pair({ objects: ["key"] }, { objects: ["cup"] }).land("gryffindor-room");
  const offer = { type: "offer", seat: 1, give: "key", get: "cup" };

  test("gives one card of any deck", () => {
    expect(inRoom().play({ type: "draw", deck: "book" }).pupil().backs.book).toBe(1);
    const story = inRoom().stack("action", "chess-game").play({ type: "draw", deck: "action" });
    expect([story.points(), story.actors]).toEqual([15, [1]]);
  });

  test.each([
    [true, "cup", "key"],
    [false, "key", "cup"],
  ])("or a barter instead (accepted: %s)", (accept, mine, theirs) => {
    const story = inRoom().play(offer).play({ type: "answer", accept }, 1);
    expect([story.pupil(0).objects, story.pupil(1).objects]).toEqual([[mine], [theirs]]);
    expect([story.phase, story.actors]).toEqual(["start", [1]]);
  });

  test("is the only place for either, and a barter names objects that are held", () => {
    expect(inRoom().refusal({ ...offer, get: "ring" })).toBe("not_held");
    for (const seat of [0, 5]) expect(inRoom().refusal({ ...offer, seat })).toBe("wrong_target");
    const tower = pair({ objects: ["key"] }, { objects: ["cup"] }).land("owlery");
    for (const move of [offer, { type: "draw", deck: "book" }])
      expect(tower.refusal(move)).toBe("wrong_square");
  });
});

describe("a trip", () => {
  test("by Floo powder goes from a tower to one of seven places, and comes back", () => {
    const story = pair().lay("cave", "locket").land("owlery");
    expect([...new Set(story.moves().flatMap(({ to }) => to ?? []))]).toEqual(FLOO_SQUARES);
    expect(story.refusal(trip("floo", "graveyard"))).toBe("wrong_target");
    expect(story.refusal(trip("portkey", "graveyard"))).toBe("wrong_square");
    story.travel("floo", "cave", ["locket"]);
    expect(story.pupil()).toMatchObject({
      square: "owlery",
      floo: 1,
      objects: ["locket"],
      back: null,
    });
  });

  test("is not offered without powder", () => {
    expect(pair({ floo: 0 }).land("owlery").actors).toEqual([1]);
    expect(pair({ portkey: 0 }).land("pitch").refusal(trip("portkey", "graveyard"))).toBe(
      "no_token",
    );
  });

  test("crosses once, for free, between the Ministry and the Hall of Prophecy", () => {
    const story = pair().lay("ministry", "cup").lay("prophecies", "ring", "key").land("owlery");
    story.travel("floo", "ministry", ["cup"]);
    expect(story.refusal({ ...trip("passage", "prophecies"), take: ["ring", "key"] })).toBe(
      "two_objects_a_turn",
    );
    story.travel("passage", "prophecies", ["ring"]);
    expect(story.pupil()).toMatchObject({ square: "owlery", floo: 1, objects: ["cup", "ring"] });
    expect(story.actors).toEqual([1]);
  });

  test("by Portkey goes from the pitch to the graveyard, in place of a match", () => {
    const story = pair()
      .lay("graveyard", "bone")
      .land("pitch")
      .travel("portkey", "graveyard", ["bone"]);
    expect(story.pupil()).toMatchObject({ square: "pitch", portkey: 0, objects: ["bone"] });
    expect([story.phase, story.actors]).toEqual(["start", [1]]);
  });

  test("leaves time for a mission before coming back", () => {
    const story = pair({ missions: [16, 1], objects: ["deluminator"], hand: ["living-death"] });
    story.land("owlery").travel("floo", "grimmauld").attempt(16).cast("living-death");
    story.attack(6, 6, 6, 6).tidy();
    expect([story.points(), story.pupil().square]).toEqual([50, "owlery"]);
  });

  test("on Buckbeak goes to either annex in place of the roll, and meets nobody", () => {
    const story = pair({ objects: ["buckbeak"] }, { square: "flourish" });
    for (const to of ["graveyard", "library"])
      expect(story.refusal(trip("buckbeak", to))).toBe("wrong_target");
    story.travel("buckbeak", "flourish").tidy();
    expect(story.pupil()).toMatchObject({ square: "start", objects: [], backs: { book: 2 } });
    expect([story.state.lying["3.4"], story.actors]).toEqual([["buckbeak"], [1]]);
    expect(story.refusal(trip("buckbeak", "cave"))).toBe("not_held");
  });

  test("on Buckbeak frees his place among six objects", () => {
    const story = pair({ objects: ["buckbeak", "key", "map", "egg", "bone", "hand"] }).lay(
      "cave",
      "cup",
    );
    expect(story.travel("buckbeak", "cave", ["cup"]).pupil().objects).toHaveLength(6);
  });
});
