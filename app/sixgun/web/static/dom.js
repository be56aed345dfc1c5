// Making elements. Strings only ever become text, so that no name is ever taken for markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return element;
}

export const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

let fading;

export function notify(words) {
  const notice = document.getElementById("notice");
  notice.textContent = words.charAt(0).toUpperCase() + words.slice(1);
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), 7000);
}
