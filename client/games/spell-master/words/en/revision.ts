export default {
  exercise: {
    known: "I know it",
    right: "Perfect!",
    missed: "Not yet: this one will soon be back.",
    next: "Next spell",
  },
  revision: {
    title: "Revise the spells",
    tracing: "Gestures only, with nothing to read",
    progress: (known: number, missed: number) => `Known: ${known} of 20. To see again: ${missed}.`,
  },
};
