import { rememberedChoice } from "#client/net/storage.ts";

export const theme = rememberedChoice("theme", ["auto", "light", "dark"]);
export const muted = rememberedChoice("muted", [false, true]);
export const volume = rememberedChoice("volume", ["medium", "low", "high"]);
/** Whoever has muted the sounds is also spared vibrations, until they choose. */
export const vibrations = rememberedChoice("vibrations", [!muted.peek(), muted.peek()]);
export const animation = rememberedChoice("animation", ["normal", "fast", "none"]);
/** Up to what speed two taps in one place count as one. Small hands are slower. */
export const doubleTaps = rememberedChoice("doubleTaps", ["quick", "slow", "off"]);
/** By default there are hints at private tables, and none among strangers. */
export const hints = rememberedChoice("hints", ["private", "always", "never"]);
/** When the next step is pointed at without being asked for. */
export const pointing = rememberedChoice("pointing", ["gentle", "always", "never"]);
export const readingAloud = rememberedChoice("readingAloud", [false, true]);
