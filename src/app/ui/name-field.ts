import { html, type TemplateResult } from 'lit';
import { PLAYER_NAMES } from '../../language/names.ts';
import { MAX_NAME_LENGTH } from '../../storage/checks.ts';
import { t } from '../language.ts';

/** A player's name. The character's own shows only as a placeholder, so that typing replaces it. */
export function nameField(
  label: string,
  names: readonly string[],
  player: number,
  onChange: (names: readonly string[]) => void,
): TemplateResult {
  const usual = PLAYER_NAMES[player];
  const onInput = ({ target }: Event): void => {
    const typed = PLAYER_NAMES.slice(0, Math.max(names.length, player + 1)).map(
      (name, seat) => names.at(seat) ?? name,
    );
    typed[player] = (target as HTMLInputElement).value.trim() || usual;
    onChange(typed);
  };
  // The attribute, not the property, so that a render never changes what is being typed.
  return html`<input
    type="text"
    dir="auto"
    enterkeyhint="done"
    autocomplete="off"
    maxlength=${MAX_NAME_LENGTH}
    aria-label=${label}
    placeholder=${t(usual)}
    value=${names[player] === usual ? '' : (names.at(player) ?? '')}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    @input=${onInput}
  />`;
}
