// The links to games, which this browser remembers since the server keeps no secret that it could repeat.

import { element, say, sideName } from "./text.js";

const SEATS = { white: say("Play White", "Играть белыми"), black: say("Play Black", "Играть чёрными") };

let games = []; // Newest first: {id, title, created} and the secrets known, as white and black.

export function rememberedGames() {
  try {
    games = JSON.parse(localStorage.games);
  } catch {} // Nothing is stored yet, or the browser stores nothing.
  return games;
}

// Adds to what is known of a game, and returns all of it.
export function remember(game) {
  const known = rememberedGames().find(({ id }) => id === game.id);
  if (known) Object.assign(known, { ...game, ...known });
  else games.unshift({ ...game, created: Date.now() });
  try {
    localStorage.games = JSON.stringify(games);
  } catch {}
  return known ?? games[0];
}

export const gameTitle = (white, black) => `${white || sideName("white")} – ${black || sideName("black")}`;

function linkRow(name, className, fragment) {
  const href = new URL(`#${fragment}`, location).href;
  // Browsers give the clipboard only to pages on HTTPS or loopback.
  const copy = element("button", { hidden: !navigator.clipboard }, say("Copy link", "Копировать"));
  copy.onclick = async () => {
    await navigator.clipboard.writeText(href);
    copy.classList.add("primary");
    setTimeout(() => copy.classList.remove("primary"), 800);
  };
  return element("p", { className: "link" }, element("a", { className, href, target: "_blank" }, name), copy);
}

export function linkRows(game) {
  const seats = ["white", "black"].filter((color) => game[color]);
  return [
    ...seats.map((color) => linkRow(SEATS[color], `${color}-link`, `${game.id}/${game[color]}`)),
    linkRow(say("Watch", "Смотреть"), "watch-link", game.id),
  ];
}
