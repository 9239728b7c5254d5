import type { JSX } from "preact";
import { Icon } from "#client/ui/icon.tsx";
import { HONOURS_FEE } from "#shared/games/spell-master/honours.ts";
import { cheapestExam } from "#shared/games/spell-master/rounds.ts";
import type { View, Wizard } from "#shared/games/spell-master/shapes.ts";
import { Years } from "../cards/spell-card.tsx";
import { book, tick } from "../icons.ts";
import { hallWords } from "../words/hall.ts";
import { MedalIcon } from "./medal.tsx";

const words = hallWords.of("savings");

/** A bar that the player's years fill: first the price of their cheapest exam, then that of honours. */
export function Savings({ view, wizard }: { view: View; wizard: Wizard }): JSX.Element {
  const text = words.value;
  const price = cheapestExam(wizard, view.hand, view.round);
  const filled = (from: number, to: number) => ({
    "--filled": `${Math.max(Math.min((wizard.years - from) / (to - from), 1), 0) * 100}%`,
  });
  const paid = (years: number): JSX.Element | false =>
    wizard.years >= years && <Icon shape={tick} label={text.paid} />;
  if (price === Infinity) {
    return (
      <p class="sm-savings">
        <span>{text.noCard}</span>
        <span>
          <MedalIcon /> {text.honours} +<Years years={HONOURS_FEE} />
        </span>
      </p>
    );
  }
  const total = price + HONOURS_FEE;
  return (
    <p class="sm-savings">
      <span style={filled(0, price)}>
        <Icon shape={book} /> {text.exam} <Years years={price} /> {paid(price)}
      </span>
      <span style={filled(price, total)}>
        <MedalIcon /> {text.honours} <Years years={total} /> {paid(total)}
      </span>
    </p>
  );
}
