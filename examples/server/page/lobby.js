// The form for a new game, and the list of those that this browser knows.

import { request } from "./connection.js";
import { gameTitle, linkRows, remember, rememberedGames } from "./links.js";
import { $, element, language, setText } from "./text.js";

function drawGames() {
  const games = rememberedGames();
  $("#remembered").hidden = games.length === 0;
  $("#games").replaceChildren(...games.map((game, index) => {
    const when = new Date(game.created).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const summary = element("summary", {}, element("bdi", {}, game.title), " ", element("small", {}, when));
    return element("details", { open: index === 0 }, summary, ...linkRows(game));
  }));
}

async function create(event) {
  event.preventDefault();
  const form = event.target.elements;
  const player = (color) => ({ name: form[color].value, rating: Number(form[`${color}Rating`].value) });
  const body = {
    time_control: form.control.value,
    white: player("white"),
    black: player("black"),
    wait_for_players: true,
    lag_gain_ms: 500,
    lag_max_ms: 2000,
    first_move_ms: 1000 * form.firstMove.value,
    absence_ms: 1000 * form.absence.value,
  };
  $("#create").disabled = true;
  const { reply, refusal = "" } = await request("games", { body });
  $("#create").disabled = false;
  setText("#new .refusal", refusal);
  if (!reply) return;
  remember({ ...reply, title: gameTitle(body.white.name, body.black.name) });
  drawGames();
  $("#games details").scrollIntoView({ block: "nearest", behavior: "smooth" });
}

export function showLobby(refusal = "") {
  setText("#new .refusal", refusal);
  $("#new").onsubmit = create;
  for (const button of $("#controls").children) button.onclick = () => ($("[name=control]").value = button.textContent);
  $("#lobby").hidden = false;
  drawGames();
}
