import { fr } from "#client/ui/typography.ts";
import type english from "../en/desk.ts";

export default {
  study: { practise: "Essayer le geste", read: "Revoir la carte" },

  tierChoice: "Rang",

  aloud: {
    speak: "À voix haute, au jury",
    write: "Sur cet écran",
    done: "J'ai terminé",
    script: {
      theory: [
        "Donnez au jury la formule, le type et l'effet du sort.",
        "Dessinez-lui le geste, sur papier ou en l'air.",
      ],
      practical: [
        "Donnez au jury le type et l'effet du sort.",
        "Levez-vous et mimez le geste en disant la formule.",
      ],
      duel: [
        "Saluez-vous, puis donnez chacun au jury le type et l'effet de votre sort.",
        "Dos à dos, faites cinq pas et retournez-vous.",
        "Comptez jusqu'à trois, et mimez le geste en disant la formule.",
      ],
    },
  },

  casting: {
    go: "Lancez !",
    caption: "Un seul trait : lever la baguette lance le sort.",
    forfeit: "Vous perdrez ce duel.",
    yield: "Baisser ma baguette",
  },

  desk: {
    endTurn: "Finir mon tour",
    abstain: "M'abstenir",
    accept: "Accepter la note",
    retry: "Second essai",
    appeal: "Faire appel",
    neither: "Aucun",
  },

  duel: {
    title: (prize) => fr`Un duel pour ${prize}`,
    choose: "Choisissez un sort et retenez-le. Gagné ou perdu, vous payez ses années.",
    mustPass: "Il faut réussir le sort pour gagner.",
    held: "En main : gagner le valide",
    validated: "Déjà validés",
    arm: "Me battre avec ce sort",
    ready: "En garde !",
    favour: (name) => fr`${name} gagne`,
    stages: {
      choose: "Choisit un sort…",
      declare: "Se prépare…",
      cast: "Baguette levée…",
      done: "Sort lancé !",
      unarmed: "Aucun sort à lancer",
      outvoted: "Le jury a voté contre",
    },
    appeal: "En appel, l'examinateur automatique compare les deux réponses.",
    fair: "La précision d'abord, puis le temps. Voter contre une meilleure réponse peut vous coûter 2 points.",
  },

  enrolment: {
    title: "Inscription",
    level: "Votre niveau",
    preschool: "Moins de 7 ans : on trace le geste, carte sous les yeux. Rien à lire ni à écrire.",
    firstCycle: "De mémoire, tout de suite : un point par bonne réponse.",
    adult: "De mémoire, un tour plus tard. Les erreurs coûtent des points.",
  },

  exam: {
    forfeit: "Vous perdrez cette carte.",
    giveUp: "Rendre tel quel",
    vote: "Donner ma note",
    fair: "Touchez une ligne pour la refuser. Soyez juste : refuser une bonne réponse peut vous coûter 2 points.",
    waiting: "Le jury vote…",
    stands: (grade, points) => fr`Pour l'instant : « ${grade} », ${points}.`,
    retry: "Au second essai, la formule et le geste rapportent 2 points.",
    retryWithThree:
      "Au second essai, la formule, le geste et un autre élément rapportent 2 points.",
    appeal: "En appel, l'examinateur automatique revoit ce qui a été refusé.",
    handedIn: "Copie rendue",
    unshown: "La carte ne paraît ici qu'à la fin.",
    quiet: "Vous voyez la carte. On ne souffle pas !",
  },

  paper: {
    right: "juste",
    wrong: "faux",
    blank: "Pas de réponse",
    aloud: "Dit à voix haute",
    mimed: "Mimé",
    unknown: "Un autre mot",
    unlike: "Un autre dessin",
    drawn: "Le geste tracé",
  },

  quiz: {
    ask: {
      formula: "Quelle est la formule ?",
      kind: "Quel est le type du sort ?",
      definition: "Que fait ce sort ?",
      gesture: "Dessinez le geste.",
      spell: "Jetez le sort : formule et geste !",
    },
    spell: "Lancer",
    unfinished: "Il reste une question sans réponse.",
    next: "Suivant",
    pass: "Je ne sais pas",
    finish: { theory: "Rendre ma copie", practical: "Lancer le sort", duel: "En garde !" },
    blank: "D'un seul trait, dans le bon sens.",
    drawn: "Geste noté. Retracez pour le changer.",
  },

  results: { result: "Résultat", onward: "Continuer" },

  compass: { back: "Effacer un trait", done: "Geste terminé" },

  headings: {
    7: "haut gauche",
    8: "haut",
    9: "haut droite",
    4: "gauche",
    6: "droite",
    1: "bas gauche",
    2: "bas",
    3: "bas droite",
  },

  gestureIs: (steps) => fr`Geste : ${steps}`,

  pad: {
    pad: "Zone de tracé",
    keys: "Les flèches ou le pavé numérique tracent, et deux flèches ensemble vont en diagonale. Retour arrière efface, Entrée termine.",
    compass: "Tracer avec des boutons de direction",
    tiny: "Ce n'était qu'un point. Tracez tout le geste d'un seul trait.",
  },

  tracing: {
    follow: "Partez du point vert et suivez la lumière.",
    right: "C'est ça !",
    wrong: "Pas tout à fait. Repartez du point vert.",
  },
} satisfies typeof english;
