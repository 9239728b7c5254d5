import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";

export const SEATS = { min: 2, max: 2 };

export const options = v.strictObject({
  corrected: v.pipe(
    v.optional(v.boolean(), false),
    v.description("Each side places its keeper, beaters and chasers, as the rulebook says"),
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: { corrected: true } }];
