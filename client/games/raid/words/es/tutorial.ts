import type english from "../en/tutorial.ts";

export default {
  bossAlreadyTired: "Este es el Jefe, ya cansado. Deja sus PS en 0 y ganan todos.",
  fourPairsPokemon:
    "Toca la tortuga y la mariposa, bajo la flecha. Son uno de tus cuatro dúos de Pokémon.",
  roundBossAnnounces:
    "En cada ronda, el Jefe anuncia una treta: es una regla casera. ¡Tiene al dúo 1 en la mira!",
  attackShowsHp:
    "Cada ataque muestra los PS que te dejará la treta. Rastrillo hace menos, pero protege: úsalo.",
  otherThreePairs:
    "Los otros tres dúos no están en la mira. Pega fuerte con cada uno: no hace falta Energía.",
  afterPloyBoss:
    "Tras su treta, el Jefe roba cartas. Cada una golpea al Pokémon Activo de un dúo, sin avisar.",
  puddlehopKnockedOut:
    "Charcorrana queda Fuera de Combate (K.O.). Con el cuarto K.O., pierden todos.",
  knockedOutPokemon: "Un Pokémon K.O. anima, y su dúo no hace nada más. Roba un Ánimo.",
  abilityFreeOnce:
    "Una habilidad es gratis, una vez por turno, antes del ataque. Cura a Tortubastión con Lamparita.",
  roundPloySpikes:
    "La treta de esta ronda son las púas: un ataque grande te haría daño. Sigue con Rastrillo.",
  stormrayBadlyHurt:
    "Rayatrueno tiene mucho daño. Retírate: las cartas del Jefe nunca golpean la Banca.",
  stillAttackAfter: "Tras una retirada atacas igualmente. Pedregal no activa las púas.",
  nextPloyShown: "También se ve la próxima treta, para que te prepares. Va a tomar impulso.",
  useSapEnd: "Usa Savia. Al final del turno, Charcorrana vuelve sin daño.",
  windUpHits:
    "El impulso golpea a todos, salvo que el equipo pegue fuerte antes. ¡Dalo todo y acaba con el Jefe!",
} satisfies typeof english;
