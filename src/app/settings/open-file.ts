import { html, type TemplateResult } from 'lit';
import { icon } from '../../element/view/icon.ts';
import { FOLDER } from '../ui/icons.ts';

/** Any file may be chosen: phones hide a JSON file that arrived with another type. */
export function openFileButton(label: string, onFile: (file: File) => void): TemplateResult {
  const choose = ({ currentTarget }: Event): void =>
    ((currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.item(0);
    // Otherwise choosing the same file again would be no change.
    input.value = '';
    if (file) onFile(file);
  };
  return html`<button @click=${choose}>${icon(FOLDER)}${label}</button>
    <input type="file" hidden @change=${onChange} />`;
}
