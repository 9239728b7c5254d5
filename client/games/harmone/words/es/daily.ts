import type english from "../en/daily.ts";

export default {
  name: "Gana en este turno",
  brief:
    "Cada bando tiene dos cartas de Victoria. Los mazos están agotados y tu rival no tiene cartas, así que no hay nada oculto. Encuentra cómo tomar una base enemiga con tus tres acciones.",
  goal: "Toma una base enemiga en este turno.",
  cutOff: () => "El turno ha terminado, y no has tomado ninguna base.",
} satisfies typeof english;
