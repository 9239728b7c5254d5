export const TOKENS_A_TURN = 2;
export const CARDS_A_FIGHT = 3;
/** How long either house rule against stalling waits. */
export const COUNTDOWN_ROUNDS = 10;

/** The house rule's head start, for each absent hero: life for the others, and Horcruxes gone. */
export const HEAD_START = { life: 3, horcruxes: 2 };
