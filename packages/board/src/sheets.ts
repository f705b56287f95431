import type { CSSResult, LitElement } from 'lit';

/** A constructed style sheet serves one document only. Within it, every board shares the one that was parsed first. */
const sheetsByPage = new WeakMap<Document, Map<unknown, CSSStyleSheet>>();

export function adoptStyles(element: LitElement): void {
  const page = element.ownerDocument;
  const view = page.defaultView;
  if (!view || !element.shadowRoot) return;
  const sheets = sheetsByPage.get(page) ?? new Map<unknown, CSSStyleSheet>();
  sheetsByPage.set(page, sheets);
  element.shadowRoot.adoptedStyleSheets = (element.constructor as typeof LitElement).elementStyles.map((style) => {
    if (!sheets.has(style))
      sheets
        .set(style, new view.CSSStyleSheet())
        .get(style)!
        .replaceSync((style as CSSResult).cssText);
    return sheets.get(style)!;
  });
}
