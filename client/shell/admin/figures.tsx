import type { JSX } from "preact";
import { language } from "#client/ui/language.ts";
import { DESK_DAYS, FREE_QUOTA, type Overview } from "#shared/protocol/desk.ts";
import { titleOf } from "../catalogue.ts";
import { adminWords } from "../words/admin.ts";

const words = adminWords.of("admin");

function Grid({ heads, rows }: { heads: string[]; rows: (string | number)[][] }): JSX.Element {
  if (rows.length === 0) return <p>{words.value.none(DESK_DAYS)}</p>;
  return (
    <table>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells) => (
          <tr key={cells.join()}>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Quota({ today, days }: Overview): JSX.Element {
  const text = words.value;
  const figure = new Intl.NumberFormat(language.value).format;
  const gauge = (name: keyof typeof FREE_QUOTA): JSX.Element => {
    const used = days.reduce((sum, counts) => sum + (counts.day === today ? counts[name] : 0), 0);
    const most = FREE_QUOTA[name];
    return (
      <label class="quota">
        <strong>{text[name]}</strong>
        {figure(used)} / {figure(most)}
        <meter value={used} max={most} low={most / 2} high={most * 0.8} optimum={0} />
      </label>
    );
  };
  return (
    <section class="sheet">
      <h2>{text.quota}</h2>
      {gauge("rows")}
      {gauge("requests")}
      <p class="hint">{text.quotaText}</p>
    </section>
  );
}

export function Figures({ days, errors }: Overview): JSX.Element {
  const text = words.value;
  const style = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  const date = new Intl.DateTimeFormat(language.value, style).format;
  const place = ({ day, game }: { day: string; game: string }): string[] => [
    date(new Date(day)),
    titleOf(game),
  ];
  return (
    <>
      <section class="sheet">
        <h2>{text.tables}</h2>
        <Grid
          heads={[text.day, text.game, text.made, text.finished]}
          rows={days
            .filter(({ made, finished }) => made + finished > 0)
            .map((counts) => [...place(counts), counts.made, counts.finished])}
        />
      </section>
      <section class="sheet">
        <h2>{text.errors}</h2>
        <Grid
          heads={[text.day, text.game, text.error, text.times]}
          rows={errors.map((error) => [...place(error), error.event, error.count])}
        />
        {errors.length > 0 && <p class="hint">{text.errorsText}</p>}
      </section>
    </>
  );
}
