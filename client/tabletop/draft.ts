import { useMemo, useState } from "preact/hooks";

/**
 * State that is `blank` again as soon as anything in `about` changes. An effect cannot do this:
 * it runs after the paint, and would wipe out a press that came in between.
 */
export function useDraft<T>(blank: T, about: unknown[]): [T, (value: T) => void] {
  const moment = useMemo(() => ({}), about);
  const [kept, keep] = useState({ moment, value: blank });
  return [kept.moment === moment ? kept.value : blank, (value) => keep({ moment, value })];
}
