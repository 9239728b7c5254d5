import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { cardSet } from "./card-set.ts";
import { identifier } from "./cards.ts";
import { HOUSE_SET } from "./content/house-set.ts";

export const options = v.pipe(
  v.strictObject({
    starters: v.optional(
      v.pipe(
        v.nullable(v.pipe(v.array(identifier), v.length(2))),
        v.description("The starter deck of each seat. With null, each picks a deck in secret."),
      ),
      null,
    ),
    set: v.optional(
      v.pipe(
        v.nullable(cardSet),
        v.description("A card set of your own, for a private table. With null, the four clans."),
      ),
      null,
    ),
  }),
  v.forward(
    v.check(
      ({ starters, set }) =>
        (starters ?? []).every((id) => Object.hasOwn((set ?? HOUSE_SET).starters, id)),
      ({ input }) =>
        `The starter decks are ${Object.keys((input.set ?? HOUSE_SET).starters).join(", ")}`,
    ),
    ["starters"],
  ),
);

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: {} }];
