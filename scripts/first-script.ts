// The one small script that every page runs as soon as it comes, without waiting for the app.
import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";
import * as handshake from "../shared/protocol/handshake.ts";
import { messagesIn } from "./old-browsers.ts";

/** A source that is written in ES5, with the constant that it declares. A minifier would write newer syntax. */
async function part(path: string, constant: string, value: object): Promise<string> {
  const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
  const bare = code.replace(/^\s*(\/\/.*|\/\*\*.*|export \{\};)$/gm, "").replace(/^\s+/gm, "");
  return `(function (${constant}) {\n${bare}})(${JSON.stringify(value)});\n`;
}

export function firstScript(): Plugin {
  let fileName = "";
  return {
    name: "tablee:first-script",
    apply: "build",
    async renderStart() {
      const { root } = this.environment.config;
      const source =
        (await part(`${root}/shell/too-old.ts`, "MESSAGES", await messagesIn(root))) +
        (await part(`${root}/net/early-socket.ts`, "HANDSHAKE", handshake));
      fileName = this.getFileName(this.emitFile({ type: "asset", name: "first.js", source }));
    },
    transformIndexHtml: {
      order: "post",
      handler: (page) =>
        page.replace(
          "<script",
          `<script async src="/${fileName}" fetchpriority="high"></script>\n$&`,
        ),
    },
  };
}
