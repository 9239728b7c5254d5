import { rememberedChoice } from "#client/net/storage.ts";

export const theme = rememberedChoice("theme", ["auto", "light", "dark"]);
export const muted = rememberedChoice("muted", [false, true]);
export const animation = rememberedChoice("animation", ["normal", "fast", "none"]);
/** Up to what speed two taps in one place count as one. Small hands are slower. */
export const doubleTaps = rememberedChoice("doubleTaps", ["quick", "slow", "off"]);
/** By default there are hints at private tables, and none among strangers. */
export const hints = rememberedChoice("hints", ["private", "always", "never"]);
