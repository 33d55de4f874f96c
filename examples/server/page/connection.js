// Requests to the server, and the socket on which it sends each new state.

import { language, say, sentence } from "./text.js";

const SILENCE_MS = 2500; // The server pings every second.
const GIVE_UP_MS = 10000;

// Gives {reply}, or {refusal} in words.
export async function request(path, { secret, body, signal }) {
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: { "Accept-Language": language, ...(secret && { Authorization: `Bearer ${secret}` }) },
      body: JSON.stringify(body),
      signal,
    });
    const reply = await response.json();
    return response.ok ? { reply } : { refusal: sentence(reply.message) };
  } catch {
    return { refusal: say("The server did not answer.", "Сервер не ответил.") };
  }
}

// The instant up to which the server can be taken to be running.
export let trustedUntil = performance.now() + SILENCE_MS;
export const isOffline = () => performance.now() >= trustedUntil;

// Keeps a socket open until the game is over.
export function listen(id, secret, handlers) {
  const socket = new WebSocket(new URL(`games/${id}/socket`, location.href.replace(/^http/, "ws")));
  let watchdog = setTimeout(reconnect, GIVE_UP_MS);

  function hangUp() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function reconnect() {
    hangUp();
    trustedUntil = Math.min(trustedUntil, performance.now());
    setTimeout(listen, 500, id, secret, handlers);
  }

  socket.onopen = () => socket.send(JSON.stringify({ secret, language }));
  socket.onclose = reconnect;
  socket.onmessage = ({ data }) => {
    const state = data === "ping" ? undefined : JSON.parse(data);
    if (state?.error) return reconnect();
    if (isOffline()) handlers.onReturn();
    trustedUntil = performance.now() + SILENCE_MS;
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, GIVE_UP_MS);
    if (!state) {
      socket.send("pong");
      return handlers.onPing();
    }
    if (state.ending !== "none") hangUp();
    handlers.onState(state);
  };
}
