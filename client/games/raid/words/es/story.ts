import type english from "../en/story.ts";

export default {
  story: {
    unknown: (pair) => `Un Pokémon ${pair.owner}`,
    picked: (pair, cards) => `${pair.subject} elige a ${cards}.`,
    warned: (total) => `El equipo solo suma ${total}: será difícil ganar.`,
    began: (boss, level) => `¡Aparece ${boss}, de nivel ${level}!`,
    round: (round) => `Ronda ${round}: turno del equipo.`,
    announced: (boss, ploy, text) => `Treta de ${boss}: ${ploy}. ${text}`,
    unleashed: (boss, ploy) => `${boss}: ¡${ploy}!`,
    staggered: (boss) => `${boss} se tambalea: ¡impulso frenado!`,
    switched: (who) => `${who} pasa al Puesto Activo.`,
    uses: (who, what) => `${who} usa ${what}.`,
    attacks: (pair) => `${pair.subject} ataca.`,
    totalled: (pairs) => `${pairs} atacan, con un solo total.`,
    passed: (pair) => `${pair.subject} no puede atacar.`,
    flipped: (sides) => `Cara o cruz: ${sides}.`,
    failed: "El ataque no hace nada.",
    bossDamaged: (boss, amount, left) => `${boss} recibe ${amount} de daño: le quedan ${left} PS.`,
    damaged: (who, amount) => `${who} recibe ${amount} de daño.`,
    healed: (who, amount) => `${who} recupera ${amount} PS.`,
    marked: (who, mark) => `${who}: ${mark}.`,
    withstood: {
      dodge: (who) => `${who} esquiva el golpe.`,
      sturdy: (who) => `${who} aguanta.`,
      protection: (who) => `${who} no recibe daño.`,
    },
    knockedOut: (who, knockOuts) =>
      `${who} queda Fuera de Combate. ${knockOuts === 1 ? "Va" : "Van"} ${knockOuts} de 4.`,
    cheered: (who, cry, text) => `${who} anima: «${cry}» ${text}`,
    doubled: (pair) => `${pair.subject} hará el doble de daño.`,
    revived: (who) => `${who} vuelve, sin daño.`,
    bossTurn: (boss) => `Le toca a ${boss}.`,
    bossAttacked: (boss, attack, pair, damage) =>
      `${boss} usa ${attack} (${damage}) contra ${pair.object}.`,
    replaced: (pair) => `Una carta apunta al Pokémon ${pair.owner}, que está K.O.: se sustituye.`,
    reshuffled: {
      boss: "Se vuelven a barajar las cartas del Jefe.",
      cheer: "Se vuelven a barajar los Ánimos.",
    },
    corrected: "El anfitrión corrige una cifra.",
  },
} satisfies typeof english;
