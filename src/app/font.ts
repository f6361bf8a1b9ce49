// Rounded lettering for the devices that have none of their own. Apple's come first in the list, and never use it.
import url from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2?url';

let isAdded = false;

/** The browser fetches it as soon as a text wants it, and meanwhile shows the next font in the list. */
export function addFont(): void {
  if (!isAdded)
    document.fonts.add(new FontFace('Nunito', `url(${url})`, { weight: '200 1000', display: 'swap' }));
  isAdded = true;
}
