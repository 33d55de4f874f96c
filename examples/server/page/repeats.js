// A double click is one action, whatever has come under the pointer since its first half.

// Whether the latest press of a button or a finger was the second half of one.
export let isRepeat = false;
let previous;

function notePress(event) {
  isRepeat = event.timeStamp - previous?.timeStamp < 500 &&
    Math.hypot(event.clientX - previous.clientX, event.clientY - previous.clientY) < 8;
  previous = event;
}

function dropRepeat(event) {
  const isKeyOrText = event.detail === 0 || event.target.matches("input");
  if (isKeyOrText || (event.detail === 1 && !isRepeat)) return;
  event.preventDefault();
  event.stopPropagation();
}

export function dropSecondClicks() {
  addEventListener("pointerdown", notePress, { capture: true });
  addEventListener("click", dropRepeat, { capture: true });
}
