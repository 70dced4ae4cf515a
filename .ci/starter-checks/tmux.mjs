// Runs the README's command in a terminal of 80 by 24, on a tmux server of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, until } from "./support.mjs";

export class Terminal {
  #socket = join(mkdtempSync(join(import.meta.dirname, "tmux-")), "socket");

  /**
   * @param {import("node:test").TestContext} test
   * @param {{ hasColor?: boolean }} [options]
   */
  constructor(test, { hasColor = true } = {}) {
    const script = `before=$(stty -g); ${COMMAND}; status=$?
      [ "$(stty -g)" = "$before" ] && echo "restored, status $status"; sleep 600`;
    const settings = [`NO_COLOR=${hasColor ? "" : "1"}`, "RUST_BACKTRACE=0"];
    this.tmux("new-session", "-d", "-x", "80", "-y", "24", "env", ...settings, "bash", "-c", script);
    test.after(() => this.tmux("kill-server"));
  }

  /** @type {(...words: string[]) => string} */
  tmux(...words) {
    return execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", this.#socket, ...words], { encoding: "utf8" });
  }

  /** @type {(key: string) => void} */
  press(key) {
    this.tmux("send-keys", key);
  }

  /** @type {(pattern: RegExp) => Promise<boolean>} */
  shows(pattern) {
    const text = () => this.tmux("capture-pane", "-p");
    return until(String(pattern), () => pattern.test(text()), text);
  }

  /** @type {() => boolean} Whether the ordinary screen and the cursor are back. */
  isOrdinary() {
    return this.tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}").trim() === "0 1";
  }
}
