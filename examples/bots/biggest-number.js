// A dull plan for the raid: always the biggest number.
// tablee simulate raid --preset standard --bots examples/bots/biggest-number.js

/**
 * The game's cards print their attacks from the smallest up, so the biggest is listed last.
 * Retreats, abilities and cheers are left to the built-in bot, which only flatters the plan.
 */
export default (_view, { moves, bot }) => {
  const usual = bot("normal");
  return usual.type === "attack" ? moves.findLast(({ type }) => type === "attack") : usual;
};
