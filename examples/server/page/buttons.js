// The buttons, and the questions that some of them ask. One that does not apply is disabled, never
// hidden, so that none changes its place.

import { $, element, say, setText } from "./text.js";

// `answers` are pairs of a label and what it does.
function ask(question, answers) {
  setText("#asked", question);
  $("#answers").replaceChildren(...answers.map(([label, onclick]) => element("button", { className: "primary", onclick }, label)));
  $("#question").showModal();
}

function claim(state, act) {
  if (state.can_claim) return act("claim");
  if (state.claim_moves.length > 0) {
    return ask(
      say("Your next move can bring about a third repetition or the fiftieth move. Declare it: the move is then compulsory.",
        "Ваш следующий ход может дать троекратное повторение или пятидесятый ход. Заявите его: этот ход станет обязательным."),
      state.claim_moves.map((move) => [move, () => act("claim", move)]));
  }
  ask(
    say("There is no third repetition or fiftieth move, now or after any move. A wrong claim gives your opponent time, and counts as an offer of a draw.",
      "Ни сейчас, ни после любого хода нет троекратного повторения или пятидесяти ходов. За необоснованное требование соперник получит время, а само оно считается предложением ничьей."),
    [[say("Claim anyway", "Всё равно требовать"), () => act("claim")]]);
}

export function pressButton(action, state, act) {
  switch (action) {
    case "about":
      return $("#about").showModal();
    case "claim":
      return claim(state, act);
    case "resign":
      return ask(say("Resign the game?", "Сдать партию?"), [[say("Resign", "Сдаться"), () => act(action)]]);
    case "berserk":
      return ask(
        say("Give up your increment and, in most time controls, half your time?",
          "Отказаться от добавки и, при большинстве контролей, от половины своего времени?"),
        [[say("Go berserk", "Включить берсерк"), () => act(action)]]);
    default:
      return act(action);
  }
}

export function drawButtons(state) {
  const playing = state.seat !== "none" && state.ending === "none";
  const [own, other] = state.seat === "black" ? [state.black, state.white] : [state.white, state.black];
  const onMove = state.seat === state.turn;
  for (const [action, applies] of Object.entries({
    move: onMove,
    offer: !own.offered && !other.offered,
    accept: other.offered,
    decline: other.offered,
    claim: onMove,
    berserk: own.may_berserk,
    abort: own.may_abort,
    resign: true,
  })) {
    $(`[value=${action}]`).disabled = !playing || !applies;
    $(`[value=${action}]`).style.visibility = state.seat === "none" ? "hidden" : "";
  }
  $("#typed input").hidden = state.seat === "none";
  $("#typed input").disabled = !playing;
  $("[value=claim]").classList.toggle("primary", state.can_claim || state.claim_moves.length > 0);
  if (!playing) $("#question").close();
}
