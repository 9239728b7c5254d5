import { Api } from "#client/net/api.ts";
import { seededTable } from "./seeded-kit.ts";

export const TELEVISIONS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];

const NAMES = ["Zoé", "Maximilien", "Inès", "Léo", "Anne-Sophie", "Noé", "Camille", "Sacha"];

/** Makes a room of a table at this position, and shows its screen in a page. */
export async function televise(server, page, game, { state, seats }) {
  const table = await seededTable(server, game, { names: NAMES.slice(0, seats), state });
  const { id } = await new Api(server.origin).createRoom(table.keys[0], { table: table.id });
  await page.goto(`/r/${id}/screen`);
  await page.locator(".tt-surface > :not(.loading)").first().waitFor({ state: "attached" });
  await page.evaluate(() => document.fonts.ready);
  return table;
}

/**
 * What could not be read from three metres. Television guides ask for letters of about 24 px on a
 * screen of 1080, which is a 45th of its height.
 */
export function screenFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const board = document.querySelector(".board, .tv-wall").getBoundingClientRect();
    const shown = [...document.querySelectorAll(".tv *")].filter(
      (element) =>
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
        !element.closest(".visually-hidden, title, desc, defs"),
    );
    for (const element of shown) {
      const name = `${element.localName}.${element.classList[0] ?? element.parentElement.classList[0]} "${element.textContent.slice(0, 20)}"`;
      if (element.matches(".button, input, a")) faults.push(`a control: ${name}`);
      const text = [...element.childNodes].find((node) => node.data?.trim());
      if (!text) continue;
      const box = element.getBoundingClientRect();
      const ctm = element.getScreenCTM?.();
      const scale = ctm
        ? Math.hypot(ctm.a, ctm.b)
        : Number(document.querySelector(".tv").style.scale);
      const size =
        (Number.parseFloat(getComputedStyle(element).fontSize) * scale * 1080) / innerHeight;
      const isOut = box.bottom > board.bottom + 3 || box.right > innerWidth + 3 || box.left < -3;
      if (element.closest("[data-roams]") && isOut) continue;
      if (size < 23.5) faults.push(`${Math.round(size)} px: ${name}`);
      if (isOut) faults.push(`out of sight: ${name}`);
      const column = element.closest(".tv-glance")?.getBoundingClientRect();
      if (column && box.bottom > column.bottom + 3) faults.push(`cut off: ${name}`);
    }
    return faults;
  });
}
