import { existsSync, readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";
import type { Typography } from "../client/ui/typography.ts";
import { LANGUAGES } from "../shared/protocol/languages.ts";
import { reading } from "./word-areas.ts";

/** The oldest browsers that work. docs/browsers.md says why, and `too-old.ts` tells them apart. */
export const OLDEST = { Safari: "16.4", iOS: "16.4", Chrome: "117", Edge: "117", Firefox: "121" };

function messagesIn(root: string): Promise<Record<string, string>> {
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

async function checkScript(root: string): Promise<string> {
  const messages = await messagesIn(root);
  const source = readFileSync(`${root}/shell/too-old.ts`, "utf8");
  // The minifier would write syntax that is newer than ES5.
  const { code } = await transformWithOxc(source, "too-old.ts");
  const bare = code.replace(/^\s*(\/\/.*|\/\*\*.*|export \{\};)$/gm, "").replace(/^\s+/gm, "");
  return `(function (MESSAGES) {\n${bare}})(${JSON.stringify(messages)});\n`;
}

/** Builds for the oldest browsers, and gives each page a script that tells older ones so. */
export function oldBrowsers(): Plugin {
  let fileName = "";
  return {
    name: "tablee:old-browsers",
    apply: "build",
    config: () => ({
      build: { target: Object.entries(OLDEST).map((browser) => browser.join("").toLowerCase()) },
    }),
    async renderStart() {
      const source = await checkScript(this.environment.config.root);
      fileName = this.getFileName(this.emitFile({ type: "asset", name: "too-old.js", source }));
    },
    transformIndexHtml: {
      order: "post",
      handler: () => [
        { tag: "script", attrs: { async: true, src: `/${fileName}` }, injectTo: "head" },
      ],
    },
  };
}
