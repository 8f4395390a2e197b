// What a player of Gomoku does and sees, as steps that wait on the page.

import { readFile } from "node:fs/promises";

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

export function hasMoves(page, moves) {
  const holds = (wanted) => document.querySelector('[name="moves"]')?.value === wanted;
  return page.waitForFunction(holds, moves);
}

/** Loads a list of moves, and waits until the board shows them. */
export async function loadGame(page, moves) {
  await loadMoves(page, moves);
  await page.locator(`.last[data-point="${moves.match(/[a-z]\d+$/)}"]`).waitFor();
  await hasStones(page, moves.match(/[a-z]/g).length);
}

export function openFile(page, contents) {
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(contents) };
  return page.locator('[type="file"]').setInputFiles(file);
}

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(button).click(),
  ]);
  return readFile(await download.path(), "utf8");
}

/** Goes to a move of the list, and plays these points from there. */
export async function tryMoves(page, number, ...points) {
  await page.locator(`#move-${number}`).click();
  await hasStones(page, number);
  for (const name of points) {
    await point(page, name).click();
    await hasStones(page, ++number);
  }
}
