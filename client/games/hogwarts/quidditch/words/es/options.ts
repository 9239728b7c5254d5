import type english from "../en/options.ts";

export default {
  options: {
    label: "Colocar tus jugadores",
    hint: "Como dice el reglamento. Si no, los dos equipos empiezan con la alineación habitual.",
  },
} satisfies typeof english;
