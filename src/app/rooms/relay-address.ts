/** The page names it: the server's own does, and a static copy's if its owner has one. It ends in a slash. */
export function relayAddress(): string | undefined {
  const named = document.querySelector<HTMLMetaElement>('meta[name="relay"]')?.content.trim();
  return named ? new URL(named.replace(/\/?$/, '/'), location.href).href : undefined;
}
