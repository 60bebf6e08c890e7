// The same entries as in web/app/browser/settings.py. Where storage is denied, they last a visit.
const visit = new Map();
const key = (name) => `${document.documentElement.dataset.site} ${name}`;

export function recall(name) {
  try {
    return visit.get(name) ?? JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
    visit.delete(name);
  } catch {
    visit.set(name, value);
  }
}
