// Shows the game that the address names, or else the lobby.

import { request } from "./connection.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { translate } from "./text.js";

// The second click of a double click is dropped, whatever has come under the pointer since the first.
let previous;
function dropSecondClick(event) {
  if (event.detail === 0 || event.target.matches("input")) return; // A key, or a word being selected.
  const repeated = previous && event.timeStamp - previous.timeStamp < 400 &&
    Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) < 8;
  previous = event;
  if (event.detail === 1 && !repeated) return;
  event.preventDefault();
  event.stopPropagation();
}

translate();
addEventListener("click", dropSecondClick, { capture: true });
addEventListener("hashchange", () => location.reload());

// The secret is in the fragment of the link, which browsers never send.
const [id, secret] = location.hash.slice(1).split("/");
const { reply, refusal } = id ? await request(`games/${id}`, { secret }) : {};
if (reply) showGame(id, secret, reply);
else showLobby(refusal);
