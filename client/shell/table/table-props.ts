import type { MyTable } from "#client/net/my-tables.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import type { Presence } from "#shared/protocol/messages.ts";

/** Where a table is: online with this browser's key for it, or in the page. */
export type TablePlace = Pick<MyTable, "id" | "key">;

export interface TableProps {
  place: TablePlace;
  model: TableModel;
  /** Null at a table in the page. */
  presence: Presence | null;
  /** Something amiss with the connection or the save. */
  warning?: string;
}
