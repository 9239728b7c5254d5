import type { JSX } from "preact";
import { translated } from "#client/ui/language.ts";
import { fr } from "#client/ui/typography.ts";
import type { Options } from "#shared/games/raid/options.ts";
import { readBossCode } from "./boss-link.ts";
import "../forms/forms.css";

const unreadable = translated(
  (problem: string) => `The link’s Boss could not be read, so Drednaw stands in. (${problem})`,
  (problem) => fr`Le Boss du lien est illisible : Torgamord le remplace. (${problem})`,
);

export interface LinkedBoss {
  boss: Options["boss"];
  problem: string | null;
}

export function linkedBoss(code: string | null | undefined): LinkedBoss {
  const read = readBossCode(code || "drednaw");
  return "problem" in read ? { boss: "drednaw", ...read } : { boss: read.value, problem: null };
}

export function bossOfThisPage(): LinkedBoss {
  return linkedBoss(new URLSearchParams(location.search).get("boss"));
}

export function LinkProblem({ problem }: Pick<LinkedBoss, "problem">): JSX.Element | null {
  if (problem === null) return null;
  return (
    <p class="hint raid-problem" role="alert">
      {unreadable.value(problem)}
    </p>
  );
}
