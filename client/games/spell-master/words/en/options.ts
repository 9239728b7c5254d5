import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";

export default {
  presets: {
    standard: {
      label: "Standard",
      hint: "Save up years and race to the medals. With house rules.",
    },
    gentle: {
      label: "Gentle",
      hint: "For small children: no duel, no clock and no medal. With house rules.",
    },
    printed: { label: "As printed", hint: "The rulebook, with no house rule." },
  },

  options: {
    examiner: "Examiner",
    automatic: {
      label: "Automatic",
      hint: "Type and trace your answers: they are marked at once.",
    },
    jury: {
      label: "Jury",
      hint: "For one room or a video call: speak and mime, and the other players vote.",
    },
    honours: {
      label: "Honours (house rule)",
      hint: `Under a medal, an exam may cost ${HONOURS_FEE} more years and earn more points.`,
    },
    finishRound: {
      label: "Finish the round (house rule)",
      hint: "After someone’s sixth spell, everyone still gets as many turns.",
    },
    truce: { label: "No duels (house rule)", hint: "Players share a square in peace." },
    corrected: {
      label: "Strict marking",
      hint: "Only an answer that passes wins a duel. An adult’s second try needs three elements.",
    },
  },
};
