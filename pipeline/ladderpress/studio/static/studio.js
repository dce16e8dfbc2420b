// A form names its job in data-job. The server answers with HTML that it has escaped.

import { Job } from "./jobs.js";

const $ = (selector, within = document) => within.querySelector(selector);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const TYPING_PAUSE = 350;
const live = $("form[data-live]");
const editor = $("#editor");
const lastChanged = new WeakMap();
let preview, pause, busy;

function fieldsOf(form, submitter) {
  const fields = [...new FormData(form, submitter)];
  const unticked = form.querySelectorAll("[type=checkbox][name]:not(:checked)");
  return [...fields, ...[...unticked].map((box) => [box.name, ""]), ...terms()];
}

const terms = () => ($("#terms") ? [...new FormData($("#terms"))] : []);

function clearErrors(within) {
  within.querySelectorAll(".error").forEach((error) => error.remove());
  within.querySelectorAll("[aria-invalid]").forEach((field) => {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  });
}

function showError(form, result, field) {
  const error = element("p", { className: "error", id: "error", textContent: result.error });
  error.setAttribute("role", "alert");
  if (result.stale) error.append(" ", element("a", { href: location.href, textContent: "Show it as it is now." }));
  if (field && !result.stale && !result.general) {
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", error.id);
    field.closest("details")?.setAttribute("open", "");
    field.closest(".field").append(error);
  } else {
    ($(".actions", form) ?? document.activeElement.closest("article") ?? form).append(error);
  }
  error.scrollIntoView({ block: "nearest" });
}

// What was open, ticked or in focus stays so when its part of the page is drawn again.
function swap(parts) {
  const [open, ticked] = [$("#more")?.open, $("#queried")?.checked];
  const number = editor?.open && $("[name=number]", editor).value;
  const focus = number ? `change-${number}` : document.activeElement.id;
  if (parts.proofs) editor.close();
  for (const [id, html] of Object.entries(parts)) document.getElementById(id).innerHTML = html;
  if (open) $("#more").open = true;
  if (ticked && $("#queried")) $("#queried").checked = true;
  if (parts.editor) editor.showModal();
  else if (parts.proofs || parts.form) document.getElementById(focus)?.focus();
}

function finish(form, result, field = form.elements[result.field] ?? lastChanged.get(form)) {
  clearErrors(document);
  if (result.cancelled) showError(form, { error: "Cancelled. Nothing was saved." });
  if (result.error) showError(form, result, field);
  if (result.html) swap(result.html);
  if (result.download) element("a", { href: result.download, download: "" }).click();
  if (result.address) history.replaceState(null, "", result.address);
  if (result.go) location.assign(result.go);
}

function finishLive(result) {
  $("#preview").removeAttribute("aria-busy");
  $("#preview").classList.toggle("outdated", !result.html && !result.go);
  finish(live, result);
}

async function refresh() {
  clearTimeout(pause);
  preview?.cancel();
  const job = (preview = new Job("preview", fieldsOf(live)));
  $("#preview").setAttribute("aria-busy", "true");
  const result = await job.result;
  if (job === preview) finishLive(result);
}

async function submit(form, submitter) {
  const action = submitter?.dataset.job ?? form.dataset.job;
  if (action === "preview") return refresh();
  if (busy) return;
  // A preview that is under way would be of the book as it was before this save.
  clearTimeout(pause);
  preview?.cancel();
  preview = null;
  busy = true;
  const sent = fieldsOf(form, submitter);
  const result = await new Job(action, sent).result;
  busy = false;
  if (form !== live) return finish(form, result);
  const typedSince = fieldsOf(form).filter(([name, value]) => new Map(sent).get(name) !== value);
  finishLive(result);
  for (const [name, value] of typedSince) Object.assign(form.elements[name], { value, checked: !!value });
  if (typedSince.length && result.html) refresh();
}

async function upload(chooser, file) {
  const { form, dataset } = chooser;
  const field = form.elements[dataset.field] ?? chooser;
  const most = document.body.dataset.largestUpload;
  const rule = form.elements.rule ? [["rule", form.elements.rule.value]] : [];
  const fields = [["filename", file.name], ["field", dataset.field], ...rule, ...terms()];
  const result =
    file.size > most
      ? { error: `${file.name} is over the limit of ${most / 1e6} MB. Check that it is the right file.` }
      : await new Job(dataset.job, fields, file).result;
  chooser.value = "";
  finish(form, result, field);
  if (result.text === undefined) return;
  field.value = result.text;
  lastChanged.set(form, field);
  refresh();
}

addEventListener("submit", (event) => {
  if (event.target.method === "dialog") return;
  event.preventDefault();
  if (event.target.dataset.job) submit(event.target, event.submitter);
});

addEventListener("input", ({ target, inputType }) => {
  if (target.type === "file") return target.files[0] && upload(target, target.files[0]);
  if (!target.name || !target.form) return;
  lastChanged.set(target.form, target);
  if (target.form !== live || busy) return;
  $(".said").textContent = "";
  $(`#${target.name}-notes`)?.replaceChildren();
  clearTimeout(pause);
  const isTyping = inputType && inputType !== "insertFromPaste";
  pause = setTimeout(refresh, isTyping ? TYPING_PAUSE : 0);
});

addEventListener("click", ({ target }) => {
  if (target.id !== "shuffle") return;
  live.elements.seed.value = Number(live.elements.seed.value) + 1;
  live.elements.seed.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  const chooser = $("[type=file]");
  if (chooser) upload(chooser, file);
});

if (live && live.elements[live.dataset.needs]?.value !== "") refresh();
if ($("[data-at-once]")) submit($("[data-at-once]"));
