import { resolveObjectURL } from "node:buffer";
import { expect, onTestFinished, test, vi } from "vitest";
import { download } from "#client/ui/download.ts";

test("a file can still be read a minute after its click, and is let go in the end", async () => {
  const link = { click: vi.fn() };
  vi.stubGlobal("document", { createElement: () => link });
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers().unstubAllGlobals());

  download("save.json", "{}");
  expect(link.click).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(60_000);
  expect(await resolveObjectURL(link.href).text()).toBe("{}");
  vi.runAllTimers();
  expect(resolveObjectURL(link.href)).toBeUndefined();
});
