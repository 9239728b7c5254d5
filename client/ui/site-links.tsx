import type { JSX } from "preact";
import { controlsWords } from "./words/controls.ts";

const words = controlsWords.of("siteLinks");

/** `apart` opens them in another tab, so that reading them takes nobody away from a game. */
export function SiteLinks({ apart = false }: { apart?: boolean }): JSX.Element {
  const target = apart ? "_blank" : undefined;
  return (
    <p class="about-links">
      <a href="/parents" target={target}>
        {words.value.parents}
      </a>
      <a href="/privacy" target={target}>
        {words.value.privacy}
      </a>
    </p>
  );
}
