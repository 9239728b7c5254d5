import type { JSX } from "preact";
import { paperWords } from "../words/paper.ts";

/** Safari obeys `@page` from 18.2. That cannot be asked, but `text-box-trim` came with it. */
const keepsOwnMargins = (): boolean =>
  navigator.vendor.startsWith("Apple") && !CSS.supports("text-box-trim", "trim-both");

/** Where this shows, the style sheets shrink each sheet to fit inside the browser's margins. */
export function MarginsNote(): JSX.Element | null {
  return keepsOwnMargins() ? <p class="raid-own-margins">{paperWords.value.ownMargins}</p> : null;
}
