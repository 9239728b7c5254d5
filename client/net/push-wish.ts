// The little of Web Push that every table needs. The rest is fetched by a device that wants it.
import { signal } from "@preact/signals";
import { remembered } from "./storage.ts";

/** It belongs to the device, as its subscription does. */
export const wantsCalls = remembered("push", (stored) => stored === true);
/** True once this page has found or made the device's subscription. */
export const isSubscribed = signal(false);
