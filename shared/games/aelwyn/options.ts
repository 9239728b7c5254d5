import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";
import { DIFFICULTIES } from "./content/levels.ts";

export const options = v.strictObject({
  level: v.optional(
    v.pipe(
      v.picklist(DIFFICULTIES),
      v.description(
        "printed plays the rulebook's numbers. heroic and legendary are house rules, with a harsher board, a bigger wave and dearer chests.",
      ),
    ),
    "printed",
  ),
  heroes: v.optional(
    v.pipe(
      v.picklist(["all", "one-each"]),
      v.description("Whether all six heroes play, shared among the seats, or one for each seat."),
    ),
    "all",
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: {} }];
