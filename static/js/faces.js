// The face of each person in a set-up form, and whether they are young. Both go with the name.
import { recall, remember } from "./settings.js";

const field = (row, name) => row.querySelector(`[name^="${name}-"]`);
const plain = (name) => name.trim().replace(/\s+/g, " ");
const isSame = (one, other) => !plain(one).localeCompare(plain(other), "en", { sensitivity: "accent" });
const sheet = () => document.querySelector('[data-dialog="faces"]');
const offer = (name) => document.querySelector(`[data-offer="${name}"]`);

// As web/app/table/seats/faces.py has noted them when a game began
function recalled(row) {
  const known = Object.entries(recall("people-setup") ?? {});
  return known.find(([name]) => isSame(name, field(row, "name").value))?.[1].split(" ");
}

export function dress(row, words = recalled(row) ?? []) {
  const faces = [...sheet().querySelectorAll("[data-wear]")].map((button) => button.value);
  field(row, "face").value = words.find((word) => faces.includes(word)) ?? "";
  if (field(row, "young")) field(row, "young").checked = words.includes("young");
}

// What was chosen before the name stays. What belongs to another name leaves with it.
export function followName(row) {
  if (recalled(row) || row.hasAttribute("data-known")) dress(row);
}

// `people` are the rows that people play. No two of them have the same face.
export function showFaces(people) {
  const worn = new Set();
  for (const row of people) {
    const face = field(row, "face");
    if (worn.has(face.value)) face.value = "";
    if (face.value) worn.add((row.dataset.face = face.value));
    row.toggleAttribute("data-known", Boolean(recalled(row)));
  }
  for (const button of sheet().querySelectorAll("[data-wear]")) button.disabled = worn.has(button.value);
  if (!offer("words")) return;
  offer("words").closest(".for-young").hidden = !people.some((row) => field(row, "young").checked);
  offer("words").checked = offer("words").form.elements.words.value === "young";
  offer("voice").checked = recall("read-aloud") === true;
}

function openFor(row) {
  sheet().dataset.seat = row.dataset.seat;
  for (const button of sheet().querySelectorAll("[data-wear]")) {
    const isOwn = button.value === field(row, "face").value;
    button.setAttribute("aria-pressed", isOwn);
    button.disabled &&= !isOwn;
  }
}

function choose(each, value) {
  each.value = value;
  for (const type of ["input", "change"]) each.dispatchEvent(new Event(type, { bubbles: true }));
}

function onClick({ target }) {
  if (target.closest('[data-open="faces"]')) openFor(target.closest("[data-seat]"));
  const button = target.closest("[data-wear]");
  if (button) choose(button.form.elements[`face-${sheet().dataset.seat}`], button.value);
}

function onInput({ target }) {
  if (target === offer("words")) choose(target.form.elements.words, target.checked ? "young" : "built-in");
  if (target === offer("voice")) remember("read-aloud", target.checked);
}

export function watchFaces() {
  document.addEventListener("click", onClick, true);
  document.addEventListener("input", onInput, true);
}
