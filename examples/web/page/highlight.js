// Colours Rust code.

/** Splitting on this group puts comments, keywords, types and method names at the odd places. */
const TOKEN = /(\/\/.*|\b(?:use|let|mut|while|if|else|match|for|in|[A-Z]\w*)\b|(?<=\.)[a-z]\w*(?=[(:]))/;

/** @type {(text: string, before: string) => string} */
function tagOf(text, before) {
  if (text.startsWith("//")) return "span";
  if (/^[A-Z]/.test(text)) return "b";
  return before.endsWith(".") ? "em" : "i";
}

/** @type {(element: Element, code: string) => void} */
export function showCode(element, code) {
  const pieces = code.split(TOKEN);
  element.replaceChildren(
    ...pieces.map((text, index) =>
      index % 2 ? Object.assign(document.createElement(tagOf(text, pieces[index - 1])), { textContent: text }) : text,
    ),
  );
}
