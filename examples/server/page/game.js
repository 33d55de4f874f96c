// One game. The page decides no rule: it draws the state that the server sends, and passes on attempts.

import { drawBoard, makeBoard } from "./board.js";
import { drawButtons, pressButton } from "./buttons.js";
import { isOffline, listen, request, trustedUntil } from "./connection.js";
import { gameTitle, linkRows, remember } from "./links.js";
import { drawClocks, drawPanel } from "./panel.js";
import { $, setText } from "./text.js";

const MAX_PINGS_UNANSWERED = 8; // A request that the socket has overtaken by so many is lost.

let id, secret, state, received;
let pending; // The one request that is on its way: {shown, ply, pings, controller}.
let premove;

const isOver = () => state.ending !== "none";
const isOnMove = () => state.seat === state.turn;
const showRefusal = (text = "") => setText("#game .refusal", text);

function tick() {
  const offline = isOffline() && !isOver();
  const elapsed = state.stalled ? 0 : Math.max(0, Math.min(performance.now(), trustedUntil) - received);
  $("#offline").hidden = !offline;
  drawClocks(state, elapsed, offline || state.stalled);
}

function draw() {
  const moves = isOnMove() ? (pending?.shown ? [] : state.allowed) : state.premoves;
  drawBoard({ state, mover: isOver() ? "none" : state.seat, moves, pending: pending?.shown, premove });
  drawPanel(state);
  drawButtons(state);
  $("#sending").hidden = !pending;
  tick();
}

// A premove waits for its turn, and is dropped as soon as the server's lists rule it out.
function advance() {
  if (premove && !pending) {
    const move = premove;
    const possible = (isOnMove() ? state.allowed : state.premoves).includes(move);
    if (!possible || isOnMove()) premove = undefined;
    if (possible && isOnMove()) return act("move", move);
  }
  draw();
}

function update(next) {
  if (next.version < state.version) return;
  if (next.version > state.version) showRefusal();
  if (next.moves.length > pending?.ply) pending = undefined; // The socket was quicker than the reply.
  state = next;
  received = performance.now();
  advance();
}

async function act(action, move = "") {
  if (pending) return;
  // With `ply`, a request that is held up cannot be carried out in a later position.
  const ply = action === "move" || action === "claim" ? state.moves.length : undefined;
  const shown = action === "move" && state.allowed.includes(move) ? move : undefined;
  const sent = { shown, ply, pings: 0, controller: new AbortController() };
  pending = sent;
  showRefusal();
  draw();
  const { reply, refusal } = await request(`games/${id}`, { secret, body: { action, move, ply }, signal: sent.controller.signal });
  if (reply && action === "move") $("#typed").reset();
  if (pending !== sent) return;
  pending = undefined;
  if (reply?.version > state.version) return update(reply);
  if (refusal) premove = undefined;
  showRefusal(refusal);
  advance();
}

function attempt(move) {
  if (isOnMove() && !pending) return act("move", move);
  premove = move;
  advance();
}

function cancelPremove() {
  premove = undefined;
  draw();
}

function countPing() {
  if (!pending) return;
  pending.pings += 1;
  if (pending.pings > MAX_PINGS_UNANSWERED) pending.controller.abort();
}

export function showGame(givenId, givenSecret, first) {
  [id, secret, state] = [givenId, givenSecret, first];
  const title = gameTitle(state.white.name, state.black.name);
  $("#links").append(...linkRows(secret ? remember({ id, title, [state.seat]: secret }) : { id }));
  $("#pgn").href = `games/${id}/pgn`;
  $("#actions").onclick = ({ target }) => target.value && pressButton(target.value, state, act);
  $("#typed").onsubmit = (event) => {
    event.preventDefault();
    if ($("#typed input").value) act("move", $("#typed input").value);
  };
  makeBoard(state.seat === "black", { onMove: attempt, onTouch: cancelPremove });
  $("#game").hidden = false;
  update(first);
  listen(id, secret, { onState: update, onPing: countPing, onReturn: showRefusal });
  setInterval(tick, 100);
}
