// The page's two languages, and the making of elements. Text only ever goes in as text.

export const language = navigator.language.startsWith("ru") ? "ru" : "en";
export const say = (english, russian) => (language === "ru" ? russian : english);
export const sideName = (color) => (color === "white" ? say("White", "Белые") : say("Black", "Чёрные"));
export const sentence = (text) => text && `${text[0].toUpperCase()}${text.slice(1)}.`;

export const $ = (selector) => document.querySelector(selector);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A screen reader would read text out again if it were set again.
export function setText(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

export function translate() {
  if (language !== "ru") return;
  document.documentElement.lang = "ru";
  for (const [name, property] of [["ru", "textContent"], ["ru-label", "ariaLabel"], ["ru-placeholder", "placeholder"]]) {
    for (const node of document.querySelectorAll(`[data-${name}]`)) node[property] = node.getAttribute(`data-${name}`);
  }
}
