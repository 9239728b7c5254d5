import type english from "../en/options.ts";

export default {
  options: {
    label: "Placer ses joueurs",
    hint: "Comme le veut la règle. Sinon, les deux équipes partent du placement habituel.",
  },
} satisfies typeof english;
