// All that is written beside the board: the players and their clocks, the moves and the status.

import { $, element, language, say, sentence, setText, sideName } from "./text.js";

const COLORS = ["white", "black"];
const NOTICEABLE_LAG_MS = 100;
// Rulings that the rest of the status already shows.
const ROUTINE = ["none", "clock_started", "move_completed", "draw_offered", "left"];

const placeOf = (state, color) => ((color === "black") === (state.seat === "black") ? "#near" : "#far");

function clockText(ms) {
  if (ms < 10000) return `0:0${(Math.floor(ms / 100) / 10).toFixed(1)}`;
  const [hours, minutes, seconds] = [ms / 3600000, (ms / 60000) % 60, (ms / 1000) % 60].map(Math.floor);
  const two = (n) => String(n).padStart(2, "0");
  return hours ? `${hours}:${two(minutes)}:${two(seconds)}` : `${minutes}:${two(seconds)}`;
}

function countdowns(state, color, elapsed) {
  const seconds = (ms) => Math.ceil(Math.max(0, ms - elapsed) / 1000);
  const { first_move_left_ms: firstMove, absence_left_ms: absence } = state[color];
  const [name, toMove, toReturn] = [sideName(color), seconds(firstMove), seconds(absence)];
  return [
    firstMove >= 0 && say(`${name} has ${toMove} s for a first move, or the game is aborted.`,
      `${name} должны сделать первый ход за ${toMove} с, иначе партия будет отменена.`),
    absence >= 0 && say(`${name} has left, and has ${toReturn} s to come back.`,
      `${name} покинули партию; на возвращение осталось ${toReturn} с.`),
  ].filter(Boolean);
}

// `elapsed` is how long the server's time has run since it sent the state.
export function drawClocks(state, elapsed, standing) {
  for (const color of COLORS) {
    const clock = `${placeOf(state, color)} time`;
    const running = state.running === color;
    const left = state[color].remaining_ms - (running ? Math.max(0, elapsed - state.delay_ms) : 0);
    const limited = state[color].remaining_ms >= 0;
    setText(clock, limited ? clockText(Math.max(0, left)) : "∞");
    $(clock).classList.toggle("running", running && !standing);
    $(clock).classList.toggle("low", limited && left < 10000);
  }
  setText("#countdowns", COLORS.flatMap((color) => countdowns(state, color, elapsed)).join(" "));
}

function drawPlayer(state, color) {
  const { name, rating, rating_change: change, berserk, lag_ms: lag } = state[color];
  const signed = change?.toLocaleString(language, { signDisplay: "always", minimumFractionDigits: 2 });
  const facts = [
    rating || say("unrated", "без рейтинга"),
    signed,
    berserk && say("· berserk", "· берсерк"),
    state.lag_max_ms > 0 && lag >= NOTICEABLE_LAG_MS && say(`· lag ${lag} ms`, `· задержка ${lag} мс`),
  ];
  setText(`${placeOf(state, color)} bdi`, name || sideName(color));
  setText(`${placeOf(state, color)} small`, facts.filter(Boolean).join(" "));
}

function drawMoves({ notation }) {
  if ($("#moves").textContent === notation.join("")) return;
  const items = [];
  for (let ply = 0; ply < notation.length; ply += 2) {
    items.push(element("li", {}, ...notation.slice(ply, ply + 2).map((move) => element("span", {}, move))));
  }
  $("#moves").replaceChildren(...items);
  $("#moves").scrollTop = $("#moves").scrollHeight;
}

function headline(state) {
  if (state.ending === "aborted") return sentence(state.message);
  if (state.ending !== "none") return `${state.result.replaceAll("1/2", "½")} · ${sentence(state.message)}`;
  if (state.waiting) return say("The game starts when both players are here, or White moves.",
    "Партия начнётся, когда придут оба игрока или белые сделают ход.");
  return state.turn === "white" ? say("White to move.", "Ход белых.") : say("Black to move.", "Ход чёрных.");
}

function claimNote({ can_claim: canClaim, claim_moves: moves }) {
  if (canClaim) return say("You can claim a draw.", "Вы можете потребовать ничью.");
  return moves.length > 0 && say(
    `Press Claim draw to claim one with ${moves[0]}; that move is then compulsory.`,
    `Нажмите «Требовать ничью» и заявите ход ${moves[0]}; он станет обязательным.`);
}

function notes(state) {
  if (state.ending !== "none") {
    const reasons = new Set(COLORS.map((color) => state[color].not_rated).filter(Boolean));
    return [...reasons].map((reason) => say(`Not rated: ${reason}.`, `Без обсчёта рейтинга: ${reason}.`));
  }
  const offers = COLORS.filter((color) => state[color].offered).map(sideName);
  return [
    state.stalled && say("The server cannot take moves now, so the clocks stand.",
      "Сервер сейчас не может принимать ходы, поэтому часы стоят."),
    ...offers.map((name) => say(`${name} offers a draw.`, `${name} предлагают ничью.`)),
    !ROUTINE.includes(state.decision) && sentence(state.message),
    state.seat === state.turn && claimNote(state),
  ].filter(Boolean);
}

export function drawPanel(state) {
  for (const color of COLORS) drawPlayer(state, color);
  drawMoves(state);
  setText("#ruling", headline(state));
  setText("#notes", notes(state).join(" "));
  $("#again").hidden = state.ending === "none";
  setText("#control", sentence(state.time_control));
  const onMove = state.seat === state.turn && state.ending === "none";
  document.title = onMove ? say("Your move", "Ваш ход") : say("Chess", "Шахматы");
}
