// The board: it draws a position, and turns clicks and drags into attempted moves.

import { isRepeat } from "./repeats.js";
import { $, element, say } from "./text.js";

const NAMES = {
  k: say("king", "король"), q: say("queen", "ферзь"), r: say("rook", "ладья"),
  b: say("bishop", "слон"), n: say("knight", "конь"), p: say("pawn", "пешка"),
};

let shown; // What drawBoard was last given.
let pieces = {}; // By square: {kind, color}.
let selected, promoting, drag, handlers;

function pieceName({ kind, color }) {
  const ending = "rp".includes(kind) ? "ая" : "ый";
  return `${say(color, (color === "white" ? "бел" : "чёрн") + ending)} ${NAMES[kind]}`;
}

function pieceButton(properties) {
  return element("button", { ...properties, innerHTML: "<svg><use/></svg>" });
}

function drawPiece(button, piece) {
  const use = button.querySelector("use");
  use.setAttribute("class", piece?.color ?? "");
  if (piece) use.setAttribute("href", `#piece-${piece.kind}`);
  else use.removeAttribute("href");
}

const squareAt = (index) => "abcdefgh"[index % 8] + (8 - (index >> 3));

function readPieces(fen, pending) {
  const letters = fen.split(" ")[0].replace(/\d/g, (n) => " ".repeat(n)).replaceAll("/", "");
  const found = {};
  [...letters].forEach((letter, index) => {
    if (letter !== " ") found[squareAt(index)] = { kind: letter.toLowerCase(), color: letter < "a" ? "white" : "black" };
  });
  if (pending) {
    found[pending.slice(2, 4)] = found[pending.slice(0, 2)];
    delete found[pending.slice(0, 2)];
  }
  return found;
}

function slide(move) {
  const [from, to] = [$(`#${move.slice(0, 2)}`), $(`#${move.slice(2, 4)}`)];
  const start = `${from.offsetLeft - to.offsetLeft}px ${from.offsetTop - to.offsetTop}px`;
  if (!matchMedia("(prefers-reduced-motion)").matches) to.firstChild.animate({ translate: [start, "0 0"] }, 120);
}

// `moves` are those to hint at, `pending` is one that is on its way, and `mover` may pick pieces up.
export function drawBoard(next = shown) {
  const { state, mover, moves, pending = "", premove = "" } = next;
  const last = state.moves.at(-1) ?? "";
  if (state.moves.length === shown?.state.moves.length + 1 && !shown.pending) slide(last);
  shown = next;
  pieces = readPieces(state.fen, pending);
  if (pieces[selected]?.color !== mover) selected = undefined;
  if (!selected) $("#promotion").hidden = true;
  for (const button of $("#board").children) {
    const square = button.id;
    const piece = pieces[square];
    drawPiece(button, piece);
    button.ariaLabel = piece ? `${square}, ${pieceName(piece)}` : square;
    for (const [name, on] of Object.entries({
      last: last.includes(square),
      selected: square === selected,
      pending: pending.includes(square),
      premove: premove.includes(square),
      check: state.check && !pending && piece?.color === state.turn && piece.kind === "k",
      hint: moves.some((move) => move.startsWith(selected + square)),
    })) button.classList.toggle(name, on);
  }
}

function select(square) {
  selected = square;
  drawBoard();
}

function finish(move) {
  select(undefined);
  if (move) handlers.onMove(move);
}

function moveTo(square) {
  const move = selected + square;
  if (!shown.moves.includes(`${move}q`)) return finish(move);
  $("#promotion").replaceChildren(...[..."qrbn"].map((kind) => {
    const button = pieceButton({ value: kind, ariaLabel: NAMES[kind] });
    drawPiece(button, { kind, color: shown.mover });
    return button;
  }));
  promoting = move;
  $("#promotion").hidden = false;
  $("#promotion button").focus();
}

const isOwn = (square) => pieces[square]?.color === shown.mover;

// Acts on a square, or on the answer about a promotion.
function choose(target) {
  if (!$("#promotion").hidden) return finish(target.value && promoting + target.value);
  const square = target.id;
  handlers.onTouch();
  // A premove may go to one's own piece, to take back what captures it.
  if (selected && (!isOwn(square) || target.matches(".hint"))) moveTo(square);
  else select(isOwn(square) && square !== selected ? square : undefined);
}

function press({ target, clientX, clientY, button, isPrimary }) {
  if (!isPrimary) return;
  if (button !== 0) {
    handlers.onTouch();
    return select(undefined);
  }
  const wasSelected = target.id === selected;
  if (!isRepeat && !wasSelected) choose(target);
  if (isOwn(target.id) && (isRepeat || target.id === selected)) {
    drag = { square: target.id, piece: target.firstChild, clientX, clientY, deselects: wasSelected && !isRepeat };
  }
}

function carry({ clientX, clientY }) {
  if (!drag) return;
  const [x, y] = [clientX - drag.clientX, clientY - drag.clientY];
  if (!drag.moved && Math.hypot(x, y) < 8) return;
  if (!drag.moved) {
    drag.moved = true;
    select(drag.square);
  }
  drag.piece.classList.add("dragged");
  drag.piece.style.translate = `${x}px ${y}px`;
}

function drop({ type, clientX, clientY }) {
  if (!drag) return;
  const { piece, moved, deselects } = drag;
  drag = undefined;
  piece.classList.remove("dragged");
  piece.style.translate = "";
  const square = document.elementFromPoint(clientX, clientY)?.closest("#board button")?.id;
  if (moved && type === "pointerup" && selected && square && square !== selected) moveTo(square);
  else if (deselects) select(undefined);
}

export function makeBoard(blackAtBottom, given) {
  handlers = given;
  for (let place = 0; place < 64; place++) {
    const index = blackAtBottom ? 63 - place : place;
    const id = squareAt(index);
    const button = pieceButton({ id, className: (index + (index >> 3)) % 2 ? "dark" : "" });
    if (place >= 56) button.append(element("i", { className: "file" }, id[0]));
    if (place % 8 === 0) button.append(element("i", { className: "rank" }, id[1]));
    $("#board").append(button);
  }
  // Not clicks, which come later, and which a phone drops after a quick drag. Only keys make those.
  $("#frame").onpointerdown = press;
  $("#frame").onclick = ({ target, detail }) => detail === 0 && choose(target);
  $("#frame").oncontextmenu = (event) => event.preventDefault();
  addEventListener("pointermove", carry);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
}
