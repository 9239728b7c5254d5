import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Button } from "#client/ui/button.tsx";
import { Deferred } from "#client/ui/deferred.tsx";
import { explain } from "#client/ui/errors.ts";
import { NotFound, Notice } from "#client/ui/notices.tsx";
import { Page } from "#client/ui/page.tsx";
import { toast } from "#client/ui/toast.tsx";
import type { Overview } from "#shared/protocol/desk.ts";
import { RecordViewer } from "../replay/replay-page.tsx";
import { adminWords } from "../words/admin.ts";
import { AdminApi, type TableAction } from "./admin-api.ts";
import { Figures, Quota } from "./figures.tsx";
import { Reports } from "./reports.tsx";
import "./admin.css";

const words = adminWords.of("admin");

function Door({ onToken }: { onToken(token: string): void }): JSX.Element {
  const [token, setToken] = useState("");
  const text = words.value;
  const submit = (event: Event): void => {
    event.preventDefault();
    onToken(token);
  };
  return (
    <Page title={text.title}>
      <form class="sheet" onSubmit={submit}>
        <h1>{text.title}</h1>
        <label class="field">
          <span class="field-label">{text.token}</span>
          {/* With no `name`, no browser can put it in an address. */}
          <input
            type="password"
            class="input"
            autocomplete="current-password"
            required
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
        <Button submit kind="primary">
          {text.enter}
        </Button>
      </form>
    </Page>
  );
}

function Review({ admin, table }: { admin: AdminApi; table: string }): JSX.Element {
  const text = words.value;
  return (
    <Deferred load={() => admin.record(table)}>
      {(record) =>
        "error" in record ? (
          <Notice
            title={text.replay}
            text={record.error.code === "wrong_status" ? text.notStarted : explain(record.error)}
          >
            <a class="button primary" href="/admin">
              {text.back}
            </a>
          </Notice>
        ) : (
          <RecordViewer record={record} shareable={false} />
        )
      }
    </Deferred>
  );
}

function Desk(): JSX.Element {
  const { table } = useLocation().query;
  const [entered, setEntered] = useState<{ admin: AdminApi; overview: Overview } | null>(null);
  const text = words.value;
  const look = async (admin: AdminApi): Promise<void> => {
    const overview = await admin.overview();
    if (!("error" in overview)) setEntered({ admin, overview });
    else toast(overview.error.code === "forbidden" ? text.wrongToken : explain(overview.error));
  };
  const enter = (token: string): void => {
    toast("");
    look(new AdminApi(token));
  };
  if (!entered) return <Door onToken={enter} />;

  const { admin, overview } = entered;
  if (table) return <Review key={table} admin={admin} table={table} />;
  const act = async (id: string, action: TableAction): Promise<void> => {
    if (action === "erase" && !confirm(text.sure)) return;
    const answer = await admin.act(id, action);
    toast("error" in answer ? explain(answer.error) : text.done[action]);
    await look(admin);
  };
  return (
    <Page title={text.title}>
      <div class="admin">
        <div class="actions">
          <h1>{text.title}</h1>
          <Button onClick={() => look(admin)}>{text.refresh}</Button>
        </div>
        <Quota {...overview} />
        <Reports reports={overview.reports} onAct={act} />
        <Figures {...overview} />
      </div>
    </Page>
  );
}

/** A request with no token is no guess, and says whether this site has an admin page at all. */
export function AdminPage(): JSX.Element {
  return (
    <Deferred load={() => new AdminApi("").overview()}>
      {(reply) => ("error" in reply && reply.error.code === "not_found" ? <NotFound /> : <Desk />)}
    </Deferred>
  );
}
