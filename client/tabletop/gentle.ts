import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Whether the board is being shown to a child who may not read yet. */
export const Gentle = createContext(false);

export const useGentle = (): boolean => useContext(Gentle);

/**
 * Spread on the next thing to press where the hint cannot say, such as a "Continue" that is no move.
 * In a gentle game it is pointed at, ahead of what the hint means.
 */
export const NEXT_STEP = { "data-next": "" };

/** The same for where a stroke begins. It gets a ring and no arrow, which would seem to give the way. */
export const STARTING_POINT = { "data-next": "start" };
