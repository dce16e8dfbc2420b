// The page: choosing a puzzle, playing it, and board mode.

import { Attempt, remembered } from "./attempt.js";
import { book, cased, say, spelt } from "./rules.js";
import { Row, element } from "./rungs.js";

const $ = (id) => document.getElementById(id);
const attempts = book.puzzles.map((puzzle) => new Attempt(puzzle));
let index, attempt, rows;
let onBoard = new URLSearchParams(location.search).has("board");
let revealed = 0; // blanks, on the board
let current; // the rung that was last typed in
let hinted; // the rung that has had its nudge

// The latest puzzle that is due by the player's own calendar, or -1.
function today() {
  const now = new Date();
  const date = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const latest = book.puzzles.map((puzzle) => puzzle.date).filter((day) => day <= date).sort().at(-1);
  return latest ? book.puzzles.findIndex((puzzle) => puzzle.date === latest) : -1;
}

function placeOf(name) {
  return book.puzzles.findIndex((puzzle) => [puzzle.date, String(puzzle.number)].includes(name));
}

function open(place) {
  index = place;
  attempt = attempts[index];
  const { puzzle } = attempt;
  [revealed, current, hinted] = [0];
  rows = attempt.rungs.map((_, at) => new Row(attempt, at));
  rows.filter((row) => row.input).forEach(listen);
  $("ladder").replaceChildren(...rows.map((row) => row.item));
  $("name").textContent = puzzle.caption ?? puzzle.name;
  $("facts").textContent = (puzzle.facts ?? []).join(" · ");
  $("rules").textContent = puzzle.rules;
  list("clues", puzzle.looseClues);
  list("bank", puzzle.bank?.map(cased));
  const hasClues = attempt.rungs.some((rung) => rung.clue || rung.instruction);
  $("puzzle").classList.toggle("clued", hasClues);
  $("puzzle").classList.toggle("listed", Boolean(puzzle.looseClues || puzzle.bank));
  $("puzzle").style.cssText = `--across:${Math.max(...rows.map((row) => row.boxes.length))};--rungs:${rows.length}`;
  $("choice").selectedIndex = index;
  $("previous").disabled = index === 0;
  $("next").disabled = index === attempts.length - 1;
  $("today").hidden = [-1, index].includes(today());
  document.body.classList.toggle("board", onBoard);
  $("board").setAttribute("aria-pressed", onBoard);
  tell("");
  draw();
}

// Today's puzzle leaves the address bare, so that a bookmark opens tomorrow's tomorrow.
function go(place) {
  open(place);
  const { date, number } = attempt.puzzle;
  if (!date) remembered("place", String(number));
  if (location.protocol !== "about:") {
    history.replaceState(null, "", index === today() ? "#" : `#${date ?? number}`);
  }
}

// Each entry can be ticked off, as on paper.
function list(id, texts = []) {
  $(id).hidden = !texts.length;
  const items = texts.map((text) => {
    const [item, label] = [element("li"), element("label")];
    label.append(Object.assign(element("input"), { type: "checkbox" }), element("span", "", text));
    item.append(label);
    return item;
  });
  $(id).querySelector("ul").replaceChildren(...items);
}

function draw() {
  const isSolved = !onBoard && attempt.isSolved;
  for (const row of rows) {
    const { at, input } = row;
    if (input) input.hidden = onBoard;
    if (!input || onBoard) {
      row.draw(attempt.blanks.indexOf(at) < revealed ? attempt.key[at] : "");
    } else {
      const isJudged = attempt.isFull(at) || (row.isEntered && attempt.words[at]);
      if (spelt(input.value) !== attempt.words[at]) input.value = attempt.words[at];
      row.draw(attempt.words[at], isJudged ? (attempt.fault(at) ? "wrong" : "right") : "");
    }
  }
  const isDone = onBoard ? revealed === attempt.blanks.length : isSolved;
  document.body.classList.toggle("solved", isSolved);
  $("onward").hidden = !isDone || $("next").disabled;
  $("hint").hidden = $("reveal").hidden = isDone;
  if (isSolved) tell(say(String(attempt.words) === String(attempt.key) ? "play_solved" : "play_solved_other"));
  tick(index);
}

function tick(place) {
  const option = $("choice").options[place];
  option.dataset.solved = attempts[place].isSolved;
  option.textContent = attempts[place].puzzle.name + (attempts[place].isSolved ? " ✓" : "");
  const solved = $("choice").querySelectorAll("[data-solved=true]").length;
  $("progress").textContent = say("play_progress", { solved, count: attempts.length });
}

// A screen reader hears the status line. Others see the same words by the rung, if there is one.
function tell(message, at) {
  if ($("status").textContent !== message) $("status").textContent = message;
  for (const row of rows) row.note.textContent = row.at === at ? message : "";
}

function visit(at) {
  rows[at]?.input.focus();
  rows[at]?.input.select();
}

// After a word is typed or entered: says why it is wrong, or goes on to a rung that needs work.
function judge(at) {
  const fault = attempt.fault(at);
  if (fault) return tell(fault, at);
  if (attempt.isSolved) return ($("onward").hidden ? $("clear") : $("onward")).focus();
  tell(say("play_fits", { step: at }));
  const open = attempt.blanks.filter((other) => !attempt.isSound(other));
  visit(open.find((other) => other > at) ?? open.at(-1));
}

function listen({ at, input }) {
  const beside = (by) => attempt.blanks[attempt.blanks.indexOf(at) + by];
  const typed = () => {
    attempt.enter(at, spelt(input.value));
    rows[at].isEntered = false;
    tell("");
    draw();
    if (attempt.isFull(at)) judge(at);
  };
  input.addEventListener("input", typed);
  input.addEventListener("focus", () => {
    current = at;
    if (attempt.isFull(at) && attempt.fault(at)) tell(attempt.fault(at), at);
    draw();
  });
  input.addEventListener("blur", () => rows[at]?.input === input && ((rows[at].note.textContent = ""), draw()));
  input.addEventListener("click", () => input.select());
  input.addEventListener("keydown", (event) => {
    const down = book.up ? -1 : 1;
    if (event.key === "ArrowDown") visit(beside(down));
    else if (event.key === "ArrowUp") visit(beside(-down));
    else if (event.key === "Backspace" && !input.value) rows[beside(-1)]?.input.focus();
    else if (event.key === "Enter" && input.value) {
      input.select();
      rows[at].isEntered = true;
      draw();
      judge(at);
    } else return;
    event.preventDefault();
  });
}

function hint() {
  const { at, ladder, isDeadEnd } = attempt.advice(current);
  if (hinted !== at) {
    hinted = at;
    visit(at);
    return tell(isDeadEnd ? say("play_hint_retry") : attempt.nudge(at, ladder), at);
  }
  hinted = undefined;
  attempt.enter(at, ladder[at]);
  draw();
  judge(at);
  if (!attempt.isSolved) tell(say("play_hint_word", { step: at, word: cased(ladder[at]) }));
}

function reveal(by) {
  revealed = Math.max(0, Math.min(attempt.blanks.length, revealed + by));
  const at = attempt.blanks[revealed - 1];
  tell(at ? say("play_hint_word", { step: at, word: cased(attempt.key[at]) }) : "");
  draw();
  rows[at ?? 0].item.scrollIntoView({ block: "nearest" });
}

const clicks = {
  previous: () => go(index - 1),
  next: () => go(index + 1),
  today: () => go(today()),
  onward() {
    go(index + 1);
    if (onBoard) $("reveal").focus();
    else visit(attempt.blanks[0]);
  },
  hint,
  clear() {
    attempt.reset();
    attempt.save();
    open(index);
    visit(attempt.blanks[0]);
  },
  reveal() {
    reveal(1);
    if ($("reveal").hidden) ($("onward").hidden ? $("conceal") : $("onward")).focus();
  },
  conceal: () => reveal(-1),
  board() {
    onBoard = !onBoard;
    open(index);
    if (onBoard) $("reveal").focus();
  },
};
for (const [id, action] of Object.entries(clicks)) $(id).addEventListener("click", action);
$("choice").addEventListener("change", () => go($("choice").selectedIndex));
$("ladder").addEventListener("click", () => onBoard && reveal(1));
document.addEventListener("selectionchange", draw);
addEventListener("hashchange", () => placeOf(location.hash.slice(1)) >= 0 && open(placeOf(location.hash.slice(1))));
// A presenter's remote sends the page keys.
addEventListener("keydown", (event) => {
  const by = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 }[event.key];
  if (!onBoard || event.target === $("choice") || event.altKey) return;
  if (event.key === "Escape") clicks.board();
  else if (by || (event.key === " " && event.target === document.body)) reveal(by ?? 1);
  else return;
  event.preventDefault();
});

let group;
book.puzzles.forEach((puzzle, place) => {
  if (!group || group.label !== (puzzle.group ?? "")) {
    group = Object.assign(element("optgroup"), { label: puzzle.group ?? "" });
    $("choice").append(group);
  }
  group.append(element("option"));
  tick(place);
});
$("ladder").classList.toggle("up", book.up);
open([placeOf(location.hash.slice(1)), today(), placeOf(remembered("place")), 0].find((place) => place >= 0));
