// Shows the game that the address names, or else the lobby.

import { request } from "./connection.js";
import { showGame } from "./game.js";
import { showLobby } from "./lobby.js";
import { dropSecondClicks } from "./repeats.js";
import { translate } from "./text.js";

translate();
dropSecondClicks();
addEventListener("hashchange", () => location.reload());

// The secret is in the fragment of the link, which browsers never send.
const [id, secret] = location.hash.slice(1).split("/");
const { reply, refusal } = id ? await request(`games/${id}`, { secret }) : {};
if (reply) showGame(id, secret, reply);
else showLobby(refusal);
