// A rung on the screen. One unseen text field lies over its boxes, so every keyboard works.

import { EMPTY_BOX, cased, say } from "./rules.js";

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export class Row {
  constructor(attempt, at) {
    const rung = attempt.rungs[at];
    this.attempt = attempt;
    this.at = at;
    this.shown = [...rung.shown];
    this.boxes = this.shown.map((unit) => element("span", unit === EMPTY_BOX ? "box" : "box given"));
    this.word = element("span", "word");
    this.word.append(...this.boxes);
    this.word.setAttribute("aria-hidden", "true");
    if (rung.mark) {
      const mark = element("span", rung.mark[1] ? "ring" : "wedge");
      mark.style.cssText = `--place:${rung.mark[0]};--span:${rung.mark[1]}`;
      this.word.append(mark);
    }
    this.spoken = element("span", "unseen");
    this.note = element("span", "note");
    this.note.setAttribute("aria-hidden", "true");
    const bar = element("div", "bar");
    bar.append(this.word, this.spoken, this.note);
    if (attempt.blanks.includes(at)) bar.append((this.input = this.field(rung)));
    const beside = element("p", "clue", [rung.instruction, rung.clue].filter(Boolean).join(" "));
    beside.id = `clue-${at}`;
    this.item = element("li", this.input ? "rung" : "rung end");
    this.item.append(bar, beside);
  }

  field(rung) {
    const input = element("input");
    const attributes = {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "none",
      spellcheck: "false",
      enterkeyhint: "next",
      maxlength: this.boxes.length * (rung.boxes ? 4 : 1),
      "aria-label": this.label(rung),
      "aria-describedby": `clue-${this.at}`,
    };
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    return input;
  }

  label(rung) {
    const steps = this.attempt.rungs.length - 1;
    return [
      say("play_rung", { step: this.at, steps, boxes: this.boxes.length }),
      ...this.shown.map((unit, box) => unit !== EMPTY_BOX && say("play_given", { box: box + 1, letter: cased(unit) })),
      this.markText(rung),
    ].filter(Boolean).join(" ");
  }

  markText(rung) {
    if (!rung.mark) return "";
    return rung.shuffled ? say("play_marked_rearrange") : say("play_marked", { box: rung.mark[0] + 1 });
  }

  // `word` is what the boxes hold, and `verdict` is "right", "wrong" or "".
  draw(word, verdict = "") {
    const units = this.attempt.units(this.at, word);
    const isTyping = this.input === document.activeElement;
    const [from, to] = ["selectionStart", "selectionEnd"].map((end) =>
      isTyping ? this.attempt.units(this.at, word.slice(0, this.input[end])).length : -1,
    );
    const last = this.boxes.length - 1;
    this.boxes.forEach((box, place) => {
      const typed = units.slice(place, place < last ? place + 1 : undefined).join("");
      const text = typed || this.shown[place].replace(EMPTY_BOX, "");
      box.textContent = cased(text);
      box.style.setProperty("--letters", text.length);
      box.classList.toggle("caret", place === Math.min(from, last) || (place > from && place < to));
    });
    this.item.dataset.verdict = verdict;
    this.input?.setAttribute("aria-invalid", verdict === "wrong");
    const isSpoken = !this.input || this.input.hidden;
    this.spoken.textContent = isSpoken ? `${word || "…"} ${this.markText(this.attempt.rungs[this.at])}` : "";
  }
}
