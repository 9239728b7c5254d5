import { count } from "#client/ui/phrasing.ts";
import type english from "../en/status.ts";

export default {
  position: {
    bare: "No hay ningún luchador en el campo.",
    hand: (cards) => `Tienes en la mano: ${cards}.`,
    stunned: "aturdido",
    inFight: "en combate",
  },

  refusals: {
    unknown_card: "Ese mazo tiene una carta que no es de esta colección.",
    deck_size: "Un mazo tiene exactamente 30 cartas.",
    duplicate: "Un mazo no puede tener cartas repetidas.",
    monocolour: "Los luchadores Monocolor necesitan un mazo de un solo clan.",
    unknown_starter: "Ese mazo inicial no existe.",
    wrong_phase: "Ahora no se puede hacer eso.",
    empty_deck: "Tu mazo está vacío.",
    not_in_hand: "Esa carta no está en tu mano.",
    wrong_timing: "Esta carta no se juega en este momento.",
    too_costly: "No tienes suficientes acciones.",
    too_many_returns: "Han vuelto cartas a la mano diez veces: no se juegan más en este turno.",
    not_your_base: "Un luchador se coloca en una de tus bases.",
    base_taken: "Un luchador necesita una base vacía.",
    bad_target: "Esta carta necesita un objetivo.",
    no_fighter: "No tienes ningún luchador ahí.",
    stunned: "Está aturdido hasta que termine tu turno.",
    pinned: "No puede salir de un combate.",
    not_ahead: "Un luchador avanza una casilla por su senda.",
    blocked: "Un compañero le cierra el paso.",
    one_on_one: "Un combate es uno contra uno.",
    no_rival: "No hay ningún enemigo en su casilla.",
    already_attacked: "Ya ha atacado a este enemigo en este turno.",
  },

  status: {
    pick: "Elige tu mazo.",
    picking: (names) => `Falta el mazo de ${names}.`,
    youChoose: "Ganas el sorteo: ¿quién empieza?",
    chooses: (name) => `${name} gana el sorteo y elige quién empieza.`,
    youAct: (actions) => `Te toca: tienes ${count(actions, "acción", "acciones")}.`,
    acts: (name) => `Juega ${name}.`,
    youReact: "Te atacan: reacciona o pasa.",
    reacts: (name) => `${name} puede reaccionar al ataque.`,
    over: "La partida ha terminado.",
  },
} satisfies typeof english;
