import { createContext } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { readStored, writeStored } from "#client/net/storage.ts";

/**
 * State that is `blank` again as soon as anything in `about` changes. An effect cannot do this:
 * it runs after the paint, and would wipe out a press that came in between.
 */
export function useDraft<T>(blank: T, about: unknown[]): [T, (value: T) => void] {
  const moment = useMemo(() => ({}), about);
  const [kept, keep] = useState({ moment, value: blank });
  return [kept.moment === moment ? kept.value : blank, (value) => keep({ moment, value })];
}

/** Names the table and the seat. Null at a table that a reload starts again. */
export const DraftScope = createContext<string | null>(null);

const MOST_KEPT = 12;
const keptSchema = v.array(v.object({ id: v.string(), decision: v.number(), value: v.unknown() }));

function keptDrafts(): v.InferOutput<typeof keptSchema> {
  return v.parse(v.fallback(keptSchema, []), readStored("drafts"));
}

/** A half-given answer, in plain JSON. It outlasts a reload, and lapses with its decision. */
export function useKeptDraft<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  blank: T,
  decision: number,
): [T, (value: T) => void] {
  const scope = useContext(DraftScope);
  const id = scope && `${scope} ${name}`;
  const found = useMemo(() => {
    const kept = keptDrafts().find((each) => each.id === id && each.decision === decision);
    return kept && v.safeParse(schema, kept.value);
  }, [id, decision]);
  const [value, setValue] = useDraft(found?.success ? found.output : blank, [id, decision]);
  const keep = (next: T): void => {
    setValue(next);
    if (id === null) return;
    const others = keptDrafts().filter((each) => each.id !== id);
    writeStored("drafts", [...others, { id, decision, value: next }].slice(-MOST_KEPT));
  };
  return [value, keep];
}
