import { count } from "#client/ui/phrasing.ts";
import { to } from "#client/ui/words/es/articles.ts";
import type english from "../en/grammar.ts";
import type { Grammar } from "../en/grammar.ts";

const PRONOUN = "él";

/** A subject that goes without saying is left out. */
const whileIs = (who: string): string =>
  who === PRONOUN ? "mientras esté" : `mientras ${who} esté`;

const phrases: Grammar = {
  triggers: {
    placed: "Al entrar",
    attacks: "Al atacar",
    permanent: "Permanente",
    victory: "En Victoria",
    eliminated: "Al caer",
  },
  keywords: {
    armor: "Armadura: los ataques que recibe hacen esa cantidad menos.",
    thorns: "Espinas: quien lo ataca recibe ese daño.",
    charge: "Carga: el ataque que inicia un combate hace esa cantidad más.",
    stun: "Aturdido: no puede moverse ni atacar hasta que termine el turno de su jugador.",
    advance:
      "Avanzar por un efecto es gratis, solo pasa por casillas vacías y nunca saca de un combate. Un luchador aturdido no se mueve.",
    push: "Un luchador que retrocede deja su combate, y se detiene ante una casilla ocupada.",
  },
  theSame: "ese luchador",
  targets: {
    self: "este luchador",
    rival: "el enemigo de su casilla",
    allies: "cada aliado",
    foes: "cada enemigo",
    laneAllies: "cada aliado de su senda",
    laneFoes: "cada enemigo de su senda",
    leadAlly: "el aliado en cabeza",
    leadFoe: "el enemigo en cabeza",
    chosenAlly: "un aliado",
    chosenFoe: "un enemigo",
    attacker: "el atacante",
    defender: "el defensor",
  },
  effects: {
    damage: (amount, who) => `haz ${amount} de daño ${to(who)}`,
    heal: (amount, who) => `cura ${amount} de daño ${to(who)}`,
    strengthen: (amount, who) => `${who} gana ${amount} ATQ`,
    weaken: (amount, who) => `${who} pierde ${amount} ATQ`,
    toughen: (amount, who) => `${who} gana ${amount} PV`,
    rouse: (amount, who) => `${who} gana ${amount} ATQ este turno`,
    advance: (amount, who) => `${who} avanza ${count(amount, "casilla")}`,
    push: (amount, who) => `${who} retrocede ${count(amount, "casilla")}`,
    stun: (_, who) => `aturde ${to(who)}`,
    recall: (_, who) => `${who} vuelve a la mano de su jugador`,
    eliminate: (_, who) => `elimina ${to(who)}`,
    draw: (amount) => `roba ${count(amount, "carta")}`,
    discard: (amount) => `tu rival descarta ${count(amount, "carta")} al azar`,
    recover: (amount) =>
      `recupera ${amount > 1 ? `los ${amount} últimos luchadores` : "el último luchador"} de tus descartes`,
    hasten: (amount) => `gana ${count(amount, "acción", "acciones")}`,
    hinder: (amount) => `tu rival pierde ${count(amount, "acción", "acciones")}`,
    parry: (amount) => `el ataque hace ${amount} menos de daño`,
  },
  stats: { attack: "ATQ", hp: "PV", armor: "Armadura", thorns: "Espinas", charge: "Carga" },
  conditions: {
    wounded: (who) => `${whileIs(who)} herido`,
    home: (who) => `${whileIs(who)} en tu base`,
    away: (who) => `${whileIs(who)} más allá del centro`,
    trailing: () => "mientras tengas menos Victorias",
  },
  pronoun: PRONOUN,
  and: " y ",
  notItself: ", sin contar este",
  otherAllies: {
    allies: "todo otro aliado",
    laneAllies: "todo otro aliado de su senda",
    chosenAlly: "otro aliado",
  },
  grant: (bonus, who) => `${who} tiene ${bonus}`,
};

export default {
  cardText: phrases,
} satisfies typeof english;
