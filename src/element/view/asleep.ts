import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../language/translator.ts';

/** Far from the screen, an element has only what Tab and a screen reader need in order to find it. */
export const asleep = (t: Translator, start: () => void): TemplateResult =>
  html`<div class="panels" lang=${t.locale}>
    <slot name="start"><button class="primary" @click=${start}>${t('Play')}</button></slot>
  </div>`;
