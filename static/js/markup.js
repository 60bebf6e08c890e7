// The screens and dialogs that the build has rendered in each language, and left in the page as text.

// Fresh elements for the "screen" or "dialog" of that name, in the page's language, if there is one
export function parse(kind, name) {
  const source = document.getElementById(`${document.documentElement.lang}/${kind}/${name}`);
  return source && document.createRange().createContextualFragment(source.text);
}
