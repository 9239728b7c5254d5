import type { JSX } from "preact";
import { playerName, playerPicture } from "#client/net/player.ts";
import { ownPicture } from "#client/net/sit.ts";
import { pictureName } from "#client/tabletop/names.ts";
import { Choice, TextField } from "#client/ui/fields.tsx";
import { Icon } from "#client/ui/icon.tsx";
import { pictureShape } from "#client/ui/pictures.ts";
import { PICTURES, type Picture } from "#shared/protocol/aliases.ts";
import { LIMITS } from "#shared/protocol/limits.ts";
import { tableWords } from "../words/table.ts";
import "./name-field.css";

const words = tableWords.of("nameField");

interface PictureChoiceProps {
  label: string;
  value: Picture | undefined;
  onChange(picture: Picture | undefined): void;
}

export function PictureChoice(props: PictureChoiceProps): JSX.Element {
  const choices = PICTURES.map((value) => ({
    value,
    label: <Icon shape={pictureShape(value) ?? ""} label={pictureName(value)} />,
  }));
  return (
    <div class="picture-choice">
      <Choice {...props} choices={choices} />
    </div>
  );
}

/** Who this browser's player is. At a listed table there is nothing to fill in. */
export function NameField({ listed = false }: { listed?: boolean }): JSX.Element {
  const text = words.value;
  if (listed) return <p class="field hint">{text.drawn}</p>;
  return (
    <>
      <TextField
        label={text.name}
        value={playerName.value}
        maxLength={LIMITS.nameLength}
        onChange={(name) => {
          playerName.value = name;
        }}
      />
      <PictureChoice
        label={text.picture}
        value={ownPicture()}
        onChange={(picture) => {
          playerPicture.value = picture ?? null;
        }}
      />
    </>
  );
}
