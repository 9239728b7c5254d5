/** What people write in a league's list, with commas between. Capitals and accents do not matter. */
export default {
  attack: "attack, attacks, damage, damages, dmg, strongest, power",
  /** A column of no use here, even if it also says "name" or "card". */
  unused: "HP, id, typ, type, age, parent, parents, team, mail, email, phone, telephone",
  bench: "bench, benched",
  card: "card, cards, Pokémon, Pokémons, active",
  firstName: "first name, firstname, given name, nickname",
  surname: "last name, lastname, surname, family name",
  /** Any other heading for a child's name. */
  child:
    "name, names, child, children, kid, kids, player, players, participant, participants, trainer",
  /** What else a heading for names may hold. */
  filler:
    "full name, full names, first names, given names, last names, family names, surnames, nicknames, and, s",
  /** The column that says who has come, and its two answers. */
  here: "here, present, presence",
  yes: "y, yes, true, here, present",
  no: "n, no, false, absent",
  /** A sum under the list. */
  total: "total, totals",
  /** What may follow a figure, as in "120 damage". */
  damage: "damage, dmg",
};
