import { startPushService } from "#test/fixtures/push-service.ts";
import { test as base, expect } from "./kit.ts";
import { startSeededServer } from "./seeded-kit.ts";

// Chromium cannot subscribe without its maker's push service. The page's `pushManager` is therefore
// a stand-in that subscribes on loopback, and what that service has checked and decrypted is handed
// to the real service worker through the DevTools protocol. The headless shell has no
// notifications and no app, so the worker is watched at its calls for the two.

function standInForPush() {
  const kept = () => JSON.parse(localStorage.getItem("browser.subscription"));
  const own = () =>
    kept() && {
      toJSON: kept,
      unsubscribe: async () => localStorage.removeItem("browser.subscription"),
    };
  if (!globalThis.PushManager) return;
  PushManager.prototype.getSubscription = async () => own();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const json = kept() ?? (await window.subscribeOnLoopback([...applicationServerKey]));
    localStorage.setItem("browser.subscription", JSON.stringify(json));
    return own();
  };
  // The headless shell denies notifications whatever it is told.
  Object.defineProperty(Notification, "permission", { get: () => "granted" });
  Notification.requestPermission = async () => "granted";
}

export const test = base.extend({
  pushService: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this.
    async ({}, use) => {
      const service = await startPushService();
      await use(service);
      service.close();
    },
    { scope: "worker" },
  ],

  server: [
    async ({ pushService }, use) => {
      process.env.PUSH_ORIGINS = pushService.origin;
      const server = await startSeededServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** A browser that can be called. Its first tab stays blank, as when the site is closed. */
  device: async ({ visitor, pushService, server }, use) => {
    await use(async (options) => {
      const blank = await visitor({
        serviceWorkers: "allow",
        permissions: ["notifications"],
        ...options,
      });
      const context = blank.context();
      let subscribed = null;
      let shown = 0;
      await context.exposeFunction("subscribeOnLoopback", (key) => {
        subscribed = pushService.subscribe(Buffer.from(key).toString("base64url"));
        shown = 0;
        return subscribed.subscription;
      });
      await context.addInitScript(standInForPush);
      const devtools = await context.newCDPSession(blank);
      let registrationId = "";
      devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
        registrationId =
          registrations.find(({ isDeleted }) => !isDeleted)?.registrationId ?? registrationId;
      });
      await devtools.send("ServiceWorker.enable");
      const inWorker = (script, given) => context.serviceWorkers().at(-1).evaluate(script, given);
      return {
        context,
        pushes: () => subscribed.pushes.map(({ call }) => call.kind),
        async visit(path) {
          const page = await context.newPage();
          await page.goto(path);
          return page;
        },
        /** Taps the last notification, and opens the page that the service worker asks for. */
        async tap() {
          const path = await inWorker(async () => {
            const notification = { tag: self.seen.tag, close() {} };
            const { promise, resolve } = Promise.withResolvers();
            clients.openWindow = resolve;
            dispatchEvent(
              Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }),
            );
            return promise;
          });
          return this.visit(path);
        },
        /** Waits for the next push, and checks what the service worker makes of it. */
        async called(expected) {
          await expect.poll(() => subscribed.pushes.length).toBeGreaterThan(shown);
          const data = subscribed.pushes[shown++].text;
          await inWorker(() => {
            self.seen = {};
            registration.showNotification = async (title, options) => {
              Object.assign(self.seen, { title, body: options.body, tag: options.tag });
            };
            navigator.setAppBadge = async (badge) => Object.assign(self.seen, { badge });
          });
          await devtools.send("ServiceWorker.deliverPushMessage", {
            origin: server.origin,
            registrationId,
            data,
          });
          await expect.poll(() => inWorker(() => self.seen)).toMatchObject(expected);
        },
      };
    });
    expect(pushService.faults).toEqual([]);
  },
});
