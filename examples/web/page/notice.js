// Says, over the picture and on the button under it, why the game is not in play and how to go on.

/**
 * @typedef {"demo" | "playing" | "paused" | "ending" | "over" | "crashed" | "missing"} State
 * A game is "ending" while its player reads the result, and "over" once it can be started again.
 */

const notice = document.querySelector("#notice");
const button = document.querySelector("#play");

/** Whether the player has fingers and the pad, rather than a mouse and keys. */
export const usesPad = () => matchMedia("(pointer: coarse)").matches;

/** @type {(state: State) => [title: string, advice: string, action: string]} */
function wordsFor(state) {
  const [click, action] = usesPad() ? ["Tap", "A"] : ["Click", "space"];
  return {
    demo: ["Demo", `${click} to play`, "Play"],
    playing: ["", "", "Pause"],
    paused: ["Paused", usesPad() ? "Tap to go on" : "Click or press P to go on", "Resume"],
    ending: ["", "", "Play again"],
    over: ["Finished", `Press ${action} to play again`, "Play again"],
    crashed: ["The game crashed", `${click} to start again`, "Restart"],
    missing: ["The games did not load", "Reload the page to try again", "Reload"],
  }[state];
}

/**
 * @param {State} state
 * @param {string} [cause] What went wrong.
 */
export function showNotice(state, cause = "") {
  // A screen reader announces every change.
  if (notice.className === state) return;
  const [title, advice, action] = wordsFor(state);
  notice.className = state;
  notice.querySelector("b").textContent = title;
  notice.querySelector("span").textContent = advice;
  notice.querySelector("small").textContent = cause;
  Object.assign(button, { textContent: action, disabled: false, ariaDisabled: state === "ending" });
}
