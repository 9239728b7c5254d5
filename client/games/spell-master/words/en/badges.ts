export default {
  revision: { name: "Ink-stained fingers", how: "Answer ten questions in spell revision." },
};
