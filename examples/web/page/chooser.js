// The games' tabs, and the words beside the chosen game.
import { GAMES } from "./games.js";
import { showCode } from "./highlight.js";
import { usesPad } from "./notice.js";

/** @import { Game } from "./games.js" */

const tabs = document.querySelector("#games");

/** @param {Game} game */
function describe(game) {
  for (const tab of tabs.children) tab.ariaPressed = tab.textContent === game.name;
  const hints = usesPad() ? [game.keys.replace("space", "A"), game.pointer] : [game.keys, game.pointer, "P pauses"];
  document.querySelector("#hint").textContent = hints.filter(Boolean).join(" · ");
  document.querySelector("#about").textContent = game.about;
  showCode(document.querySelector("#code"), game.code);
}

/** Shows the tabs and the first game's words. The tabs do nothing until `followChoices`. */
export function showChooser() {
  for (const { name } of GAMES) {
    tabs.append(Object.assign(document.createElement("button"), { type: "button", textContent: name, disabled: true }));
  }
  describe(GAMES[0]);
}

/** @param {(game: Game) => void} onChoice */
export function followChoices(onChoice) {
  for (const [index, game] of GAMES.entries()) {
    tabs.children[index].disabled = false;
    tabs.children[index].addEventListener("click", () => {
      describe(game);
      onChoice(game);
    });
  }
}
