import type { Partly } from "#client/ui/area.ts";
import type english from "../en/listing.ts";

export default {
  title: "Ein Jahr in Hogwarts",
  tagline: "Streife durchs Schloss, erfülle geheime Missionen und hol den Hauspokal.",
} satisfies Partly<typeof english>;
