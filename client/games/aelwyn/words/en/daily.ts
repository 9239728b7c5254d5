export default {
  name: "Save the tower",
  brief:
    "You arrive in the middle of a siege, and lead all six heroes. Two black pillars are sealed, but two white ones have fallen. Seal the last two before the tower gives way.",
  goal: "Seal the last two black pillars.",
};
