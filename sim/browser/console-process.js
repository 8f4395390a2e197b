// The real `parlor console` or `parlor lab`, on loopback, in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PARLOR =
  process.env.PARLOR_PROGRAM ??
  fileURLToPath(new URL("../../target/debug/parlor", import.meta.url));

export class ConsoleProcess {
  origin = "http://127.0.0.1:0";
  #folder = mkdtempSync(path.join(tmpdir(), "parlor-browser-"));
  #child;
  #command;

  /** @param command its words, for a server other than the console */
  constructor(command = ["console"]) {
    this.#command = command;
  }

  /** After a kill, it comes back at the same address with the same matches. */
  async start(...options) {
    const listen = this.origin.replace("http://", "");
    this.#child = spawn(PARLOR, [...this.#command, "--listen", listen, ...options], {
      cwd: this.#folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(this.#child, "spawn");
    for await (const line of createInterface(this.#child.stdout)) {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) return (this.origin = address[0]);
    }
    throw new Error(`parlor ${this.#command[0]} ended without printing its address`);
  }

  /** The path of a file in its folder. */
  file(name) {
    return path.join(this.#folder, name);
  }

  write(name, text) {
    return writeFile(this.file(name), text);
  }

  signal(name) {
    this.#child.kill(name);
  }

  async kill() {
    if (this.#child?.pid && this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }

  async dispose() {
    await this.kill();
    await rm(this.#folder, { recursive: true, force: true });
  }
}
