import { listOf } from "#client/ui/phrasing.ts";
import { at } from "#shared/engine/list.ts";
import type { Hexagon } from "#shared/games/aelwyn/content/board.ts";
import { CELLS } from "#shared/games/aelwyn/content/tower.ts";
import { labels } from "./labels.ts";
import { names, the } from "./names.ts";

const ROWS = [...new Set(CELLS.map(([, y]) => y))];

/** "B3": the row from the north, and the place in it from the west. */
function cellName(id: number): string {
  const [, y] = at(CELLS, id);
  const place = id - CELLS.findIndex((cell) => cell[1] === y) + 1;
  return `${"ABCDE"[ROWS.indexOf(y)]}${place}`;
}

export function hexagonName({ id, discipline }: Hexagon): string {
  return `${names.value.discipline[discipline]} ${cellName(id)}`;
}

export function describeHexagon(hexagon: Hexagon): string {
  const { doubles, reach } = hexagon;
  return [
    hexagonName(hexagon),
    doubles && labels.value.doubles(the(doubles)),
    reach.length > 0 && labels.value.arrowsTo(listOf(reach.map(cellName))),
  ]
    .filter(Boolean)
    .join(", ");
}
