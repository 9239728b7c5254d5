import { expect, test, vi } from "vitest";
import { LISTINGS } from "#client/games/registry.ts";
import { Course } from "#client/shell/tutorial/course.ts";
import { isAccepted } from "#client/shell/tutorial/script.ts";
import { withWords } from "#client/ui/area.ts";

const taught = [];
for (const listing of LISTINGS) {
  const client = await listing.load();
  taught.push([listing.id, client]);
}

test.each(taught)(
  "the %s tutorial ends in the learner's win, with its last lesson",
  async (_id, client) => {
    const faults = vi.spyOn(console, "error");
    const course = await Course.start(client.game, await withWords(client.tutorial()), "Zoé");
    let table: unknown;
    const hear = (snapshot) => {
      table = snapshot;
    };
    course.connection.open({ snapshot: hear, update: hear });
    const settled = () =>
      vi.waitUntil(() => table.status === "finished" || table.actors.includes(0), {
        interval: 1,
        timeout: 60_000,
      });

    for (let moves = 0; course.lesson; moves++) {
      const { lesson } = course;
      const named = `lesson ${course.index.value + 1}: ${lesson.text.value}`;
      expect(moves, named).toBeLessThan(200);
      await settled();
      if (!lesson.move) {
        course.next();
        continue;
      }
      const move = lesson.move(table.view);
      expect(isAccepted(lesson, move, table.view), named).toBe(true);
      const answer = await course.connection.send({ type: "move", n: table.seats[0].n, move });
      expect(answer.error, named).toBeUndefined();
      await settled();
      course.moved(table.view, table.status === "finished");
    }
    expect(table.outcome?.winners).toContain(0);
    expect(faults).not.toHaveBeenCalled();
  },
);
