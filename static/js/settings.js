// Small things that the device remembers. Where storage is full or denied, they last a visit.
const visit = new Map();
const key = (name) => `${document.documentElement.dataset.site} ${name}`;

export function recall(name) {
  try {
    return visit.get(name) ?? JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function names() {
  const found = [...visit.keys()];
  try {
    for (const each of Object.keys(localStorage)) if (each.startsWith(key(""))) found.push(each.slice(key("").length));
  } catch {}
  return found;
}

// True if it will outlast the visit
export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
    visit.delete(name);
  } catch {
    visit.set(name, value);
  }
  return !visit.has(name);
}
