import { signal } from "@preact/signals";
import { withWords } from "#client/ui/area.ts";

/**
 * Code that most raids never need, fetched the first time that a component asks for it. The
 * component is redrawn when it comes, or when it cannot be fetched.
 */
export function onDemand<Module extends object>(
  load: () => Promise<Module>,
): () => Module | "loading" | "failed" {
  const state = signal<Module | "loading" | "failed">("loading");
  let asked = false;
  const settle = (result: Module | "failed"): void => {
    state.value = result;
  };
  return () => {
    if (!asked) withWords(load()).then(settle, () => settle("failed"));
    asked = true;
    return state.value;
  };
}
