import type { Page } from "@playwright/test";
import {
  engine,
  expect,
  expectAccessible,
  open,
  pressInHeader,
  smallTargets,
  test,
} from "./helpers";
import { SMALL_WITH_CHAIN } from "./puzzles";
import { actOnStep, expectStep, showPath } from "./replay";

// A small board keeps axe quick.
const puzzle = SMALL_WITH_CHAIN;
const step = engine.explain(puzzle).steps.findIndex(({ frames }) => frames) + 1;

const OPENINGS: Record<string, (page: Page) => Promise<unknown>> = {
  chooser: (page) => pressInHeader(page, /^(Size and level|Tamanho e nível)/),
  share: (page) => pressInHeader(page, /^(Share|Compartilhar)$/),
  menu: (page) => page.getByRole("banner").locator("[aria-haspopup=menu]").last().click(),
  moves: async (page) => {
    await actOnStep(page, /^(Other moves here|Outras jogadas aqui)$/);
    await page.locator(".move-group").first().waitFor();
  },
  techniques: (page) => actOnStep(page, /^(Techniques|Técnicas)$/),
};

test("an argument, each dialog and a broken link pass axe", async ({ page, isMobile }) => {
  test.slow();
  const check = async () => {
    await expectAccessible(page);
    if (isMobile) expect(await smallTargets(page)).toEqual([]);
  };
  await open(page, { puzzle, step, frame: 3 });
  await expectStep(page, step);
  await check();
  for (const [name, opening] of Object.entries({ ...OPENINGS, ...(isMobile && { showPath }) })) {
    await test.step(name, async () => {
      await opening(page);
      await page.locator("dialog[open], .menu[data-placed=true]").waitFor();
      await check();
      await page.keyboard.press("Escape");
    });
  }
  await open(page, { puzzle: "123" });
  await page.getByRole("alert").waitFor();
  await check();
});
