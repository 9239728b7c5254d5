import { listOf } from "#client/ui/phrasing.ts";
import { fr } from "#client/ui/typography.ts";
import type english from "../en/places.ts";

export default {
  myRooms: { title: "Mes salons", back: "Retourner dans ce salon" },

  myTables: {
    title: "Mes tables",
    states: {
      waiting: "En attente de joueurs",
      yourTurn: "À vous de jouer",
      playing: "En cours",
      finished: "Terminée",
    },
    local: "sur cet appareil",
    more: "Tout afficher",
    forget: (game) => fr`Oublier cette table de ${game}`,
    with: (names) => fr`avec ${names}`,
    sure: "Cette partie n'est pas finie. L'oublier sur cet appareil ? Votre place reste telle quelle, et se joue toujours depuis un autre appareil qui l'a.",
    noGame: "Un jeu retiré du site",
    sureLocal: "Cette partie n'est pas finie, et n'est enregistrée qu'ici. La supprimer ?",
  },

  standing: {
    waiting: "En attente de joueurs",
    canStart: "Tout le monde est là : lancez la partie",
    hostStarts: "L'hôte va lancer la partie",
    yourTurn: "À vous de jouer",
    undoAsked: "Quelqu'un demande à reprendre un coup",
    playing: (names) =>
      names.length === 1 ? fr`À ${listOf(names)} de jouer` : "Aux autres de jouer",
    standIn: "Un robot joue pour vous",
    paused: "En pause jusqu'au retour de quelqu'un",
    resigned: "Vous avez abandonné",
    won: "Vous avez gagné",
    othersWon: (names) => fr`${listOf(names)} ${names.length > 1 ? "ont" : "a"} gagné`,
    allWon: "Tout le monde a gagné",
    noWinner: "Terminée, sans vainqueur",
    left: (time) => fr`encore ${time}`,
    rematch: "revanche proposée",
  },
} satisfies typeof english;
