import { useEffect, useState } from "preact/hooks";

/** More columns than this could not be read from across a room. */
const MOST_COLUMNS = 4;
const PAGE_MS = 12_000;

/** Which of so many columns a television shows now. Those that do not fit take turns, in even pages. */
export function usePagesInTurn(columns: number): (column: number) => boolean {
  const [turn, setTurn] = useState(0);
  const pages = Math.ceil(columns / MOST_COLUMNS);
  useEffect(() => {
    const timer = pages > 1 ? setInterval(() => setTurn((now) => now + 1), PAGE_MS) : undefined;
    return () => clearInterval(timer);
  }, [pages]);
  return (column) => Math.floor((column * pages) / columns) === turn % pages;
}
