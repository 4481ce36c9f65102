/** Call from a button that is about to go, or the keyboard would be sent back to the top of the page. */
export function holdFocus(): void {
  document.activeElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
}
