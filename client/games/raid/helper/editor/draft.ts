import { useEffect, useRef, useState } from "preact/hooks";
import type { Boss } from "#shared/games/raid/content/bosses.ts";
import { bossOf, type Options } from "#shared/games/raid/options.ts";
import { erasePicture, pictureOf, setPicture } from "../../art/boss-pictures.ts";
import { named, terms } from "../../narration/names.ts";
import { bossPath } from "../boss-link.ts";
import { editorWords } from "../words/editor.ts";

const words = editorWords.of("editor");

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 400;

/** A name that is left blank gets a plain one, so that the link is always valid. */
function completed(draft: Boss): Boss {
  const attack = (index: 0 | 1 | 2): string =>
    named(draft.attacks[index]).trim() || terms.value.attack(index + 1);
  return {
    ...draft,
    name: named(draft.name).trim() || words.value.unnamed,
    attacks: [attack(0), attack(1), attack(2)],
  };
}

export interface Draft {
  /** As it is typed. */
  typed: Boss;
  /** As it is shared. */
  boss: Boss;
  picture: string | null;
  edit(typed: Boss): void;
  /** Says whether the change could be stored. */
  changePicture(picture: string | null): boolean;
  /** Puts the Boss in the address, so that it survives a reload, and ties its picture to it. */
  keep(): void;
}

export function useDraft(opened: Options["boss"]): Draft {
  const isOwn = typeof opened !== "string";
  const [typed, edit] = useState<Boss>(() =>
    isOwn ? opened : { ...bossOf({ boss: opened }), name: words.value.unnamed },
  );
  const [picture, show] = useState(() => (isOwn ? pictureOf(opened) : null));
  const boss = completed(typed);
  // A large file takes a while to read, and the typing may go on meanwhile.
  const latest = useRef({ boss, picture });
  latest.current = { boss, picture };

  const keep = (): void => {
    const now = latest.current;
    history.replaceState(null, "", bossPath("/raid/boss", now.boss));
    if (now.picture) setPicture(now.boss, now.picture);
  };
  useEffect(() => {
    const timer = setTimeout(keep, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const changePicture = (chosen: string | null): boolean => {
    const { boss, picture: old } = latest.current;
    if (!setPicture(boss, chosen)) return false;
    // A Boss that was opened and given another name is another Boss: the first keeps its picture.
    const borrowed = isOwn && named(opened.name) !== boss.name && pictureOf(opened) === old;
    if (old && old !== chosen && !borrowed) erasePicture(old);
    latest.current.picture = chosen;
    show(chosen);
    keep();
    return true;
  };
  return { typed, boss, picture, edit, changePicture, keep };
}
