import type { JSX } from "preact";
import { translated } from "./language.ts";

const words = translated(
  { parents: "For parents", privacy: "Privacy" },
  { parents: "Pour les parents", privacy: "Vie privée" },
);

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
