import { type Config, optimize } from "svgo";
import icons from "unplugin-icons/vite";
import type { PluginOption } from "vite";
import { artSheets } from "./art/sheet.ts";

/** Whole units of a grid of 512 look the same at the sizes that we draw, and weigh half as much. */
const ROUNDED: Config = {
  // A curve that is made into an arc moves far when its ends are rounded.
  plugins: [
    {
      name: "convertPathData",
      params: { floatPrecision: 0, makeArcs: { threshold: 0, tolerance: 0 } },
    },
  ],
};

/** Makes `~icons/game-icons/NAME` a path string, which serves inside a board's SVG as well as alone. */
function iconPaths(): PluginOption {
  return icons({
    compiler: {
      compiler(svg: string): string {
        const { data } = optimize(svg, ROUNDED);
        const paths = [...data.matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
        // A path's opening `m` is relative to the origin, so each one starts from there.
        return `export default ${JSON.stringify(paths.join("M0 0"))}`;
      },
    },
  });
}

/** The plugins without which the client cannot be loaded. */
export const drawings = (): PluginOption => [iconPaths(), artSheets()];
