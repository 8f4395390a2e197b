// What a player of Gomoku does and sees, as steps that wait on the page.

export function reaches(page, standing, colour) {
  return page.locator(`#turn[data-standing$="${standing}"][data-colour="${colour}"]`).waitFor();
}

export function point(page, name) {
  return page.locator(`[data-point="${name}"]`);
}

export function hasStones(page, count) {
  return page.waitForFunction((n) => document.querySelectorAll(".stone").length === n, count);
}

export function pointsOf(page, selector) {
  return page.locator(selector).evaluateAll((all) => all.map((one) => one.dataset.point));
}

export function movesOn(page) {
  return page.locator('[name="moves"]').inputValue();
}

export async function choose(page, fields) {
  for (const [name, value] of Object.entries(fields)) {
    await page.locator(`[name="${name}"]`).selectOption(value);
  }
}

export async function loadMoves(page, moves) {
  await page.locator('[name="moves"]').fill(moves);
  await page.keyboard.press("Enter");
}
