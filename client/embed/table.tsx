import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { OnlineTable } from "#client/shell/pages/online-table.tsx";
import { NotFound } from "#client/ui/notices.tsx";
import { tellHost } from "./messages.ts";
import { OutsideLinks } from "./outside-links.tsx";

function Table({ id }: { id: string }): JSX.Element {
  return (
    <OnlineTable
      key={id}
      id={id}
      onFinished={(detail) => tellHost({ tablee: "finished", detail })}
    />
  );
}

export function EmbeddedTable(): JSX.Element {
  useEffect(() => tellHost({ tablee: "ready" }), []);
  return (
    // Links to the rest of the site open in a new tab. A rematch stays in the frame.
    <LocationProvider scope="/embed/">
      <Router>
        <Route path="/embed/table/:id" component={Table} />
        <Route path="/t/:id" component={Table} />
        <Route default component={NotFound} />
      </Router>
      <OutsideLinks />
    </LocationProvider>
  );
}
