import { describe, expect, test } from "vitest";
import { overlap, pointOf } from "#client/games/hogwarts/core/map/geometry.ts";
import * as labels from "#client/games/hogwarts/core/map/labels.ts";
import {
  bannerOf,
  gapTo,
  PAWN_RADIUS,
  standings,
} from "#client/games/hogwarts/core/map/standing.ts";
import { destinationsOf } from "#client/games/hogwarts/year/map/destinations.ts";
import { purposesOf } from "#client/games/hogwarts/year/map/purposes.ts";
import { obstacleOf, shortagesFor } from "#client/games/hogwarts/year/missions/lacks.ts";
import { chooseLanguage } from "#client/ui/area.ts";
import { distance, SQUARE_IDS } from "#shared/games/hogwarts/core/map.ts";
import { hogwarts } from "#shared/games/hogwarts/year/index.ts";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { ADULT, before, year } from "#test/rules/hogwarts/story.ts";

const WRITING = {};
for (const code of LANGUAGES) {
  await chooseLanguage(code);
  WRITING[code] = labels.writing.value;
}
await chooseLanguage("en");

describe.each(LANGUAGES)("in %s", (code) => {
  const writing = WRITING[code];
  const hides = (point) => writing.some((box) => gapTo(point, box) < PAWN_RADIUS);

  test("no pawn hides a name, on any square, alone or among eight", () => {
    expect(SQUARE_IDS.map(pointOf).filter(hides)).not.toEqual([]);
    expect(SQUARE_IDS.filter((id) => standings(Array(8).fill(id), writing).some(hides))).toEqual(
      [],
    );
  });

  test("a pawn that steps aside still covers its square's middle", () => {
    const strays = SQUARE_IDS.filter((id) => {
      const [[x, y], [middleX, middleY]] = [standings([id], writing)[0], pointOf(id)];
      return Math.hypot(x - middleX, y - middleY) > PAWN_RADIUS;
    });
    expect(strays).toEqual([]);
  });

  test.each(["Zoé", "Anne-Sophie"])(
    "the banner of %s hides none, and nearly always flies",
    (name) => {
      const banners = SQUARE_IDS.flatMap((id) => {
        const points = standings([id], writing);
        return bannerOf(name, points[0], writing, points) ?? [];
      });
      expect(banners.filter((banner) => writing.some((box) => overlap(banner, box) > 0))).toEqual(
        [],
      );
      expect(banners.length / SQUARE_IDS.length).toBeGreaterThan(0.9);
    },
  );
});

describe("the squares that serve a mission", () => {
  function rolling(hero, dice, lying = {}) {
    const story = year([{ sheet: "luna", square: "clock-tower", ...hero }, "ron"]);
    Object.assign(story.state.lying, lying);
    const view = story.dice(...dice).view(0);
    const destinations = destinationsOf(view, hogwarts.moves(view), null);
    return {
      ends: destinations.map(({ to }) => to),
      purposes: purposesOf(view, 0, destinations),
      destinations,
    };
  }

  test("are its place, once it lacks nothing", () => {
    const { ends, purposes } = rolling({ missions: [9], objects: ["buckbeak"] }, [6, 6]);
    expect(ends.length).toBeGreaterThan(20);
    expect([...purposes]).toEqual([["willow", 9]]);
  });

  test("are those whose way picks up its object", () => {
    const { destinations, purposes } = rolling({ missions: [1] }, [3, 3], { "8.7": ["key"] });
    const finding = destinations.filter(({ found }) => found.includes("key")).map(({ to }) => to);
    expect(finding).not.toEqual([]);
    expect(new Set(purposes.keys())).toEqual(new Set(finding));
  });

  test("are towers for a faraway place, but only with Floo powder", () => {
    const hero = { missions: [16], objects: ["deluminator"] };
    expect([...rolling({ ...hero, floo: 1 }, [1, 3]).purposes.keys()]).toContain(
      "gryffindor-tower",
    );
    expect(rolling({ ...hero, floo: 0 }, [1, 3]).purposes.size).toBe(0);
  });

  test("are the nearest to it, when none reaches it", () => {
    const { ends, purposes } = rolling({ missions: [13], objects: ["trophy"] }, [1, 3]);
    const least = Math.min(...ends.map((end) => distance(end, "pitch")));
    expect(new Set([...purposes.keys()].map((end) => distance(end, "pitch")))).toEqual(
      new Set([least]),
    );
  });
});

describe("a pupil is told of", () => {
  const kinds = (story, number) => shortagesFor(story.view(0), 0, number).map(({ kind }) => kind);

  test("the Floo powder that a faraway mission takes", () => {
    const hero = { sheet: "harry", life: 30, missions: [16], objects: ["deluminator"] };
    expect(obstacleOf(year([{ ...hero, floo: 0 }, "ron"]).view(0), 0).kind).toBe("floo");
    expect(obstacleOf(year([{ ...hero, floo: 1 }, "ron"]).view(0), 0)).toBeNull();
  });

  test("the life that a fight takes, or the cards once life is at its limit", () => {
    expect(kinds(before(5, { life: 2 }), 5)).toEqual(["life"]);
    expect(kinds(before(5, { life: 40 }), 5)).toEqual([]);
    expect(kinds(before(6, { life: 10 }, { lifeLimit: true }), 6)).toEqual(["cards"]);
  });

  test("the match that ends an adult year, until it is played", () => {
    const story = year([{ sheet: "harry", life: 30, missions: [1] }, "ron"], ADULT);
    story.state.teams[0].done = [2];
    expect(obstacleOf(story.view(0), 0).kind).toBe("match");
    story.state.teams[0].matches = 1;
    expect(obstacleOf(story.view(0), 0)).toBeNull();
  });
});
