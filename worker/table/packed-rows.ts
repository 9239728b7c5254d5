// Many rows of a journal as one: a line for each, deflated. fflate does this at once, where the
// platform's own streams would make every reader of the journal asynchronous.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** A row of the journal, with its parts still as JSON. */
export interface TextRow {
  seq: number;
  entry: string;
  checkpoint: string | null;
}

export function deflated(text: string): Uint8Array {
  return deflateSync(strToU8(text), { level: 8 });
}

export function inflated(bytes: ArrayBuffer): string {
  return strFromU8(inflateSync(new Uint8Array(bytes)));
}

/** JSON holds no bare tab or line break. */
export function packRows(rows: TextRow[]): Uint8Array {
  return deflated(rows.map(({ entry, checkpoint }) => `${entry}\t${checkpoint ?? ""}`).join("\n"));
}

export function unpackRows(bytes: ArrayBuffer, lastSeq: number): TextRow[] {
  return inflated(bytes)
    .split("\n")
    .map((line, index, { length }) => {
      const [entry = "", checkpoint] = line.split("\t");
      return { seq: lastSeq + 1 - length + index, entry, checkpoint: checkpoint || null };
    });
}
