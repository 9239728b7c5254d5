import type { JSX } from "preact";
import type { Review } from "#client/tabletop/review.ts";
import type { TableModel } from "#client/tabletop/table-model.ts";
import { Icon } from "#client/ui/icon.tsx";
import { Name, Named } from "#client/ui/name.tsx";
import { SeatBadge } from "#client/ui/seat-badge.tsx";
import { at } from "#shared/engine/list.ts";
import medal from "~icons/game-icons/ribbon-medal";
import { Replay } from "../replay/replay.ts";
import { frameWords } from "../words/frame.ts";
import { Chart } from "./chart.tsx";
import { type Summary, summarise } from "./summary.ts";
import "./recap.css";

const words = frameWords.of("recap");

interface RecapProps {
  model: TableModel;
  review: Review;
  summary: Summary;
  names: string[];
}

function Recap({ model, review, summary, names }: RecapProps): JSX.Element {
  const { climax, honours, readings } = summary;
  const { seats } = model.snapshot.value;
  const text = words.value;
  return (
    <div class="ending-recap">
      {climax && (
        <section class="ending-climax">
          <div class="ending-moment" aria-hidden="true">
            <review.Climax {...climax} />
          </div>
          <div>
            <h3>{text.climax}</h3>
            <Named text={model.client.tell(climax.event, climax.scene) ?? ""} names={names} />
          </div>
        </section>
      )}
      <h3>{text.honours}</h3>
      <ul class="ending-honours">
        {honours.map((honour, seat) => (
          <li key={seat}>
            <SeatBadge seat={seat} name={at(names, seat)} picture={seats[seat]?.picture} />
            <div>
              <strong>
                <Name>{at(names, seat)}</Name>
              </strong>
              {honour ? honour.feat.says(honour.total) : text.tookPart}
            </div>
            <Icon shape={honour?.feat.icon ?? medal} />
          </li>
        ))}
      </ul>
      <h3>{text.chart}</h3>
      <Chart measure={review.measure()} readings={readings} names={names} />
    </div>
  );
}

/** The story of a finished game, or null if its record cannot be had. */
export async function recapOf(
  model: TableModel,
  review: Review,
  names: string[],
): Promise<JSX.Element | null> {
  const record = await model.connection.record();
  if ("error" in record) return null;
  const summary = await summarise(review, new Replay(model.client.game, record), names);
  return <Recap model={model} review={review} summary={summary} names={names} />;
}
