// What a host does and sees, as steps that wait on the page.

/** Waits until some element that matches holds the text. */
export function sees(page, selector, hasText) {
  return page.locator(selector, { hasText }).first().waitFor();
}

export function reachesPhase(page, phase) {
  return page.locator(`.stage[data-phase="${phase}"]`).waitFor();
}

export async function showsScores(page, scores) {
  for (const [side, score] of scores.entries()) {
    await sees(
      page,
      `.side[data-side="${side}"] .score`,
      new RegExp(`^${score}$`.replace("-", "−")),
    );
  }
}

/** Presses the key of a host's button, once that button applies. */
export async function command(page, id) {
  const key = await page.locator(`#${id}:enabled:visible`).getAttribute("aria-keyshortcuts");
  await page.keyboard.press(key === "Space" ? key : `Key${key}`);
}

/** Fills in the open dialog, field by name, and sends it. */
export async function submitDialog(page, fields) {
  const dialog = page.locator("dialog");
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name="${name}"]`);
    await control.waitFor({ state: "attached" });
    if (!(await control.isVisible())) await dialog.locator("summary").click();
    if (await control.evaluate((element) => element.tagName === "SELECT"))
      await control.selectOption(value);
    else if (typeof value === "boolean") await control.setChecked(value);
    else await control.fill(String(value));
  }
  await dialog.locator("button.primary").click();
  await dialog.waitFor({ state: "detached" });
}

/** Setup fields that name the players, from seat 1. */
export function players(...names) {
  return Object.fromEntries(names.map((name, seat) => [`player_${seat + 1}`, name]));
}

/** The cells of each row of a table. */
export function rows(page, selector) {
  return page
    .locator(`${selector} tbody tr`)
    .evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** Presses a seat's key, counted from 1, and waits for the buzz. */
export async function buzz(page, seat) {
  await page.locator('.stage:is([data-phase="reading"], [data-phase="open"])').waitFor();
  await page.keyboard.press(`Digit${seat}`);
  await page.locator(`#lamp-${seat}.lit`).waitFor();
}

/** Saves a screenshot, if PICTURES names a folder. */
export async function picture(page, name) {
  const folder = process.env.PICTURES;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}
