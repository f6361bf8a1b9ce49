// For a `<select>` whose options are told apart by their place, since their labels are pupils' names.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const option = (label: string, isChosen: boolean): TemplateResult =>
  html`<option .selected=${live(isChosen)}>${label}</option>`;

export const indexOf = (event: Event): number => (event.target as HTMLSelectElement).selectedIndex;
