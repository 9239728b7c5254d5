import type { Partly } from "#client/ui/area.ts";
import type english from "../en/offer.ts";

export default {
  title: "Behalte, was du hast",
  text: "Deine Plätze und Fortschritte gibt es nur in diesem Browser, und er kann sie löschen: Safari tut das nach sieben Tagen ohne Besuch.",
  link: "Anderes Gerät verknüpfen",
  later: "Jetzt nicht",
} satisfies Partly<typeof english>;
