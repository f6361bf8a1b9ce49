// For a list that says who is in a seat.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { STRENGTHS, type Sitter } from '../../engine/autopilot/strengths.ts';
import { t, type Text } from '../language.ts';

const NAMES: Record<Sitter, Text> = { person: 'Person', easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const sitterOption = (sitter: Sitter, chosen: Sitter): TemplateResult =>
  html`<option value=${sitter} .selected=${live(sitter === chosen)}>${t(NAMES[sitter])}</option>`;

export const strengthOptions = (chosen: Sitter): TemplateResult =>
  html`<optgroup label=${t('Computer')}>${STRENGTHS.map((each) => sitterOption(each, chosen))}</optgroup>`;
