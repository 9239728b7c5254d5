import type english from "../en/rules.ts";

export default {
  rules: {
    goal: {
      title: "Le but",
      text: [
        "Quatre duos de Pokémon s'allient contre un Boss géant. Vous gagnez tous quand vos dégâts atteignent ses PV. Vous perdez tous au quatrième K.O.",
        "À moins de quatre joueurs, certains jouent plusieurs duos.",
      ],
    },
    teams: {
      title: "Équipes et niveau",
      text: [
        "Chaque duo a un Pokémon Actif, qui combat, et un autre sur le Banc. Prenez les plus gros dégâts imprimés dans chaque duo et additionnez les quatre nombres : cela fixe le niveau du Boss.",
      ],
      points: [
        "Moins de 400 : niveau 1. Sous 250, le raid est dur à gagner.",
        "De 400 à 590 : niveau 2.",
        "600 ou plus : niveau 3.",
      ],
    },
    ignoreText:
      "À cette table, seuls les nombres imprimés comptent : textes et talents sont sans effet.",
    fixedLevel: (level) => `À cette table, le niveau est ${level}, quel que soit le total.`,
    roster:
      "Dans la campagne, on choisit parmi les créatures gagnées avant ce Boss, chacune pour un seul duo.",
    drawn: "Aucune ruse ne revient deux fois en trois tours.",
    inOrder: "Un Boss de la campagne joue toujours ses ruses dans le même ordre.",
    ploys: {
      title: "Les ruses du Boss (règle maison)",
      text: [
        "Le livret ne connaît pas les ruses. Avec cette règle maison, le Boss en annonce une au début de chaque tour, et montre aussi la suivante. Cendragon et Phalémousse ont alors leurs propres chiffres.",
      ],
      points: [
        "Le coup d'une ruse tombe au début du tour du Boss, avant ses cartes, sur qui se trouve là à ce moment.",
        "Les gardes et les blindages amortissent un coup, mais ni les épines ni les sables mouvants.",
        "Un coup épargne un Pokémon qui revient tout juste d'un K.O.",
      ],
    },
    turn: {
      title: "Le tour des joueurs",
      text: [
        "Les duos jouent dans l'ordre, de 1 à 4. Il n'y a pas d'Énergie : toute attaque est gratuite.",
      ],
      points: [
        "Vous pouvez battre en retraite : vos deux Pokémon échangent leurs places, et gardent leurs dégâts.",
        "Vous pouvez utiliser chaque talent une fois.",
        "Puis attaquez. Ce que demande le texte est fait si c'est possible, et ignoré sinon.",
        "Un duo n'a qu'une attaque GX pour toute la partie.",
      ],
    },
    boss: {
      title: "Le tour du Boss",
      text: [
        "On pioche une carte : elle désigne une attaque, et le duo dont le Pokémon Actif la subit. Si elle dit de repiocher, une autre suit, jusqu'à la limite du Boss.",
        "Avec l'option Faiblesse, un Pokémon faible face au type du Boss subit le double, et celui qui y résiste subit moins.",
      ],
    },
    cheers: {
      title: "K.O. et Encouragements",
      text: [
        "Un Pokémon dont les dégâts atteignent les PV est mis K.O., et ne peut plus être attaqué. Au début du prochain tour des joueurs, il pioche un Encouragement, et son duo ne fait rien d'autre. Il revient indemne à la fin de ce tour.",
      ],
    },
    rulings: {
      title: "Précisions",
      points: [
        "Le compte des K.O. ne redescend jamais. Le quatrième fait perdre aussitôt, même par l'attaque qui aurait fait gagner.",
        "Une carte qui vise un Pokémon K.O. est remplacée, et ne compte pas dans la limite. Un deck vide est remélangé.",
        "Un Pokémon mis K.O. pendant le tour des joueurs, Actif ou de Banc, encourage à leur tour suivant.",
        "Le Boss n'a ni Faiblesse, ni Résistance, ni coût de retraite, et ne subit aucun État Spécial.",
        "Les dégâts de Banc, et « vos Pokémon » sur une carte, ne concernent que votre duo.",
        "Un effet qui dure cesse quand son Pokémon quitte le Poste Actif.",
        "Celui qui pioche un Encouragement choisit qui en profite. Les 50 de plus s'ajoutent avant de doubler.",
        "Un duo ne passe que s'il ne peut pas attaquer.",
      ],
    },
    cards: {
      title: "Les cartes",
      text: [
        "Les trois premières sont celles que cite le livret de règles. Les créatures d'entraînement sont de notre invention. Les chiffres du Boss Torgamord et des deux decks sont de seconde main.",
      ],
    },
  },
} satisfies typeof english;
