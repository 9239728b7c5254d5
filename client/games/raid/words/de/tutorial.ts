import type { Partly } from "#client/ui/area.ts";
import type english from "../en/tutorial.ts";

export default {
  bossAlreadyTired: "Das ist der Boss, schon etwas müde. Bring seine KP auf 0, dann gewinnen alle.",
  fourPairsPokemon:
    "Tippe unter dem Pfeil auf Schildkröte und Schmetterling. Sie sind eins deiner vier Pokémon-Paare.",
  roundBossAnnounces:
    "In jeder Runde kündigt der Boss ein Manöver an: eine Hausregel. Er hat Paar 1 im Visier!",
  attackShowsHp:
    "Jede Attacke zeigt, wie viele KP dir nach dem Manöver bleiben. Fallgitter macht weniger, gibt aber Deckung: Nimm es.",
  otherThreePairs:
    "Auf die anderen drei Paare zielt er nicht. Schlag mit jedem hart zu: Attacken brauchen keine Energie.",
  afterPloyBoss:
    "Nach dem Manöver zieht der Boss Karten. Jede trifft ohne Warnung das Aktive Pokémon eines Paares.",
  puddlehopKnockedOut: "Pfützhops ist kampfunfähig. Beim vierten K.o. verlieren alle.",
  knockedOutPokemon:
    "Ein kampfunfähiges Pokémon jubelt, und sein Paar tut sonst nichts. Zieh eine Jubelkarte.",
  abilityFreeOnce:
    "Eine Fähigkeit ist gratis, einmal pro Zug, vor der Attacke. Heile Burgkröte mit Nachtlicht.",
  roundPloySpikes:
    "Jetzt zeigt er Stacheln: Eine große Attacke täte dir weh. Bleib klein, mit Fallgitter.",
  stormrayBadlyHurt: "Sturmrochen ist schwer verletzt. Rückzug! Bosskarten treffen nie die Bank.",
  stillAttackAfter: "Nach dem Rückzug greifst du trotzdem an. Geröll weckt die Stacheln nicht.",
  nextPloyShown:
    "Du siehst auch das nächste Manöver und kannst dich vorbereiten. Gleich holt er aus.",
  useSapEnd: "Setze Baumsaft ein. Am Ende des Zuges kommt Pfützhops unverletzt zurück.",
  windUpHits:
    "Holt er aus, trifft er alle, außer ihr schlagt vorher hart zu. Gib alles und besiege den Boss!",
} satisfies Partly<typeof english>;
