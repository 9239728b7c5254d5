import type english from "../en/headings.ts";

export default {
  attack: "attaque, attaques, dégât, dégâts, puissance, force",
  unused: "PV, type, âge, parent, parents, équipe, téléphone",
  bench: "banc",
  card: "carte, cartes, actif",
  firstName: "prénom, prénoms, pseudo",
  surname: "nom, noms",
  child:
    "enfant, enfants, joueur, joueurs, joueuse, joueuses, élève, élèves, participante, participantes, dresseur",
  filler: "famille, complet, et, de, des, du, l",
  here: "présent, présente, présents, présence",
  yes: "o, oui, vrai, présent, présente",
  no: "non, faux, absent, absente",
  total: "total, totaux, total général",
  damage: "dégâts",
} satisfies Partial<typeof english>;
