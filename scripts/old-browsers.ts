import { existsSync } from "node:fs";
import type { Plugin } from "vite";
import type { Typography } from "../client/ui/typography.ts";
import { LANGUAGES } from "../shared/protocol/languages.ts";
import { reading } from "./word-areas.ts";

/** The oldest browsers that work. docs/browsers.md says why, and `too-old.ts` tells them apart. */
export const OLDEST = { Safari: "16.4", iOS: "16.4", Chrome: "117", Edge: "117", Firefox: "121" };

/** What an older one is told, by language. */
export function messagesIn(root: string): Promise<Record<string, string>> {
  const versions = Object.entries(OLDEST).map((browser) => browser.join("\u00a0"));
  return reading(async (read) => {
    const messages: Record<string, string> = {};
    for (const language of LANGUAGES) {
      const [head, rule] = await Promise.all(
        ["head", "typography"].map((area) => {
          const path = `${root}/ui/words/${language}/${area}.ts`;
          return existsSync(path) ? read(path) : undefined;
        }),
      );
      const text = (head as { tooOld?: string } | undefined)?.tooOld;
      const typeset = (rule as Typography | undefined) ?? String;
      if (text) messages[language] = `${typeset(text)} ${versions.join(", ")}.`;
    }
    return messages;
  });
}

export function oldBrowsers(): Plugin {
  return {
    name: "tablee:old-browsers",
    apply: "build",
    config: () => ({
      build: { target: Object.entries(OLDEST).map((browser) => browser.join("").toLowerCase()) },
    }),
  };
}
