// One player's work on one puzzle: what is typed, what is wrong with it, and a way on.

import { EMPTY_BOX, book, cased, isListed, keepsMark, misfit, say, stepBetween, wordsFitting } from "./rules.js";

const SEARCH_BUDGET = 20000;

// A frame may be refused storage. The page then works, and forgets.
export function remembered(key, value) {
  const name = `ladderpress:${book.title}:${key}`;
  try {
    if (value !== undefined) localStorage.setItem(name, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export class Attempt {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rungs = puzzle.rungs;
    this.key = this.rungs.map((rung) => rung.word);
    this.blanks = [...this.rungs.keys()].filter((at) => this.rungs[at].shown.includes(EMPTY_BOX));
    // By content, so that progress outlasts a longer calendar and not an edited puzzle.
    this.id = `${puzzle.date ?? puzzle.number} ${this.key.join(" ")}`;
    this.reset();
    Object.assign(this, remembered(this.id));
  }

  reset() {
    this.words = this.key.map((word, at) => (this.blanks.includes(at) ? "" : word));
    this.order = []; // of typing: of two words that do not join, the newer is the wrong one
  }

  enter(at, word) {
    this.words[at] = word;
    this.order = [...this.order.filter((other) => other !== at), at];
    this.save();
  }

  save() {
    remembered(this.id, { words: this.words, order: this.order });
  }

  // What goes in each box. Letters that spell one sound share a box.
  units(at, word = this.words[at]) {
    const rung = this.rungs[at];
    if (!rung.boxes) return [...word];
    if (word === rung.word) return rung.boxes;
    const known = this.rungs.flatMap((each) => each.boxes).sort((a, b) => b.length - a.length);
    return word.match(new RegExp([...known, "."].join("|"), "gu")) ?? [];
  }

  isFull(at) {
    const [word, key] = [this.words[at], this.key[at]];
    return word === key || (!key.startsWith(word) && this.units(at).length >= this.size(at));
  }

  size(at) {
    return [...this.rungs[at].shown].length;
  }

  isSound(at) {
    return this.isFull(at) && !this.fault(at);
  }

  get isSolved() {
    return this.blanks.every((at) => this.isSound(at));
  }

  // Why a rung is wrong, or "". It is judged only against sound words that were there before it.
  fault(at) {
    const [rung, word] = [this.rungs[at], this.words[at]];
    if (!this.blanks.includes(at)) return "";
    const isKey = word === rung.word;
    if (!isKey && !rung.boxes) {
      if (this.units(at).length !== this.size(at)) return say("play_wrong_length");
      const box = misfit(word, rung.shown);
      if (box >= 0) return say("play_wrong_given", { box: box + 1, letter: cased(rung.shown[box]) });
    }
    if (!isKey && rung.fixedBy === "instruction") return say("play_wrong_instruction");
    const stands = (other) => this.age(other) < this.age(at) && this.isSound(other);
    if (this.words.some((other, place) => other === word && stands(place))) return say("play_wrong_repeat");
    const beside = [at - 1, at + 1].filter((other) => other in this.rungs && stands(other));
    for (const other of beside) {
      const later = Math.max(at, other);
      const fault = this.stepFault(later, this.words[later - 1], this.words[later]);
      if (fault) return say(fault === "step" && other > at ? "play_wrong_next" : `play_wrong_${fault}`, { moves: this.puzzle.movesText });
    }
    if (isKey) return "";
    if (rung.fixedBy) return say("play_wrong_clue");
    // Words with no neighbour are not in the page, so only a neighbour proves that this is no word.
    return isListed(word) ? "" : say(beside.length ? "play_wrong_word" : "play_wrong_stranded");
  }

  // What is printed, or is the one word that its rung allows, was there first.
  age(at) {
    const isSettled = this.rungs[at].fixedBy && this.words[at] === this.key[at];
    return isSettled ? -1 : this.order.indexOf(at);
  }

  stepFault(at, before, after) {
    if (before === this.key[at - 1] && after === this.key[at]) return "";
    if (!stepBetween(before, after, this.puzzle.moves)) return "step";
    return this.rungs[at].mark && !keepsMark(before, after, this.rungs[at]) ? "mark" : "";
  }

  // A whole ladder through the player's words on the `kept` rungs, by the key where it can.
  completion(kept) {
    const options = this.rungs.map((rung, at) => {
      if (kept.includes(at)) return [this.words[at]];
      const isOpen = this.blanks.includes(at) && !rung.fixedBy;
      return [rung.word, ...(isOpen ? wordsFitting(rung.shown) : [])];
    });
    const dead = this.rungs.map(() => new Set());
    let budget = SEARCH_BUDGET;
    const extend = (ladder) => {
      const at = ladder.length;
      if (at === options.length) return ladder;
      for (const word of options[at]) {
        if (dead[at].has(word) || this.stepFault(at, ladder.at(-1), word)) continue;
        if (ladder.includes(word) || budget-- < 0) continue;
        const found = extend([...ladder, word]);
        if (found) return found;
        dead[at].add(word);
      }
      return null;
    };
    return extend([this.key[0]]);
  }

  // The rung to work on, and the word for it: none if the player's own word must go.
  advice(wanted) {
    const wrong = this.blanks.find((at) => this.isFull(at) && this.fault(at));
    const kept = this.order.filter((at) => this.isSound(at));
    let [ladder, spoiler] = [this.completion(kept)];
    while (!ladder) {
      spoiler = kept.pop();
      ladder = this.completion(kept);
    }
    if (spoiler !== undefined) return { at: spoiler, ladder, isDeadEnd: true };
    const open = this.blanks.filter((at) => !kept.includes(at));
    return { at: wrong ?? (open.includes(wanted) ? wanted : open[0]), ladder };
  }

  // A hint that stops short of the word.
  nudge(at, ladder) {
    const [before, after] = [at - 1, at].map((each) => this.units(each, ladder[each]));
    const step = stepBetween(before, after, this.puzzle.moves);
    const place = !step || step.move === "rearrange" ? 0 : Math.min(step.place, after.length - 1);
    const tell = (key, unit) => say(key, { step: at, box: place + 1, letter: cased(unit) });
    if (!step || this.rungs[at].instruction) return tell("play_given", after[place]);
    if (step.move === "rearrange") return tell("hint_rearrange", after[0]);
    if (!step.come) return tell("hint_drop", before.slice(step.place, step.place + step.gone).join(""));
    return tell(step.move === "change" && !this.rungs[at].mark ? "hint_box" : "hint_letter", after[place]);
  }
}
