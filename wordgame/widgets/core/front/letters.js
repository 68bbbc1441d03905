// Letters that a keyboard may lack: those on the screen, and those that a dead key composes.
//
//   data-letters-for="name"  the on-screen letters of the box with this name
//   data-types="Ñ"           on one of them: type this at the caret, or with "", rub out
import { hasPhoneKeyboard } from "./staging.js";

const boxOf = (keys) => keys.parentElement.querySelector(`[name="${keys.dataset.lettersFor}"]`);

// A dead key shows its accent in the box until its letter comes.
export const isHalfALetter = (event) => event.isComposing && /^[\p{Sk}\p{Lm}\p{M}~'"]$/u.test(event.data);

export class ScreenLetters {
  constructor(root) {
    this.root = root;
    // Whether the person types by these alone, so that a phone should keep its own keyboard down.
    this.areInUse = false;
  }

  // A panel shows one set: that of the box last used, or else of its main box, or else of its first.
  show() {
    const sets = [...this.root.querySelectorAll("[data-letters-for]")];
    const ofBox = (test) => sets.find((keys) => test(boxOf(keys)));
    const shown = ofBox((box) => box === this.box) ?? ofBox((box) => "home" in box.dataset) ?? sets[0];
    for (const keys of sets) {
      keys.hidden = keys !== shown;
      boxOf(keys).inputMode = this.areInUse ? "none" : "text";
    }
  }

  onFocus({ target }) {
    if (!target.matches("input.wg-letters")) return;
    this.box = target;
    this.show();
  }

  onMouseDown(event) {
    // The box keeps its caret, and a phone's keyboard stays as it is.
    if (event.target.closest("[data-letters-for]")) event.preventDefault();
    if (!event.target.closest(".wg-field")) return;
    this.areInUse = false;
    this.show();
  }

  onClick({ target, detail }) {
    const key = target.closest("[data-types]");
    if (!key) return;
    const [letter, box] = [key.dataset.types, boxOf(key.parentElement)];
    // A box that was never entered has its caret before its text.
    if (box !== this.box) box.setSelectionRange(box.value.length, box.value.length);
    this.box = box;
    this.areInUse = !hasPhoneKeyboard();
    this.show();
    const { selectionStart: start, selectionEnd: end } = box;
    const rubbed = letter || start < end ? "" : ([...box.value.slice(0, start)].at(-1) ?? "");
    box.setRangeText(letter, start - rubbed.length, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
    // Someone who came here by Tab stays among the letters.
    if (detail > 0) box.focus({ preventScroll: true });
  }
}
