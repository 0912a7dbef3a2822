export const LEAVING = "callbook:leaving";

/** For code that changes the address without a link. False means that a form is asking, and will go there itself. */
export function mayLeave(href: string): boolean {
  return window.dispatchEvent(new CustomEvent(LEAVING, { detail: href, cancelable: true }));
}
