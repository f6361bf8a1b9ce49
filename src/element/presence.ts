interface PresenceHost {
  /** Whether any of the element can be seen. */
  onVisible(visible: boolean): void;
  /** The player has turned to something else. */
  onLeave(): void;
}

/** Watches whether anyone is looking at an element. Returns the teardown. */
export function watchPresence(element: HTMLElement, host: PresenceHost): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let onScreen = true;
  let tabbing = false;
  const report = (): void => host.onVisible(onScreen && !document.hidden);

  const observer = new IntersectionObserver((entries) => {
    onScreen = entries[entries.length - 1].isIntersecting;
    report();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', report, { signal });
  window.addEventListener('blur', () => host.onLeave(), { signal });

  // Tabbing away takes the keys with it. A click elsewhere may be on the page's own controls for the game.
  element.addEventListener('keydown', ({ key }) => (tabbing = key === 'Tab'), { signal });
  element.addEventListener('keyup', () => (tabbing = false), { signal });
  element.addEventListener(
    'focusout',
    ({ relatedTarget }) => {
      if (tabbing && !element.contains(relatedTarget as Node | null)) host.onLeave();
      tabbing = false;
    },
    { signal },
  );

  report();
  return () => {
    listening.abort();
    observer.disconnect();
  };
}
