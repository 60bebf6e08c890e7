// The seats of a set-up form. `seats` says how many rows count, and each row who plays it;
// the choice of how many people there are, and the buttons for computer players, only edit those.
import { dress, followName, showFaces, watchFaces } from "./faces.js";

const COMPUTER = "normal";

const rowsOf = (seating) => [...seating.querySelectorAll("[data-seat]")];
const field = (row, name) => row.querySelector(`[name^="${name}-"]`);
const isPerson = (row) => !field(row, "level").value;
const countOf = (seating) => seating.querySelector('[name="seats"]');
const taken = (seating) => rowsOf(seating).slice(0, countOf(seating).value);
const least = (seating) => Number(seating.dataset.least);

function swapValues(one, other) {
  const state = one.type === "checkbox" ? "checked" : "value";
  [one[state], other[state]] = [other[state], one[state]];
}

function swapRows(one, other) {
  const fields = other.querySelectorAll("[name]");
  one.querySelectorAll("[name]").forEach((each, n) => swapValues(each, fields[n]));
}

// A computer that fills in does not take the name of the friend who sat there last time.
function give(row, level) {
  if (isPerson(row) === !level) return;
  swapValues(field(row, "name"), field(row, "spare"));
  field(row, "level").value = level;
}

function addSeat(seating, level) {
  give(rowsOf(seating)[countOf(seating).value++], level);
}

function seatPeople(seating, wanted) {
  const people = () => taken(seating).filter(isPerson);
  while (people().length < wanted) {
    const computer = taken(seating).find((row) => !isPerson(row));
    if (computer) give(computer, "");
    else addSeat(seating, "");
  }
  while (people().length > wanted) {
    if (taken(seating).length > least(seating)) dropSeat(seating, people().at(-1));
    else give(people().at(-1), COMPUTER);
  }
  // Two people get the game for two, where there is one. They can add a computer afterwards.
  while (wanted === 2 && least(seating) === 2 && taken(seating).length > 2) dropComputer(seating);
}

function seatGroup(seating, names) {
  seatPeople(seating, names.length);
  while (taken(seating).length > Math.max(names.length, least(seating))) dropComputer(seating);
  taken(seating).filter(isPerson).forEach((row, n) => {
    field(row, "name").value = names[n];
    dress(row);
  });
}

const dropComputer = (seating) => dropSeat(seating, taken(seating).findLast((row) => !isPerson(row)));

// Those after it move up, and its own entries wait in the first free row.
function dropSeat(seating, row) {
  const rows = taken(seating).slice(taken(seating).indexOf(row));
  rows.slice(1).forEach((next, n) => swapRows(rows[n], next));
  countOf(seating).value--;
}

// Where characters can be chosen, plain “Computer” becomes the seat's default or anybody free.
function cast(seating) {
  const characters = seating.dataset.characters.split(" ");
  const usual = (row) => characters.at((row.dataset.seat - 1) % characters.length);
  const choices = taken(seating).map((row) => field(row, "level"));
  taken(seating).forEach((row, n) => {
    const [choice, values] = [choices[n], choices.map((each) => each.value)];
    const isOpen = choice.value === COMPUTER || values.indexOf(choice.value) < n;
    if (choice.value && isOpen && choice.querySelector("[data-way]")) {
      choice.value = [usual(row), ...characters].find((id) => !values.includes(id)) ?? COMPUTER;
    }
    const way = choice.selectedOptions[0]?.dataset.way;
    showCharacter(row, choice.value && (way ? choice.value : usual(row)), way);
  });
}

function showCharacter(row, id, way = "") {
  if (id) row.dataset.face = id;
  else delete row.dataset.face;
  row.querySelector(".wearer").disabled = Boolean(id);
  field(row, "name").placeholder = id ? id[0].toUpperCase() + id.slice(1) : row.dataset.colour;
  Object.assign(row.querySelector(".way"), { textContent: way, hidden: !way });
}

// A character who is chosen for one seat leaves any other.
function release(seating, chosen) {
  for (const choice of taken(seating).map((row) => field(row, "level"))) {
    if (choice !== chosen && choice.value === chosen.value) choice.value = COMPUTER;
  }
}

export function showSeats(seating) {
  const [rows, seats] = [rowsOf(seating), taken(seating)];
  const people = seats.filter(isPerson).length;
  cast(seating);
  showFaces(seats.filter(isPerson));
  rows.forEach((row) => (row.hidden = !seats.includes(row)));
  for (const choice of seating.querySelectorAll('[name="people"]')) choice.checked = Number(choice.value) === people;
  seating.querySelector('[data-computers="more"]').hidden = seats.length === rows.length;
  seating.querySelector('[data-computers="fewer"]').hidden = seats.length === Math.max(people, least(seating));
  // Python locks the computer players for some material, and a form drops a choice that is locked.
  seating.querySelectorAll("option:checked").forEach((option) => (option.disabled = false));
}

function onClick({ target }) {
  const button = target.closest("[data-move-up], [data-computers], [data-group]");
  if (!button) return;
  const [seating, row] = [document.querySelector(".seating"), button.closest("[data-seat]")];
  if (row) swapRows(row, row.previousElementSibling);
  else if (button.dataset.group) seatGroup(seating, JSON.parse(button.dataset.group));
  else if (button.dataset.computers === "more") addSeat(seating, COMPUTER);
  else dropComputer(seating);
  for (const type of ["input", "change"]) countOf(seating).dispatchEvent(new Event(type, { bubbles: true }));
}

// Before the form is remembered
function onInput({ target }) {
  const seating = target.name && target.form?.querySelector(".seating");
  if (!seating) return;
  if (target.name.startsWith("name-")) followName(target.closest("[data-seat]"));
  if (target.name === "people") seatPeople(seating, Number(target.value));
  if (target.selectedOptions?.[0]?.dataset.way) release(seating, target);
  showSeats(seating);
}

export function watchSeats() {
  watchFaces();
  document.addEventListener("click", onClick);
  document.addEventListener("input", onInput, true);
}
