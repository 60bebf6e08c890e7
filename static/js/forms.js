// A form with `data-remember` keeps its values in a setting, and is filled from it when shown.
import { showSeats, watchSeats } from "./seats.js";
import { recall, remember } from "./settings.js";

function save(form) {
  remember(form.dataset.remember, Object.fromEntries(new FormData(form)));
}

function addStandIn(select, value) {
  const option = new Option(select.dataset.standIn, value, false, true);
  option.className = "stand-in";
  select.append(option);
}

function restore(form) {
  const values = recall(form.dataset.remember);
  if (!values) return;
  for (const field of form.querySelectorAll("[name]")) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = value === field.value;
    else if (field.type === "radio") field.checked ||= value === field.value;
    else if (value !== undefined) field.value = value;
    // A choice that only Python can list must not be forgotten before it is up.
    if (value && field.dataset.standIn && field.value !== value) addStandIn(field, value);
  }
}

// The return key leads to the next name instead of starting the game.
function onReturn(event) {
  // It belongs to an input method while that composes. Safari has ended by then, but says 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key !== "Enter" || !event.target.matches("[data-remember] [type=text]")) return;
  event.preventDefault();
  const names = [...event.target.form.querySelectorAll("[type=text]")];
  const next = names[names.indexOf(event.target) + 1];
  if (next?.offsetParent) next.focus();
  else event.target.form.querySelector("[type=submit]").focus();
}

// Python may have changed a choice without an event, as for a pack that has gone.
function onSubmit(event) {
  event.preventDefault();
  if (recall(event.target.dataset.remember)) save(event.target);
}

export function restoreForms(screen) {
  screen.querySelectorAll("form[data-remember]").forEach(restore);
  screen.querySelectorAll(".seating").forEach(showSeats);
}

// What is typed outside such a form, into the same screen in another language
export function carryOver(before, after) {
  for (const field of after.querySelectorAll(":is([type=text], textarea)[data-part]")) {
    field.value = before.querySelector(`[data-part="${field.dataset.part}"]`).value;
  }
}

export function watchForms() {
  document.addEventListener("input", ({ target }) => {
    if (target.form?.dataset.remember) save(target.form);
  });
  watchSeats();
  document.addEventListener("keydown", onReturn);
  document.addEventListener("submit", onSubmit);
}
