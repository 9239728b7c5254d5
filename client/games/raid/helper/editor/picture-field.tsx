import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#client/ui/button.tsx";
import { FileButton } from "#client/ui/file-button.tsx";
import { editorWords } from "../words/editor.ts";
import { shrink } from "./shrink.ts";

const words = editorWords.of("picture");

interface PictureFieldProps {
  picture: string | null;
  /** Says whether the change could be stored. */
  onChange(picture: string | null): boolean;
}

export function PictureField({ picture, onChange }: PictureFieldProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const say = words.value;
  const change = (chosen: string | null): void => setProblem(onChange(chosen) ? "" : say.notStored);
  return (
    <div class="raid-picture-field">
      <div class="actions">
        <FileButton
          label={picture ? say.change : say.choose}
          accept="image/*"
          onFile={(file) => shrink(file).then(change, () => setProblem(say.unreadable(file.name)))}
        />
        {picture && <Button onClick={() => change(null)}>{say.remove}</Button>}
      </div>
      {problem && (
        <p class="hint raid-problem" role="alert">
          {problem}
        </p>
      )}
      <p class="hint">{say.hint}</p>
    </div>
  );
}
