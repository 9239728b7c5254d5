import { parse } from "valibot";
import type { Game, Preset, Shapes } from "./game.ts";
import { equal } from "./json.ts";
import { at } from "./list.ts";

/** A preset's options in full. With no preset given, those that the site opens with. */
export function optionsOf<S extends Shapes>(
  game: Game<S>,
  preset: Preset = at(game.presets, 0),
): S["options"] {
  return parse(game.options, preset.options);
}

/** Switches to a preset, and keeps the options that no preset speaks of, such as a card set. */
export function withPreset(game: Game, options: object, preset: Preset): object {
  const governed = new Set(game.presets.flatMap((each) => Object.keys(each.options)));
  const chosen = Object.entries(optionsOf(game, preset)).filter(([name]) => governed.has(name));
  return { ...options, ...Object.fromEntries(chosen) };
}

/** The preset that these options follow, if any. */
export function presetOf(game: Game, options: object): Preset | undefined {
  return game.presets.find((preset) => equal(withPreset(game, options, preset), options));
}
