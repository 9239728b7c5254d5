/** All that can be said at a listed table, where children meet strangers. None can be turned into a jeer. */
export const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "oops",
  "one_moment",
  "your_turn",
  "thanks",
  "good_game",
  "smile",
  "wow",
  "thinking",
  "hooray",
] as const;

export type Phrase = (typeof PHRASES)[number];
