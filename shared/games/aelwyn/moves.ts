import { shieldable } from "./attack.ts";
import { unguarded, unsealed, upright } from "./chests.ts";
import { healingOffer } from "./healing.ts";
import { freeHexagons } from "./hexagons.ts";
import { passengers } from "./kept-dice.ts";
import type { Move } from "./move.ts";
import { actor, heroOf } from "./party.ts";
import { suspects } from "./possession.ts";
import { unchosen } from "./setup.ts";
import type { PublicState, Rock, Shares, View } from "./shapes.ts";
import { type Offer, sensibleShares } from "./shares.ts";
import { mayRest } from "./tactics.ts";
import { wallsOffer } from "./walls.ts";

/** The sensible share-out first, then all to each taker in turn, then nothing. */
function someShares(offer: Offer): Shares[] {
  if (offer.takers.length === 0) return [{}];
  const favours = offer.takers.length === 1 ? [] : offer.takers;
  return [
    sensibleShares(offer),
    ...favours.map((taker) => ({ [taker.id]: Math.min(offer.points, offer.room(taker)) })),
    {},
  ];
}

function rockMoves(tower: PublicState, rock: Rock): Move[] {
  if (rock === "red") return unsealed(tower).map((pillar) => ({ type: "seal", pillar }));
  if (rock === "yellow") return unguarded(tower).map((pillar) => ({ type: "guard", pillar }));
  return [
    { type: "endure" },
    ...upright(tower).map((pillar): Move => ({ type: "sacrifice", pillar })),
  ];
}

/** The choices of whoever is to move. They rest on nothing hidden. */
export function choices(tower: PublicState): Move[] {
  const { phase } = tower;
  switch (phase.type) {
    case "choose":
      return unchosen(tower).map((hero) => ({ type: "choose", hero }));
    case "roll":
      return mayRest(tower) ? [{ type: "roll" }, { type: "rest" }] : [{ type: "roll" }];
    case "place":
    case "teleport":
      return freeHexagons(tower, heroOf(tower, phase.hero)).map(({ id }) => ({
        type: phase.type,
        hex: id,
      }));
    case "wave":
      return [{ type: "wave" }];
    case "shot":
      return [{ type: "shoot" }, { type: "hold" }];
    case "shield":
      return [
        ...shieldable(tower).map(({ id }): Move => ({ type: "shield", hero: id })),
        { type: "pass" },
      ];
    case "heal":
      return [
        ...someShares(healingOffer(tower)).map((shares): Move => ({ type: "heal", shares })),
        ...suspects(tower).map(({ id }): Move => ({ type: "cure", hero: id })),
      ];
    case "rock":
      return rockMoves(tower, phase.rock);
    case "walls":
      return someShares(wallsOffer(tower)).map((shares) => ({ type: "walls", shares }));
    case "carry":
      return [
        ...passengers(tower).flatMap((hero) =>
          freeHexagons(tower, hero).map(
            ({ id }): Move => ({ type: "carry", hero: hero.id, hex: id }),
          ),
        ),
        { type: "pass" },
      ];
    case "stay":
      return [{ type: "stay" }, { type: "pass" }];
    case "over":
      return [];
  }
}

export function moves(view: View): Move[] {
  return view.you !== null && actor(view) === view.you ? choices(view) : [];
}
