import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** For how long the event is shown, in milliseconds, or 0 between events. */
export const Pace = createContext(0);

/**
 * A style that gives CSS the length of the beat, as `--pace`. Put it on the element that is animated:
 * all that inherits it is styled again at each beat, which on a whole board takes longer than a frame.
 */
export function usePace(): { "--pace": string } {
  return { "--pace": `${useContext(Pace) || 500}ms` };
}
