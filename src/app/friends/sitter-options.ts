// For the lists of who is in each seat.
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { STRENGTHS, type Sitter } from '../../engine/autopilot/strengths.ts';
import { t, type Text } from '../language.ts';

const NAMES: Record<Sitter, Text> = { person: 'Person', easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const sitterName = (sitter: Sitter): string => t(NAMES[sitter]);

export const sitterOption = (sitter: Sitter, chosen: Sitter): TemplateResult =>
  html`<option value=${sitter} .selected=${live(sitter === chosen)}>${sitterName(sitter)}</option>`;

export const strengthOptions = (chosen: Sitter): TemplateResult =>
  html`<optgroup label=${t('Computer')}>${STRENGTHS.map((each) => sitterOption(each, chosen))}</optgroup>`;

export const seatStyles = css`
  .seat {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .seat .picture {
    flex: none;
    width: clamp(30px, 10cqw, 42px);
  }
  .seat :is(input, b) {
    flex: 2 1 0;
    width: 0;
    padding-inline: 8px;
  }
  .seat b {
    line-height: 1.1;
  }
  .seat select {
    flex: 2 1 0;
    width: 0;
    padding-inline: 6px;
    text-overflow: ellipsis;
  }
  .seat .icon {
    margin-inline: -6px -10px;
  }
  .add {
    min-height: 44px;
    background: var(--ground);
  }
`;
