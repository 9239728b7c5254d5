import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rememberedChoice } from "#client/net/storage.ts";
import { useGentle } from "#client/tabletop/gentle.ts";
import { Choice } from "#client/ui/fields.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { HOUSES, PUPILS } from "#shared/games/spell-master/content/characters.ts";
import { SCHOOLINGS, type Schooling } from "#shared/games/spell-master/marking.ts";
import baby from "~icons/game-icons/baby-face";
import cap from "~icons/game-icons/graduate-cap";
import satchel from "~icons/game-icons/school-bag";
import { HOUSE_COLOURS, Portrait } from "../hall/portrait.tsx";
import { EMBLEMS, KIND_ICONS } from "../icons.ts";
import { characterName, houses, levels } from "../narration/names.ts";
import { deskWords } from "../words/desk.ts";
import { Desk, offers, type Table } from "./desk.tsx";

const LEVEL_ICONS: Record<Schooling, string> = { preschool: baby, firstCycle: satchel, adult: cap };

const usualLevel = rememberedChoice("spell-master.level", ["firstCycle", "preschool", "adult"]);

const words = deskWords.of("enrolment");

export function Enrolment({ table }: { table: Table }): JSX.Element {
  const text = words.value;
  // A gentle game opens at pre-school for each player, whatever the last one on this device chose.
  const [level, setLevel] = useState<Schooling>(useGentle() ? "preschool" : usualLevel.peek());
  const choosing = offers(table, "enrol");
  return (
    <Desk title={text.title} icon={KIND_ICONS.spell} wide>
      {choosing && (
        <Choice
          label={text.level}
          value={level}
          choices={SCHOOLINGS.map((value) => ({
            value,
            label: (
              <>
                <Icon shape={LEVEL_ICONS[value]} />
                {levels.value[value]}
              </>
            ),
            hint: text[value],
          }))}
          onChange={(value) => {
            usualLevel.value = value;
            setLevel(value);
          }}
        />
      )}
      <div class="sm-houses">
        {HOUSES.map((house) => (
          <div key={house} class="sm-house" style={{ "--field": HOUSE_COLOURS[house][0] }}>
            <h3>
              <Icon shape={EMBLEMS[house]} /> {houses.value[house]}
            </h3>
            {PUPILS[house].map((character) => {
              const holder = table.view.wizards.findIndex((each) => each.character === character);
              return (
                <button
                  key={character}
                  type="button"
                  data-character={character}
                  class={holder < 0 ? "sm-pupil" : "sm-pupil taken"}
                  disabled={holder >= 0 || !choosing}
                  onClick={() => table.play({ type: "enrol", character, level })}
                >
                  <Portrait character={character} />
                  <span>{table.names[holder] ?? characterName(character)}</span>
                </button>
              );
            })}
          </div>
        ))}
      </div>
    </Desk>
  );
}
