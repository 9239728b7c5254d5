import { checkInWords } from "#client/ui/problems.ts";
import type { Checked } from "#shared/engine/check.ts";
import { BOSS_IDS, boss } from "#shared/games/raid/content/bosses.ts";
import type { Options } from "#shared/games/raid/options.ts";
import { helperWords } from "./words/helper.ts";

const words = helperWords.of("bossCode");

type AnyBoss = Options["boss"];

/** Well above the code of a Boss whose names are all as long as they may be. */
const LONGEST_CODE = 4000;

/** What stands for a Boss in a link: its id, or its JSON in base64url. */
export function bossCode(chosen: AnyBoss): string {
  if (typeof chosen === "string") return chosen;
  const bytes = new TextEncoder().encode(JSON.stringify(chosen));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function readBossCode(code: string): Checked<AnyBoss> {
  const id = BOSS_IDS.find((each) => each === code);
  if (id) return { value: id };
  if (code.length > LONGEST_CODE) return { problem: words.value.tooLong };
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return checkInWords(boss, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return { problem: words.value.unknown(BOSS_IDS.join(", ")) };
  }
}

export function bossPath(
  page: "/raid" | "/raid/boss" | "/raid/print" | "/raid/league",
  chosen: AnyBoss,
): string {
  return `${page}?boss=${bossCode(chosen)}`;
}
