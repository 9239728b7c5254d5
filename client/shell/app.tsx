import type { JSX } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { LISTINGS } from "#client/games/registry.ts";
import { deferredPage } from "#client/ui/deferred.tsx";
import { NotFound } from "#client/ui/notices.tsx";
import { Awaiting } from "./lobby/awaiting.tsx";
import { useOfferedGames } from "./offer.ts";
import { Home } from "./pages/home.tsx";

const PAGES = [
  { path: "/new/:game", load: async () => (await import("./pages/new-table.tsx")).NewTablePage },
  { path: "/play/:game", load: async () => (await import("./pages/quick-game.tsx")).QuickGamePage },
  { path: "/rules/:game", load: async () => (await import("./pages/rules.tsx")).RulesPage },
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
].map(({ path, load }) => ({ path, component: deferredPage(load) }));

/** A game's own pages are there only while the server offers the game. */
const GAME_PAGES = LISTINGS.flatMap(({ id, pages = [] }) =>
  pages.map(({ path, load }) => {
    const Page = deferredPage(load);
    const Offered = (): JSX.Element =>
      useOfferedGames()?.includes(id) === false ? <NotFound /> : <Page />;
    return { path, component: Offered };
  }),
);

export function App(): JSX.Element {
  return (
    <LocationProvider>
      <Router>
        {[
          <Route key="/" path="/" component={Home} />,
          ...[...PAGES, ...GAME_PAGES].map((page) => <Route key={page.path} {...page} />),
          <Route key="*" default component={NotFound} />,
        ]}
      </Router>
      <Awaiting />
    </LocationProvider>
  );
}
