import * as v from "valibot";
import type { Preset } from "#shared/engine/game.ts";

export const SEATS = { min: 2, max: 6 };

export const options = v.strictObject({
  examiner: v.optional(
    v.pipe(
      v.picklist(["automatic", "jury"]),
      v.description("Who marks exams and duels: the automatic examiner, or the other players."),
    ),
    "automatic",
  ),
});

export type Options = v.InferOutput<typeof options>;

export const presets: Preset<Options>[] = [{ id: "printed", options: {} }];
