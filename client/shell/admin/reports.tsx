import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { TextField } from "#client/ui/fields.tsx";
import { language } from "#client/ui/language.ts";
import type { Report } from "#shared/protocol/desk.ts";
import { REPORT_REASONS } from "#shared/protocol/reports.ts";
import { titleOf } from "../catalogue.ts";
import { adminWords } from "../words/admin.ts";
import type { TableAction } from "./admin-api.ts";

const words = adminWords.of("admin");

interface Acting {
  onAct(table: string, action: TableAction): void;
}

function ReportCard({ table, game, reasons, at, onAct }: Report & Acting): JSX.Element {
  const text = words.value;
  const time = new Date(at).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const said = REPORT_REASONS.filter((reason) => reasons[reason]).map(
    (reason) => `${text.reasons[reason]} ×${reasons[reason]}`,
  );
  return (
    <li>
      <strong>{titleOf(game)}</strong> · {time}
      <p>{said.join(" · ")}</p>
      <div class="actions">
        <a class="button primary" href={`/admin?table=${table}`}>
          {text.replay}
        </a>
        <a class="button" href={`/t/${table}`} target="_blank" rel="noopener">
          {text.open}
        </a>
        <Button onClick={() => onAct(table, "dismiss")}>{text.dismiss}</Button>
        <Button onClick={() => onAct(table, "erase")}>{text.erase}</Button>
      </div>
    </li>
  );
}

export function Reports({ reports, onAct }: { reports: Report[] } & Acting): JSX.Element {
  const [link, setLink] = useState("");
  const text = words.value;
  const erase = (event: Event): void => {
    event.preventDefault();
    onAct(/\b[0-9a-f]{30}\b/.exec(link)?.[0] ?? "unknown", "erase");
  };
  return (
    <section class="sheet">
      <h2>{text.reports}</h2>
      {reports.length === 0 && <p>{text.noReports}</p>}
      <ul class="reports">
        {reports.map((report) => (
          <ReportCard key={report.table} {...report} onAct={onAct} />
        ))}
      </ul>
      <form onSubmit={erase} aria-labelledby="any-table">
        <h3 id="any-table">{text.anyTable}</h3>
        <TextField label={text.link} value={link} maxLength={500} required onChange={setLink} />
        <Button submit>{text.erase}</Button>
      </form>
    </section>
  );
}
