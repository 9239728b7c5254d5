export default {
  title: "La Tour d’Ælwyn",
  tagline: "Seal the tower together with your dice. One of you may turn traitor.",
};
