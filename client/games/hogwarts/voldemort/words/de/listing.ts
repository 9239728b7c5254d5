import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Lord Voldemorts Rückkehr",
  tagline: "Einer gegen alle: Hol den Dunklen Lord zurück oder zerstöre seine sechs Horkruxe.",
} satisfies Partly<typeof english>;
