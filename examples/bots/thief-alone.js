// A dull plan for La Tour d'Ælwyn: only the Thief plays, and the Healer revives it when it falls.
//   tablee simulate aelwyn --preset standard --bots examples/bots/thief-alone.js
export default (view, { moves, bot }) => {
  const { phase, heroes } = view;
  if (phase.type !== "roll") return bot("normal");
  const thief = heroes.find(({ id }) => id === "thief");
  const needed = thief?.life === 0 ? "healer" : "thief";
  const mayRest = moves.some(({ type }) => type === "rest");
  return { type: phase.hero !== needed && mayRest ? "rest" : "roll" };
};
