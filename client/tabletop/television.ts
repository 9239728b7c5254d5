import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const Television = createContext(false);

/** Whether the board is on a screen that every player can see, where even a spectator's view may say too much. */
export const useTelevision = (): boolean => useContext(Television);
