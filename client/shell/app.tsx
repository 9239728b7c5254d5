import type { ComponentType, JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { LISTINGS } from "#client/games/registry.ts";
import { deferredPage } from "#client/ui/deferred.tsx";
import { NotFound } from "#client/ui/notices.tsx";
import { LANGUAGES } from "#shared/protocol/languages.ts";
import { Awaiting } from "./lobby/awaiting.tsx";
import { useOfferedGames } from "./offer.ts";
import { Home } from "./pages/home.tsx";

const PAGES = [
  { path: "/new/:game", load: async () => (await import("./pages/new-table.tsx")).NewTablePage },
  { path: "/play/:game", load: async () => (await import("./pages/quick-game.tsx")).QuickGamePage },
  {
    path: "/rules/:game",
    found: true,
    load: async () => (await import("./pages/rules.tsx")).RulesPage,
  },
  {
    path: "/learn/:game",
    load: async () => (await import("./tutorial/tutorial-page.tsx")).TutorialPage,
  },
  { path: "/t/:id", load: async () => (await import("./pages/online-table.tsx")).OnlineTablePage },
  {
    path: "/local/:id",
    load: async () => (await import("./pages/local-table.tsx")).LocalTablePage,
  },
  { path: "/r/:id", load: async () => (await import("./room/room-page.tsx")).RoomPage },
  {
    path: "/r/:id/screen",
    load: async () => (await import("./television/screen-page.tsx")).ScreenPage,
  },
  { path: "/room", load: async () => (await import("./room/new-room-page.tsx")).NewRoomPage },
  { path: "/tv", load: async () => (await import("./television/tv-page.tsx")).TvPage },
  { path: "/tv/join", load: async () => (await import("./room/join-page.tsx")).JoinPage },
  { path: "/join", load: async () => (await import("./room/join-page.tsx")).JoinPage },
  {
    path: "/daily/:day?/:part?",
    load: async () => (await import("./daily/daily-page.tsx")).DailyPage,
  },
  { path: "/lobby", load: async () => (await import("./lobby/lobby-page.tsx")).LobbyPage },
  { path: "/replay/:id?", load: async () => (await import("./replay/replay-page.tsx")).ReplayPage },
  { path: "/me", load: async () => (await import("./player/player-page.tsx")).PlayerPage },
  { path: "/privacy", load: async () => (await import("./about/privacy-page.tsx")).PrivacyPage },
  { path: "/parents", load: async () => (await import("./about/parents-page.tsx")).ParentsPage },
  { path: "/admin", load: async () => (await import("./admin/admin-page.tsx")).AdminPage },
].map((page) => ({ ...page, component: deferredPage(page.load) }));

/** A game's own pages are there only while the server offers the game. */
const GAME_PAGES = LISTINGS.flatMap(({ id, pages = [] }) =>
  pages.map((page) => {
    const Page = deferredPage(page.load);
    const Offered = (): JSX.Element =>
      useOfferedGames()?.includes(id) === false ? <NotFound /> : <Page />;
    return { ...page, component: Offered };
  }),
);

/** The build reads this list too, to tell the app's addresses from those that answer 404. */
export const ROUTES: { path: string; found?: boolean | undefined; component: ComponentType }[] = [
  { path: "/", found: true, component: Home },
  ...PAGES,
  ...GAME_PAGES,
];

export function App(): JSX.Element {
  return (
    <LocationProvider>
      <Router>
        {ROUTES.flatMap(({ path, found, component }) =>
          ["", ...(found ? LANGUAGES : [])].map((code) => (
            <Route key={code + path} path={`/${code}${path}`} component={component} />
          )),
        )}
        <Route default component={NotFound} />
      </Router>
      <Awaiting />
    </LocationProvider>
  );
}
