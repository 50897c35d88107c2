import { visible } from '../../model/wording.js';

export type Child = Node | string | false | undefined;

/** Strings become text, with hidden characters spelt out. Nothing on the page is parsed as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) node.append(typeof child === 'string' ? visible(child) : child);
  return node;
}

export function linked(text: string, href: string | undefined): Child {
  return href === undefined ? text : element('a', { href }, text);
}

export function select(choices: readonly string[]): HTMLSelectElement {
  return element('select', {}, ...choices.map((choice) => element('option', {}, choice)));
}
