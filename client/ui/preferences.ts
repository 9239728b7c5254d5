import { remembered, rememberedChoice } from "#client/net/storage.ts";

export const theme = rememberedChoice("theme", ["auto", "light", "dark"]);
export const muted = rememberedChoice("muted", [false, true]);
export const animation = rememberedChoice("animation", ["normal", "fast", "none"]);
/** Up to what speed two taps in one place count as one. Small hands are slower. */
export const doubleTaps = rememberedChoice("doubleTaps", ["quick", "slow", "off"]);
/** By default there are hints at private tables, and none among strangers. */
export const hints = rememberedChoice("hints", ["private", "always", "never"]);
export const playerName = remembered("name", (stored) =>
  typeof stored === "string" ? stored : "",
);
/** The id of this player's picture, or null to let each table pick one. */
export const playerPicture = remembered("picture", (stored) =>
  typeof stored === "string" ? stored : null,
);
