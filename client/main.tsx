import "./ui/theme.css";
import { tidyPath } from "#shared/protocol/links.ts";
import { readStored } from "./net/storage.ts";
import { App } from "./shell/app.tsx";
import { keepOffline } from "./shell/keep-offline.ts";
import { mount } from "./shell/mount.tsx";

const path = tidyPath(location.pathname);
if (path !== location.pathname)
  history.replaceState(null, "", path + location.search + location.hash);

// A link to a table may need a key that another device has, so it waits. The home page does not.
const resumed =
  readStored("link") && import("./shell/player/in-step.ts").then(({ resume }) => resume());
Promise.allSettled([path !== "/" && resumed]).then(() => mount(App));

if (import.meta.env.PROD) addEventListener("load", () => keepOffline());
