export default {
  title: "The Spell Master",
  tagline: "Learn spells by heart, trace them with your wand, sit your exams and duel.",
  label: "Revise the spells",
};
