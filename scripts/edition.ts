import type { PluginOption } from "vite";
import { leaveOut } from "./leave-out.ts";
import { siteName } from "./site-name.ts";

/** The plugins that make the source into this host's site. Whatever is served is built with them. */
export const edition = (): PluginOption => [leaveOut(), siteName()];
