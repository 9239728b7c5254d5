export default {
  options: {
    boss: "Boss",
    bosses: {
      drednaw: "The rulebook’s Boss. Good for a first raid.",
      mossmoth: "A practice Boss of our own, with long chains of attacks.",
      cindrake: "A practice Boss of our own, that hits hard: a real fight.",
    },
    custom: "A Boss from the editor.",
    level: "Level",
    auto: "Automatic",
    autoHint: "The level comes from the strength of the Pokémon that are picked.",
    light: ["Our own cards on the table", "The game knows no Pokémon: players type their damage."],
    noPloys: "There are no ploys with a Boss from the editor, or with your own cards on the table.",
    switches: {
      ploys: [
        "The Boss’s ploys (house rule)",
        "Each round the Boss announces what it will do, and the team must answer it.",
      ],
      mixedTeams: ["Mixed teams", "The ready-made teams are two creatures that help each other."],
      hosted: ["The host referees", "They may correct and undo, and Boss cards are drawn by hand."],
      bossSeat: ["Someone plays the Boss", "The last seat draws its cards, and wins with it."],
      weakness: [
        "Weakness and Resistance",
        "They apply to the Boss’s attacks. For seasoned players.",
      ],
      ignoreText: ["Ignore attack text", "Only the printed number counts. For small children."],
    },
  },

  presets: {
    standard: {
      label: "Standard",
      hint: "Mixed teams against Cindrake, whose ploys must be read and answered (house rule).",
    },
    gentle: {
      label: "Gentle",
      hint: "From six years: a short fight, only numbers on the cards, and three ploys in pictures (house rule).",
    },
    expert: {
      label: "Expert",
      hint: "Mossmoth has five ploys (house rule), and even the Bench is not safe. Won about half the time.",
    },
    printed: { label: "As printed", hint: "The rulebook’s Drednaw, with no house rule." },
  },
};
