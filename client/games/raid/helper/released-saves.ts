// The first release kept one save for the site and one for each embed, each with a note of its own.
import * as v from "valibot";
import { saveNames } from "#client/net/saves.ts";
import { readStored } from "#client/net/storage.ts";
import { digest } from "#shared/engine/chance.ts";
import { noteRaid, savedRaid } from "./raid-notes.ts";
import { openSave, sightOf } from "./saved-raids.ts";

const SITE = "raid-helper";
const noteSchema = v.object({ shared: v.object({ id: v.string(), key: v.string() }) });

async function adopt(save: string): Promise<void> {
  // The id comes from the name, so two tabs that do this at once list one raid.
  const id = digest(save).slice(0, 12);
  const local = savedRaid(id) ? null : await openSave(save);
  if (!local?.snapshot.view || savedRaid(id)) return;
  const note = v.safeParse(noteSchema, readStored(`helper.${save}`));
  noteRaid({
    id,
    title: null,
    keep: false,
    place: save === SITE ? null : save,
    started: local.touched,
    changed: local.touched,
    save,
    ...sightOf(local.snapshot),
    ...(note.success ? { shared: note.output.shared, seq: -1 } : { shared: null }),
  });
}

/** Lists those saves among the raids. Their rows stay where they are. */
export async function adoptReleasedSaves(): Promise<void> {
  const names = await Promise.all([SITE, "embed "].map(saveNames));
  await Promise.all(names.flat().map(adopt));
}
