import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";

export const SEATS = { min: 2, max: 4 };

export const options = v.strictObject({
  allHeroes: v.pipe(
    v.optional(v.boolean(), true),
    v.description("With fewer than four seats, Harry's player also plays the heroes nobody chose"),
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: {} }];
