import type english from "../en/tutorial.ts";

export default {
  bossAlreadyTired: "Voici le Boss, déjà fatigué. Ramenez ses PV à 0 et tout le monde gagne.",
  fourPairsPokemon:
    "Touchez la tortue et le papillon, sous la flèche. C'est l'un de vos quatre duos de Pokémon.",
  roundBossAnnounces:
    "À chaque tour, le Boss annonce une ruse : c'est une règle maison. Il vise le duo 1 !",
  attackShowsHp:
    "Chaque attaque montre les PV que la ruse vous laissera. Herse frappe moins fort, mais protège : utilisez-la.",
  otherThreePairs:
    "Les trois autres duos ne sont pas visés. Frappez fort avec chacun : pas besoin d'Énergie.",
  afterPloyBoss:
    "Après sa ruse, le Boss pioche des cartes. Chacune frappe le Pokémon Actif d'un duo, sans prévenir.",
  puddlehopKnockedOut: "Flaquouille est K.O. Au quatrième K.O., tout le monde perd.",
  knockedOutPokemon:
    "Un Pokémon K.O. encourage, et son duo ne fait rien d'autre. Piochez un Encouragement.",
  abilityFreeOnce:
    "Un talent est gratuit, une fois par tour, avant l'attaque. Soignez Tortubastion avec Veilleuse.",
  roundPloySpikes:
    "La ruse de ce tour, ce sont les épines : une grosse attaque vous blesserait. Restez sur Herse.",
  stormrayBadlyHurt:
    "Raiorage est très blessé. Battez en retraite : les cartes du Boss ne frappent pas le Banc.",
  stillAttackAfter: "On attaque quand même après une retraite. Éboulis passe sous les épines.",
  nextPloyShown: "La ruse suivante se voit aussi, pour s'y préparer. Un grand élan arrive.",
  useSapEnd: "Utilisez Sève. À la fin du tour, Flaquouille revient indemne.",
  windUpHits:
    "Un grand élan frappe tout le monde, sauf si vous frappez fort ensemble avant. Donnez tout, et achevez le Boss !",
} satisfies typeof english;
