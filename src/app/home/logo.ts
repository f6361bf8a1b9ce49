import { html, type TemplateResult } from 'lit';
import face from '../../../public/icons/icon.svg?raw';

const FACE_URL = `data:image/svg+xml,${encodeURIComponent(face)}`;

export const logo = (): TemplateResult =>
  html`<h1 tabindex="-1">
    <img src=${FACE_URL} alt="" />
    <svg viewBox="-5 -1 220 60" role="img" aria-label="Frillwater">
      <path
        class="frill"
        d="M5 40V14q0-10 10-10M0 20h13M23 40V19m0 10q1-10 10-10M43 20v20M55 4v31q0 5 4 5M69 4v31q0 5 4 5"
      />
      <path
        d="M81 19q2 21 7 21t7-17q2 17 7 17t7-21M139 19v21m0-10.4a10.5 10.5 0 1 0 0 .1M153 9v24q0 7 7 7M148 20h12M169 29.5h20a10 10.5 0 1 0-3 7.5M199 40V19m0 10q1-10 11-10"
      />
      <path class="pearl" d="M43 8v.1" />
      <path class="ripple" d="M3 53q8.5-6 17 0t17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0 17 0" />
    </svg>
  </h1>`;
