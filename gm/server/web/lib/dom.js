// Builds elements. A string child is always a text node, so nothing that anybody wrote can become markup.

/** `h("p.note", {id: "a"}, "text", child)`. The attributes are optional; `vars` sets CSS variables, `onx` listens. */
export function h(selector, ...rest) {
  return build((tag) => document.createElement(tag), selector, rest);
}

export function svg(selector, ...rest) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, rest);
}

export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
}

/** One symbol of a sheet in `art/`. */
export function picture(sheet, name, className) {
  return svg(`svg.${className}`, { "aria-hidden": "true" }, svg("use", { href: `/web/art/${sheet}.svg#${name}` }));
}

export const icon = (name) => picture("icons", name, "icon");

/** Words for a screen reader alone. */
export const unseen = (text) => h("span.unseen", text);

/** Replaces what is inside. Focus returns to the control with the same `data-key`, or else to the container. */
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...present(children));
  if (!focused || focused === document.activeElement) return;
  const twin = [...container.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused.dataset.key);
  if (!twin && !container.hasAttribute("tabindex")) container.tabIndex = -1;
  (focused.isConnected ? focused : (twin ?? container)).focus({ preventScroll: true });
}

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "vars") setVars(element, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  if (tag === "button" && !attributes.type) element.type = "button";
  element.append(...present(rest));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}
