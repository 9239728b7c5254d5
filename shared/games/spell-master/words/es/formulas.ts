/** By spell, where it is neither the English nor the French. */
export default {
  colloportus: "Fermaportus",
  stupefy: "Desmaius",
  silencio: "Silencius",
  episkey: "Episkeyo",
  legilimens: "Legeremens",
  incarcerous: "Incárcero",
  "meteolojinx-recanto": "Meteoloembrujo Recanto",
  langlock: "Palalingua",
  "prior-incanto": "Prior Incantato",
};
