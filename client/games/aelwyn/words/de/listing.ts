import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Der Turm von Ælwyn",
  tagline: "Versiegelt gemeinsam den Turm mit euren Würfeln. Doch jemand könnte euch verraten.",
} satisfies Partly<typeof english>;
