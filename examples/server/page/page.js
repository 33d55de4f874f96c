// The page decides no rule: it draws the state that the server sends, and passes on every attempt.
// Text from the server only ever goes into textContent.

const $ = (selector) => document.querySelector(selector);
const russian = navigator.language.startsWith("ru");
const say = (english, inRussian) => (russian ? inRussian : english);
// U+FE0E keeps the pawn from being drawn as an emoji.
const glyphs = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\uFE0E" };

// The secret is in the fragment of the link, which browsers never send.
const [id, secret] = location.hash.slice(1).split("/");
let state, received, seat, selected, promoting;

async function request(path, body) {
  const refusal = $(state ? "#game .refusal" : "#new .refusal");
  refusal.textContent = "";
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: secret ? { Authorization: `Bearer ${secret}` } : {},
      body: JSON.stringify(body),
    });
    const reply = await response.json();
    if (response.ok) return reply;
    refusal.textContent = reply.message;
  } catch {
    refusal.textContent = say("The server did not answer.", "Сервер не ответил.");
  }
}

async function create(event) {
  event.preventDefault();
  const form = event.target.elements;
  const player = (color) => ({ name: form[color].value, rating: Number(form[`${color}Rating`].value) });
  const game = await request("games", {
    time_control: form.control.value,
    white: player("white"),
    black: player("black"),
  });
  $("#links").hidden = !game;
  if (!game) return;
  for (const [name, tail] of [["white", `/${game.white}`], ["black", `/${game.black}`], ["watch", ""]]) {
    const link = $(`#${name}-link`);
    link.href = link.textContent = new URL(`#${game.id}${tail}`, location);
  }
}

async function act(action, move = "") {
  selected = promoting = undefined;
  const next = await request(`games/${id}`, { action, move });
  if (next && move) $("#actions").reset();
  if (next?.version > state.version) update(next);
  else draw();
}

function click(square, color) {
  const move = selected + square;
  promoting = undefined;
  if (seat === "none" || state.ending !== "none") return;
  if (color === seat) selected = square === selected ? undefined : square;
  else if (state.allowed.includes(`${move}q`) && seat === state.turn) promoting = move;
  else if (selected) return act("move", move);
  drawBoard();
}

function drawBoard() {
  const letters = state.fen.split(" ")[0].replace(/\d/g, (n) => " ".repeat(n)).replaceAll("/", "");
  const last = state.moves.at(-1) ?? "";
  [...$("#board").children].forEach((button, place) => {
    const index = seat === "black" ? 63 - place : place;
    const square = "abcdefgh"[index % 8] + (8 - (index >> 3));
    const letter = letters[index];
    const color = letter === " " ? "none" : letter < "a" ? "white" : "black";
    button.id = square;
    button.ariaLabel = `${square} ${letter}`;
    button.dataset.label = (place >= 56 ? square[0] : "") + (place % 8 === 0 ? square[1] : "");
    button.textContent = glyphs[letter.toLowerCase()] ?? "";
    button.onclick = () => click(square, color);
    for (const [name, on] of Object.entries({
      dark: (index + (index >> 3)) % 2 === 1,
      white: color === "white",
      last: last.includes(square),
      selected: square === selected,
      check: state.check && color === state.turn && letter.toLowerCase() === "k",
      hint: state.allowed.some((move) => move.startsWith(selected + square)),
    })) button.classList.toggle(name, on);
  });
  $("#promotion").hidden = !promoting;
}

function sides() {
  return seat === "black" ? [["#near", "black"], ["#far", "white"]] : [["#near", "white"], ["#far", "black"]];
}

function clockText(ms) {
  if (ms < 10000) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const [hours, minutes, seconds] = [ms / 3600000, (ms / 60000) % 60, (ms / 1000) % 60].map(Math.floor);
  const two = (n) => String(n).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function drawClocks() {
  for (const [place, color] of sides()) {
    const running = state.running === color && $("#offline").hidden;
    const used = running ? Math.max(0, performance.now() - received - state.delay_ms) : 0;
    const left = state[color].remaining_ms;
    $(`${place} time`).textContent = left < 0 ? "∞" : clockText(Math.max(0, left - used));
    $(`${place} time`).classList.toggle("running", running);
  }
}

function drawPlayers() {
  for (const [place, color] of sides()) {
    const { name, rating, rating_change: change, not_rated: reason } = state[color];
    const signed = change === null ? "" : `${change < 0 ? "−" : "+"}${Math.abs(change).toFixed(2)}`;
    const standing = rating || say("unrated", "без рейтинга");
    $(`${place} bdi`).textContent = name || (color === "white" ? say("White", "Белые") : say("Black", "Чёрные"));
    $(`${place} small`).textContent = `${standing} ${reason ? `(${reason})` : signed}`.trim();
  }
}

function drawMoves() {
  const items = [];
  for (let ply = 0; ply < state.san.length; ply += 2) {
    items.push(document.createElement("li"));
    items.at(-1).textContent = state.san.slice(ply, ply + 2).join("\t");
  }
  if ($("#moves").textContent === items.map((item) => item.textContent).join("")) return;
  $("#moves").replaceChildren(...items);
  $("#moves").scrollTop = $("#moves").scrollHeight;
}

function draw() {
  const over = state.ending !== "none";
  const routine = ["clock_started", "move_completed"].includes(state.decision);
  const turn = state.turn === "white" ? say("White to move", "Ход белых") : say("Black to move", "Ход чёрных");
  const offered = state[sides()[1][1]].offered;
  $("#control").textContent = state.time_control;
  $("#ruling").textContent = over ? `${state.result}: ${state.message}` : routine ? turn : state.message;
  $("#actions").hidden = over || seat === "none";
  $("[value=offer]").hidden = offered;
  $("[value=offer]").disabled = state[sides()[0][1]].offered;
  $("[value=accept]").hidden = $("[value=decline]").hidden = !offered;
  $("[value=claim]").disabled = seat !== state.turn;
  $("[value=claim]").classList.toggle("due", state.can_claim && seat === state.turn);
  drawBoard();
  drawPlayers();
  drawClocks();
  drawMoves();
}

function update(next) {
  if (state && next.version < state.version) return;
  if (next.version > state?.version) $("#game .refusal").textContent = "";
  state = next;
  received = performance.now();
  draw();
}

// EventSource gives up for good on an error page, such as a proxy's while the server is down.
function listen() {
  const events = new EventSource(`games/${id}/events`);
  events.onmessage = (event) => {
    $("#offline").hidden = true;
    update(JSON.parse(event.data));
    if (state.ending !== "none") events.close();
  };
  events.onerror = () => {
    $("#offline").hidden = false;
    events.close();
    setTimeout(listen, 500);
  };
}

function show(first) {
  seat = first.seat;
  for (let place = 0; place < 64; place++) $("#board").append(document.createElement("button"));
  $("#pgn").href = `games/${id}/pgn`;
  $("#game").hidden = false;
  update(first);
  listen();
  setInterval(drawClocks, 100);
}

if (russian) {
  document.documentElement.lang = "ru";
  for (const element of document.querySelectorAll("[data-ru]")) element.textContent = element.dataset.ru;
}
window.onhashchange = () => location.reload();
$("#new").onsubmit = create;
$("#promotion").onclick = (event) => event.target.value && act("move", promoting + event.target.value);
$("#actions").onsubmit = (event) => {
  event.preventDefault();
  const action = event.submitter.value;
  const move = action === "move" || action === "claim" ? event.target.elements.move.value : "";
  if (action !== "resign" || confirm(say("Resign?", "Сдаться?"))) act(action, move);
};

const first = id && (await request(`games/${id}`));
if (first) show(first);
else $("#new").hidden = false;
