// The board: it draws a position, and turns clicks and drags into attempted moves.

import { $, element, say } from "./text.js";

const NAMES = {
  k: say("king", "король"), q: say("queen", "ферзь"), r: say("rook", "ладья"),
  b: say("bishop", "слон"), n: say("knight", "конь"), p: say("pawn", "пешка"),
};

let shown; // What drawBoard was last given.
let pieces = {}; // By square: {kind, color}.
let selected, drag, handlers;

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
  $("#promotion").onclick = ({ target }) => finish(target.value && move + target.value);
  $("#promotion").hidden = false;
}

function click({ target, detail }) {
  if (drag?.moved && detail > 0) return;
  const square = target.id;
  const own = pieces[square]?.color === shown.mover;
  handlers.onTouch();
  // A premove may go to one's own piece, to take back what captures it.
  if (selected && (!own || target.matches(".hint"))) moveTo(square);
  else select(own && square !== selected ? square : undefined);
}

function press({ target, clientX, clientY, button, isPrimary }) {
  if (!isPrimary) return;
  const holding = button === 0 && pieces[target.id]?.color === shown.mover;
  drag = holding ? { square: target.id, piece: target.firstChild, clientX, clientY, holding } : undefined;
}

function carry({ clientX, clientY }) {
  if (!drag?.holding) return;
  const [x, y] = [clientX - drag.clientX, clientY - drag.clientY];
  if (!drag.moved && Math.hypot(x, y) < 8) return;
  if (!drag.moved) {
    drag.moved = true;
    handlers.onTouch();
    select(drag.square);
  }
  drag.piece.classList.add("dragged");
  drag.piece.style.translate = `${x}px ${y}px`;
}

function drop({ type, clientX, clientY }) {
  if (!drag?.holding) return;
  drag.holding = false;
  drag.piece.classList.remove("dragged");
  drag.piece.style.translate = "";
  const square = document.elementFromPoint(clientX, clientY)?.closest("#board button")?.id;
  if (drag.moved && type === "pointerup" && selected && square && square !== selected) moveTo(square);
}

export function makeBoard(blackAtBottom, given) {
  handlers = given;
  for (let place = 0; place < 64; place++) {
    const index = blackAtBottom ? 63 - place : place;
    const id = squareAt(index);
    const button = pieceButton({ id, className: (index + (index >> 3)) % 2 ? "dark" : "", onclick: click });
    button.dataset.label = (place >= 56 ? id[0] : "") + (place % 8 === 0 ? id[1] : "");
    $("#board").append(button);
  }
  $("#board").onpointerdown = press;
  addEventListener("pointermove", carry);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
}
